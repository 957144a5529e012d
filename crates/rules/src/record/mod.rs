//! Game records: PGN, plain lists of moves, CodeCup move lines and AbstractPlay's JSON.
//!
//! [`read`] takes a whole text, and [`Reader`] takes all but JSON one line at a time. A [`Record`]
//! displays as PGN.
//!
//! ```
//! use sixfold_rules::{Outcome, Setup, Side, record};
//!
//! let defaults = Setup { game: "hexxagon".into(), ..Setup::default() };
//! let game = record::read("a2 b5 a1c3 resign", &defaults).next().unwrap().record?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Side::First)));
//! assert!(game.to_string().ends_with("1. a2 b5 2. a1c3 1-0\n"));
//! # Ok::<(), sixfold_rules::Error>(())
//! ```

mod abstractplay;
mod assemble;
mod head;
mod naming;
mod positions;
mod reader;
mod seating;
mod start;
mod tags;
#[cfg(test)]
mod tests;
mod tree;
mod write;

pub use assemble::Entry;
pub use reader::{Reader, is_record, read};
pub use tree::{Node, Record};

pub use crate::movetext::token::MAX_GAME_BYTES;

/// The most moves that one game may have, its variations included.
pub const MAX_MOVES: usize = 10_000;

/// The most tags, moves, marks, comments and brackets that one game may have together.
pub const MAX_TOKENS: usize = 120_000;

/// How deep variations may nest.
pub const MAX_NESTING: usize = 64;

/// The most tags that one game may have.
pub const MAX_TAGS: usize = 200;
