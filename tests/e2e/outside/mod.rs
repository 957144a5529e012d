//! The service with other people's programs: clients, the proxy, and the tools that read `deploy/`.

mod clients;
mod deploy;
mod packages;
mod protocols;
mod proxy;
