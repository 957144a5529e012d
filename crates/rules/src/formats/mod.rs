//! Telling which format a text is in, and the readers of positions, Sixfold's and other programs'.

mod caption;
mod diagram;
mod dialect;
pub mod epd;
mod json;
mod libataxx;
mod line;
mod list;
mod read;
mod sensei;
mod sketch;
mod unread;

pub(crate) use dialect::Dialect;
pub(crate) use json::json_body;
pub use line::looks_like_position;
pub(crate) use list::entries;
pub use read::MAX_POSITION_BYTES;
pub(crate) use read::read_sketch;
pub(crate) use sketch::{Sketch, family_of_side, sizes};

use crate::Error;
use crate::movetext::prose;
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
            Self::Position if list::recognises(text) => Ok(Self::Positions),
            Self::Position if prose::holds_a_game(text) => Ok(Self::Pgn),
            format => Ok(format),
        }
    }

    /// The same, where the text is meant to be a position: prose that looks like moves is no record.
    fn of_position(text: &str) -> Result<Self, Error> {
        if json::is_abstractplay(text) {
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

    /// Whether [`Setup`](crate::Setup) is its reader, and not [`record::read`](crate::record::read).
    pub fn is_one_position(self) -> bool {
        !self.is_record() && self != Self::Positions
    }
}
