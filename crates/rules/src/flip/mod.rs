//! Hexxagon and Ataxx.
//!
//! ```
//! use sixfold_rules::{Game, Position};
//!
//! let Position::Flip(start) = Position::start(Game::Ataxx) else { unreachable!() };
//! assert_eq!(start.legal_moves().len(), 16);
//! ```

// `Board` is the fast core: generic over a `Geometry`, cheap to copy, and trusting of its caller.
// `Position` wraps either board for callers who bring unchecked moves.
mod action;
mod bitboard;
mod board;
mod geometry;
mod perft;
mod position;
mod referee;

pub use board::DRAW_PLIES;
pub(crate) use position::Counters;
pub use position::Position;
#[doc(hidden)]
pub use {
    action::Action,
    bitboard::{Bitboard, Point},
    board::Board,
    geometry::{Geometry, Hex, Square},
    position::AnyBoard,
};
