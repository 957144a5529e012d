//! Arguments that several subcommands share.

mod file;
mod limits;
mod server;
mod setup;

pub use limits::LimitsArgs;
pub use server::ServerArgs;
pub use setup::{GameArgs, SetupArgs, resolve, shield_position};

/// The items of a list that is separated by spaces.
pub fn words(list: &Option<String>) -> Vec<String> {
    list.iter().flat_map(|list| list.split_whitespace()).map(str::to_owned).collect()
}
