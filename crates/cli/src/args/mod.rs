//! Arguments that several subcommands share.

mod file;
mod limits;
mod nodes;
mod queue;
mod server;
mod setup;

use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;

pub use limits::LimitsArgs;
pub use nodes::nodes;
pub use queue::QueueArgs;
pub use server::ServerArgs;
pub use setup::{DefaultsArgs, GameArgs, SetupArgs, resolve, shield_position};

/// The items of a list that is separated by spaces.
pub fn words(list: &Option<String>) -> Vec<String> {
    list.iter().flat_map(|list| list.split_whitespace()).map(str::to_owned).collect()
}

/// Parses a number of threads or streams.
pub fn workers(text: &str) -> Result<NonZeroUsize, &'static str> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= 4096);
    count.ok_or("expected a whole number from 1 to 4096")
}

/// Parses where to listen.
pub fn address(text: &str) -> Result<SocketAddr, String> {
    let expected = "expected a host and a port, such as 127.0.0.1:50051";
    let mut found = text.to_socket_addrs().map_err(|error| format!("{error}: {expected}"))?;
    found.next().ok_or_else(|| expected.to_owned())
}
