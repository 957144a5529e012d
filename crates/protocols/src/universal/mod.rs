//! UAI and UGI, two dialects of one protocol.
//!
//! An engine gives each line to a [`Session`], does the [`Action`]s that come back, and reports
//! its searches with [`info`] and [`best_move`]. A match runner sends [`Command`]s and reads
//! [`Reply`]s.

mod command;
mod dialect;
mod go;
mod options;
mod reply;
mod session;
#[cfg(test)]
mod tests;

pub use command::Command;
pub use dialect::Dialect;
pub use reply::{Reply, best_move, info};
pub use session::{Action, Session};
