//! Sets of cells in one machine word.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

/// A cell as a bit number. Its [`Geometry`](super::Geometry) knows its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(u8);

impl Point {
    /// The point with the low six bits of `index`.
    #[inline(always)]
    pub const fn new(index: u32) -> Self {
        Self((index % 64) as u8)
    }

    /// The bit number, below 64.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The remainder lets the compiler drop the bounds checks of tables.
        (self.0 % 64) as usize
    }
}

/// A set of [`Point`]s, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No cells.
    pub const EMPTY: Self = Self(0);

    /// Whether there are no cells.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether `point` is in the set.
    #[inline(always)]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.index() & 1 != 0
    }

    /// Whether the two sets share a cell.
    #[inline(always)]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl From<Point> for Bitboard {
    #[inline(always)]
    fn from(point: Point) -> Self {
        Self(1 << point.index())
    }
}

impl FromIterator<Point> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |set, point| set | point.into())
    }
}

impl Iterator for Bitboard {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        if self.is_empty() {
            return None;
        }
        let lowest = Point::new(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    };
}
set_operator!(BitAnd, bitand);
set_operator!(BitOr, bitor);
set_operator!(BitXor, bitxor);

impl BitOrAssign for Bitboard {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
