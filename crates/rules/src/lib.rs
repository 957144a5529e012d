//! Rules and notation of Hexxagon, Hexsymple, Ataxx and Symple.
//!
//! Raw input goes into a [`Setup`] and comes out as a valid [`Position`], or as an [`Error`] that
//! says what is wrong and where. The modules [`flip`] and [`grow`] hold what is special to each family.
//!
//! ```
//! use sixfold_rules::{Game, Position};
//!
//! let mut position = Position::start(Game::Hexxagon);
//! position.play(&position.parse_move("a1c3")?)?;
//! assert_eq!(position.to_string(), "4o/6/2x4/8/o7x/8/7/6/x3o o 1 1");
//! # Ok::<(), sixfold_rules::Error>(())
//! ```
//!
//! Later releases may add fields to [`Setup`], so end its literal with `..`.
//!
//! An engine works on the unchecked boards, [`flip::Board`] and [`grow::CellSet`], and chooses its
//! instruction set with [`cpu`].

mod cell;
pub mod cpu;
mod display;
mod error;
pub mod flip;
pub mod formats;
mod game;
pub mod grow;
mod holes;
mod moves;
mod movetext;
mod notation;
mod options;
mod position;
pub mod record;
mod setup;
mod shape;
mod side;
mod text;

pub use cell::{Cell, Content};
pub use error::{Error, ErrorKind};
pub use formats::MAX_POSITION_BYTES;
pub use game::{Family, Game};
pub use moves::Move;
pub use notation::Notation;
pub use options::{Balance, Blocked, Layout, Penalty};
pub use position::Position;
pub use setup::{Resolved, Setup, is_a_board};
pub use shape::Shape;
pub use side::{Ending, Outcome, Scores, Side};
