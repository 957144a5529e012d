//! The outline of a board, and the grid that both geometries share.
//!
//! Inside the crate a cell is a row from the top and a column. On a hex board the column is the
//! diagonal, so a hexagon is a square grid with two corners cut off.

use std::fmt;
use std::ops::Range;

use crate::{Cell, Error};

/// The outline of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    hex: bool,
    size: u8,
}

impl Shape {
    pub(crate) const fn new(hex: bool, size: u8) -> Self {
        Self { hex, size }
    }

    /// Whether the cells are hexagons.
    #[inline]
    pub const fn is_hex(self) -> bool {
        self.hex
    }

    /// The number of cells along one edge.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        if self.hex { 2 * self.size as usize - 1 } else { self.size as usize }
    }

    /// The grid columns that a row occupies. Rows count from 0 at the top.
    #[inline]
    pub const fn columns(self, row: usize) -> Range<usize> {
        let size = self.size as usize;
        match self.hex {
            true if row < size => 0..size + row,
            true => row + 1 - size..self.rows(),
            false => 0..size,
        }
    }

    /// The cells of one row, from the left. A row below the board has none.
    pub fn row(self, row: usize) -> impl Iterator<Item = Cell> {
        let columns = if row < self.rows() { self.columns(row) } else { 0..0 };
        columns.map(move |column| self.cell_at(row, column))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| self.row(row))
    }

    /// The row and grid column of a cell, if it is on the board.
    pub fn locate(self, cell: Cell) -> Option<(usize, usize)> {
        let (letter, number) = (usize::from(cell.letter), usize::from(cell.number));
        let (row, column) = if self.hex {
            (letter, number)
        } else {
            (self.rows().checked_sub(number + 1)?, letter)
        };
        (row < self.rows() && self.columns(row).contains(&column)).then_some((row, column))
    }

    /// Where to draw a cell's centre: right and down from the top left, with neighbours 1 apart.
    pub fn centre(self, cell: Cell) -> Option<(f64, f64)> {
        let (row, column) = self.locate(cell)?;
        let (row, column) = (row as f64, column as f64);
        if !self.hex {
            return Some((column, row));
        }
        Some((column + (f64::from(self.size - 1) - row) / 2.0, row * 3f64.sqrt() / 2.0))
    }

    /// The number of rotations and reflections that map the board onto itself.
    pub const fn symmetries(self) -> usize {
        if self.hex { 12 } else { 8 }
    }

    /// The image of a cell under one of the [`symmetries`](Self::symmetries); 0 is the identity.
    pub fn transform(self, cell: Cell, symmetry: usize) -> Option<Cell> {
        let (mut row, mut column) = self.locate(cell)?;
        let symmetry = symmetry % self.symmetries();
        if symmetry % 2 == 1 {
            (row, column) = (column, row);
        }
        let last = usize::from(self.size - 1);
        for _ in 0..symmetry / 2 {
            (row, column) = (column, if self.hex { last + column - row } else { last - row });
        }
        Some(self.cell_at(row, column))
    }

    pub(crate) const fn cell_at(self, row: usize, column: usize) -> Cell {
        if self.hex {
            Cell { letter: row as u8, number: column as u8 }
        } else {
            Cell { letter: column as u8, number: self.size - 1 - row as u8 }
        }
    }

    pub(crate) fn off_board(self, cell: Cell) -> Error {
        Error::illegal(format!("{cell} is not on the {self} board"), [cell])
    }

    /// What players call a row: a letter on hex boards, a number on square ones.
    pub(crate) fn row_name(self, row: usize) -> String {
        if self.hex {
            char::from(b'a' + row as u8).to_string()
        } else {
            (self.rows() - row).to_string()
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.hex { write!(f, "base {}", self.size) } else { write!(f, "{0}x{0}", self.size) }
    }
}
