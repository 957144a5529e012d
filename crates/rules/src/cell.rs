//! Cells by name, and what stands on them.

use std::fmt;

use crate::Side;

/// The name of a cell, such as `c3`. Cells sort by letter, then number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0 for `a`.
    pub(crate) letter: u8,
    /// From 0 for `1`.
    pub(crate) number: u8,
}

impl Cell {
    /// Reads one cell from the front of `text` and returns the rest.
    pub(crate) fn split_off(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = text[1..].split_at(digits);
        let number = number.parse::<u8>().ok()?.checked_sub(1)?;
        Some((Self { letter: letter.to_ascii_lowercase() - b'a', number }, rest))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.letter), self.number + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// Nothing yet.
    Vacant,
    /// A stone of this side.
    Stone(Side),
    /// Nothing ever. Only flip games have holes.
    Hole,
}
