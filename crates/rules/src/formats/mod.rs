//! Telling which format a text is in, and the readers of other programs' formats.

pub(crate) mod abstractplay;
pub(crate) mod dialect;
pub mod epd;
pub(crate) mod fairy;
pub(crate) mod libataxx;
pub(crate) mod positions;
pub(crate) mod seating;
pub(crate) mod sensei;
mod unread;

use crate::record::prose;
use crate::{Error, Position, Setup};

#[doc(hidden)]
pub use crate::text::uncoloured;

/// What Sixfold reads, for the message to somebody who has brought something else.
pub const READABLE: &str = "PGN, lists of moves, AbstractPlay's JSON, FEN, EPD and diagrams";

/// How a position or a record is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Position text in any dialect, or a diagram. Also whatever text is nothing else.
    Position,
    /// Several lines, each with position text, EPD or a training line.
    Positions,
    /// The board that libataxx prints.
    Libataxx,
    /// A diagram in the style of Sensei's Library.
    Sensei,
    /// PGN, a list of moves or CodeCup lines.
    Pgn,
    /// AbstractPlay's JSON records.
    AbstractPlay,
}

impl Format {
    /// Recognises a text. One in a format that Sixfold knows of but does not read is refused.
    pub fn of(text: &str) -> Result<Self, Error> {
        let text = &*uncoloured(text);
        if prose::has_a_tag(text) {
            return Ok(Self::Pgn);
        }
        match Self::of_position(text)? {
            Self::Position if positions::recognises(text) => Ok(Self::Positions),
            Self::Position if prose::holds_a_game(text) => Ok(Self::Pgn),
            format => Ok(format),
        }
    }

    /// The same, where the text is meant to be a position: prose that looks like moves is no record.
    pub(crate) fn of_position(text: &str) -> Result<Self, Error> {
        if abstractplay::recognises(text) {
            Ok(Self::AbstractPlay)
        } else if let Some(kind) = unread::seeming_kind(text) {
            Err(Error::notation(format!("it seems to be {kind}, but Sixfold reads {READABLE}")))
        } else if sensei::recognises(text) {
            Ok(Self::Sensei)
        } else if libataxx::recognises(text) {
            Ok(Self::Libataxx)
        } else {
            Ok(Self::Position)
        }
    }

    /// Whether it holds games, and not only positions.
    pub fn is_record(self) -> bool {
        matches!(self, Self::Pgn | Self::AbstractPlay)
    }

    /// Whether [`Setup`] is its reader, and not [`record::read`](crate::record::read).
    pub fn is_one_position(self) -> bool {
        !self.is_record() && self != Self::Positions
    }
}

/// Whether a text is one board, with or without its game and its side to move.
pub fn is_a_board(text: &str) -> bool {
    let start = Setup { position: text.to_owned(), ..Setup::default() }.start();
    start.err().is_none_or(|error| error.field != Some("position"))
}

/// Whether a line begins with what has the look of position text, valid or not.
pub fn looks_like_position(line: &str) -> bool {
    let rows = line.split([' ', '\t', ';', '|']).next().unwrap_or_default();
    let is_board = rows.chars().all(|c| c.is_ascii_digit() || "-/.*[]xobwprXOBWP".contains(c))
        && rows.contains(|c: char| c.is_ascii_alphanumeric());
    // A date has two slashes, as do few boards, and those have a side to move or stones.
    match rows.matches('/').count() {
        0 => line.eq_ignore_ascii_case("startpos"),
        1 | 2 => is_board && line.parse::<Position>().is_ok(),
        _ => is_board,
    }
}
