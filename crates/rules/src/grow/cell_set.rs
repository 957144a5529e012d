//! Sets of cells on boards of up to 25 rows, a word to a row.

use std::ops::{BitAnd, BitOr, Sub};

use crate::{Cell, Shape};

const ROWS: usize = 25;

/// A cell as a row and a grid column. Points sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: u8,
    column: u8,
}

impl Point {
    /// The point of a name, if it is on the board.
    pub fn of(shape: Shape, cell: Cell) -> Option<Self> {
        shape.locate(cell).map(|(row, column)| Self { row: row as u8, column: column as u8 })
    }

    /// The row, from 0 at the top.
    #[inline]
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The grid column, which on a hex board is the diagonal.
    #[inline]
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The name of a point of this board.
    pub fn cell(self, shape: Shape) -> Cell {
        shape.cell_at(self.row(), self.column())
    }
}

/// A set of [`Point`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u32; ROWS]);

impl CellSet {
    /// No cells.
    pub const EMPTY: Self = Self([0; ROWS]);

    /// Every cell of a board.
    pub fn all(shape: Shape) -> Self {
        shape.cells().filter_map(|cell| Point::of(shape, cell)).collect()
    }

    /// Whether there are no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether `point` is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.row()] >> point.column & 1 != 0
    }

    /// Adds a point.
    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.0[point.row()] |= 1 << point.column;
    }

    /// Takes a point out.
    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.0[point.row()] &= !(1 << point.column);
    }

    /// The points in reading order.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..).zip(self.0).flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
                bits &= bits - 1;
                Some(Point { row, column })
            })
        })
    }

    /// The names of the points, in sorted order.
    pub fn cells(self, shape: Shape) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.points().map(|point| point.cell(shape)).collect();
        cells.sort_unstable();
        cells
    }

    /// The set and all that touches it. Points beyond the edge are not masked away.
    #[inline]
    #[must_use]
    pub fn spread(&self, shape: Shape) -> Self {
        // Hex cells also touch along one diagonal of the grid.
        let slant = u32::from(shape.is_hex());
        Self(std::array::from_fn(|row| {
            let at = |row: usize| self.0.get(row).copied().unwrap_or(0);
            let (above, here, below) = (at(row.wrapping_sub(1)), at(row), at(row + 1));
            here | here << 1 | here >> 1 | above | above << slant | below | below >> slant
        }))
    }
}

impl From<Point> for CellSet {
    #[inline]
    fn from(point: Point) -> Self {
        Self::from_iter([point])
    }
}

impl FromIterator<Point> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, $rows:expr) => {
        impl $operator for CellSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|row| $rows(self.0[row], other.0[row])))
            }
        }
    };
}
set_operator!(BitAnd, bitand, u32::bitand);
set_operator!(BitOr, bitor, u32::bitor);
set_operator!(Sub, sub, |ours: u32, theirs: u32| ours & !theirs);
