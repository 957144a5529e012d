//! Refusals that say what is wrong and where.

use std::fmt;

use crate::Cell;

/// The sort of mistake behind an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option is unknown, out of range or contradicts the position.
    BadSetup,
    /// A position, diagram, move or cell cannot be read.
    BadNotation,
    /// A move can be read, but the rules forbid it.
    IllegalMove,
    /// A move follows the end of the game.
    GameOver,
}

/// Why input was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// The sort of mistake.
    pub kind: ErrorKind,
    /// The name of the field at fault, such as `position` or `moves`, where the input has fields.
    pub field: Option<&'static str>,
    /// Which item of a list is at fault, from 0.
    pub index: Option<usize>,
    /// The cells that break a rule.
    pub cells: Vec<Cell>,
    /// What is wrong, in the game's own words.
    pub message: String,
}

impl Error {
    /// An error that does not yet know its field.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, field: None, index: None, cells: Vec::new(), message: message.into() }
    }

    /// Names the field at fault, unless a closer look has named one already.
    #[must_use]
    pub fn in_field(mut self, field: &'static str) -> Self {
        self.field.get_or_insert(field);
        self
    }

    /// Places the error at item `index` of a list of moves, which reads `text`.
    #[must_use]
    pub fn at_move(mut self, index: usize, text: &str) -> Self {
        self.index = Some(index);
        self.message = format!("move {} ({}): {}", index + 1, Quoted(text), self.message);
        self
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { message: format!("line {line}: {}", self.message), ..self }
    }

    pub(crate) fn setup(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadSetup, message)
    }

    pub(crate) fn notation(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadNotation, message)
    }

    pub(crate) fn illegal(
        message: impl Into<String>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Self {
        Self { cells: cells.into_iter().collect(), ..Self::new(ErrorKind::IllegalMove, message) }
    }

    pub(crate) fn game_over() -> Self {
        Self::new(ErrorKind::GameOver, "the game is over")
    }
}

/// Users' text inside a message: escaped, so that it stays text, and cut short.
pub(crate) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_CHARS: usize = 40;
        match self.0.char_indices().nth(MOST_CHARS) {
            Some((cut, _)) => write!(f, "{:?}...", &self.0[..cut]),
            None => write!(f, "{:?}", self.0),
        }
    }
}

/// Joins items as a sentence does: `a, b or c`.
pub(crate) fn one_of<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
