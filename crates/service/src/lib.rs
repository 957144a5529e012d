//! The Sixfold server: gRPC, gRPC-Web, Connect and JSON on one port, in front of a
//! [`sixfold_analysis::Analyst`].
//!
//! ```no_run
//! # async fn serve() -> Result<(), sixfold_service::Error> {
//! use sixfold_service::{Config, Server};
//!
//! let server = Server::bind(Config::default()).await?;
//! server.run(std::future::pending()).await;
//! # Ok(())
//! # }
//! ```

mod api;
mod config;
mod connections;
mod framing;
mod health;
mod jobs;
mod layers;
mod methods;
mod router;
mod server;
mod tls;
mod tokens;
mod weight;

pub use config::{Config, Error, TlsFiles};
pub use server::Server;
pub use sixfold_queue::{QueueConfig, Quota};
