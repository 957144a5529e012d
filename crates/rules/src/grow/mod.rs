//! Hexsymple and Symple.
//!
//! A position may have trillions of turns, so they are not listed: a [`Turn`] is built one stone
//! at a time, and always knows which stones may follow.
//!
//! ```
//! use sixfold_rules::Position;
//!
//! let Position::Grow(position) = "w1w/4/2b2/4/3 w 6".parse()? else { unreachable!() };
//! let mut turn = position.begin_turn();
//! turn.add("b1".parse()?)?;
//! assert!(!turn.is_complete(), "the group on a3 has yet to grow");
//! turn.add("b4".parse()?)?;
//! assert_eq!(turn.to_move().unwrap().to_string(), "b1,b4");
//! # Ok::<(), sixfold_rules::Error>(())
//! ```

mod cell_set;
mod group;
mod listing;
mod position;
mod referee;
mod turn;

pub use cell_set::{CellSet, Point};
pub use group::Group;
pub use position::Position;
pub use turn::Turn;
