//! The two players and how a game between them ends.

use std::cmp::Ordering;
use std::ops::Not;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// `x`, or White.
    First,
    /// `o`, or Black.
    Second,
}

impl Side {
    /// Both sides, in playing order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// 0 or 1, for arrays with an entry a side.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// The result of a game that ends with the first player `lead` points ahead.
    #[inline]
    pub fn from_lead(lead: i32) -> Self {
        match lead.cmp(&0) {
            Ordering::Greater => Self::Win(Side::First),
            Ordering::Less => Self::Win(Side::Second),
            Ordering::Equal => Self::Draw,
        }
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// No cell is vacant.
    BoardFull,
    /// A side has no stones.
    NoStones,
    /// Neither side can move or, under [`Blocked::Fill`](crate::Blocked::Fill), the mover cannot.
    NoMoves,
    /// A hundred plies went by without a clone.
    NoProgress,
}

/// Both players' points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scores {
    /// The first player's.
    pub first: i32,
    /// The second player's.
    pub second: i32,
}

impl Scores {
    /// How far the first player is ahead.
    #[inline]
    pub fn lead(self) -> i32 {
        self.first - self.second
    }
}
