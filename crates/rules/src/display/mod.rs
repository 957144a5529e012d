//! Writing a position, as text and as a diagram.

mod drawing;

use std::fmt::{self, Write};

use crate::{Cell, Content, Position};

impl Position {
    /// The position as a diagram with coordinates and a [`caption`](Self::caption). It parses back
    /// to the same position text.
    pub fn diagram(&self) -> String {
        let board = self.shape().draw(|cell| self.symbol(cell).to_string());
        format!("{board}{}\n", self.caption())
    }

    /// The line that gives a diagram the side to move and the other fields of position text.
    pub fn caption(&self) -> String {
        let side = self.game().side_name(self.turn());
        match self {
            Position::Flip(flip) => {
                let (quiet, number) = (flip.quiet_plies(), flip.move_number());
                let plies = if quiet == 1 { "ply" } else { "plies" };
                format!("{side} to move, {quiet} {plies} since a clone, move {number}")
            }
            Position::Grow(grow) => format!("{side} to move, penalty {}", grow.penalty()),
        }
    }

    /// The character that stands for a cell's content in a diagram.
    pub fn symbol(&self, cell: Cell) -> char {
        match self.content(cell) {
            Content::Vacant => '.',
            Content::Hole => '-',
            Content::Stone(side) => self.game().letter(side),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.shape().rows() {
            if row > 0 {
                out.write_char('/')?;
            }
            write_row(self, row, out)?;
        }
        write!(out, " {}", self.game().letter(self.turn()))?;
        match self {
            Position::Flip(flip) => write!(out, " {} {}", flip.quiet_plies(), flip.move_number()),
            Position::Grow(grow) => write!(out, " {}", grow.penalty()),
        }
    }
}

fn write_row(position: &Position, row: usize, out: &mut impl Write) -> fmt::Result {
    let is_vacant = |cell: &_| position.content(*cell) == Content::Vacant;
    let mut cells = position.shape().row(row).peekable();
    while let Some(cell) = cells.next() {
        if is_vacant(&cell) {
            write!(out, "{}", 1 + std::iter::from_fn(|| cells.next_if(is_vacant)).count())?;
        } else {
            out.write_char(position.symbol(cell))?;
        }
    }
    Ok(())
}
