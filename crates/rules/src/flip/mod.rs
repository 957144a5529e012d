//! Hexxagon and Ataxx.
//!
//! [`Board`] is the fast core, for engines: generic over a [`Geometry`], cheap to copy, and trusting
//! of its caller. [`Position`] wraps either board for callers who bring unchecked moves.
//!
//! ```
//! use sixfold_rules::{Game, Position};
//!
//! let Position::Flip(start) = Position::start(Game::Ataxx) else { unreachable!() };
//! assert_eq!(start.legal_moves().len(), 16);
//! ```

mod action;
mod bitboard;
mod board;
mod geometry;
mod perft;
mod position;
mod referee;

pub use action::Action;
pub use bitboard::{Bitboard, Point};
pub use board::{Board, DRAW_PLIES};
pub use geometry::{Geometry, Hex, Square};
pub(crate) use position::Counters;
pub use position::{AnyBoard, Position};
