//! A flip move in twelve bits.

use super::{Geometry, Point};
use crate::Move;

/// A [`Move`] in terms of a board's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action(u16);

impl Action {
    /// The move of a side that has no other. Point 63 is on neither board.
    pub const PASS: Self = Self::clone_to(Point::new(63));
    /// The number of distinct values of [`index`](Self::index).
    pub const COUNT: usize = 64 * 64;

    /// A new stone on `to`.
    #[inline(always)]
    pub const fn clone_to(to: Point) -> Self {
        Self::jump(to, to)
    }

    /// A stone moves between two cells at distance 2.
    #[inline(always)]
    pub const fn jump(from: Point, to: Point) -> Self {
        Self((from.index() * 64 + to.index()) as u16)
    }

    /// The cell that a jump leaves; for a clone, its target.
    #[inline(always)]
    pub const fn from(self) -> Point {
        Point::new(self.0 as u32 / 64)
    }

    /// The cell that receives a stone.
    #[inline(always)]
    pub const fn to(self) -> Point {
        Point::new(self.0 as u32)
    }

    /// Whether a stone leaves its cell.
    #[inline(always)]
    pub const fn is_jump(self) -> bool {
        self.from().index() != self.to().index()
    }

    /// A number below [`COUNT`](Self::COUNT), for tables.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// The action with the low twelve bits of `index`.
    #[inline(always)]
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    /// The same move by the names of its cells.
    pub fn to_move<G: Geometry>(self) -> Move {
        match self {
            Self::PASS => Move::Pass,
            _ if self.is_jump() => {
                Move::Jump { from: G::cell(self.from()), to: G::cell(self.to()) }
            }
            _ => Move::Clone(G::cell(self.to())),
        }
    }
}
