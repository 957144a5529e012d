//! What job ids and the ends of chunks follow from, beside the input.
//!
//! These are part of format 1 of the queue, and have nothing to do with today's engine. A change to
//! any of them hides the jobs that a broker holds from the commands that submitted them.

use sixfold_rules::{Family, Game};

/// Stands for the engine version in the requests that are hashed or measured.
pub const ENGINE_STAND_IN: &str = "sixfold-0.1.0-4";

/// The nodes that count as a second's work.
pub fn nodes_per_second(game: Game) -> u64 {
    match game.family() {
        Family::Flip => 3_000_000,
        Family::Grow => 25_000,
    }
}
