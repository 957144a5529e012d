//! The input's lines, of which a reader may put some back.

use std::collections::VecDeque;
use std::io::{self, Read};

use sixfold_rules::formats::uncoloured;
pub use sixfold_text::Line;

/// A whole game of a record may be on one line.
pub const MAX_LINE_BYTES: usize = sixfold_rules::record::MAX_GAME_BYTES;

const READABLE: &str = "CSV, TSV, JSON Lines, lines of FEN or EPD, PGN and AbstractPlay's JSON";

pub struct Lines {
    source: sixfold_text::Lines<'static>,
    put_back: VecDeque<Line>,
}

impl Lines {
    pub fn new(source: impl Read + 'static) -> io::Result<Self> {
        let source = sixfold_text::Lines::new(source, MAX_LINE_BYTES, READABLE)?;
        Ok(Self { source, put_back: VecDeque::new() })
    }

    /// Makes these lines, in their order, the next to be read.
    pub fn put_back(&mut self, lines: impl DoubleEndedIterator<Item = Line>) {
        lines.rev().for_each(|line| self.put_back.push_front(line));
    }

    /// The next line, without the colours of a terminal that it was captured from.
    pub fn next(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.put_back.pop_front() {
            return Ok(Some(line));
        }
        let plain = |Line { number, text }| Line {
            number,
            text: text.map(|text| uncoloured(&text).into_owned()),
        };
        Ok(self.source.next().transpose()?.map(plain))
    }
}

/// Strips spaces, and the byte order marks and end-of-file marks of files joined together.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    })
}

/// The start of a user's text, fit to stand in a message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
