//! A list of positions, one a line, as in a file of EPD or training lines. Each is a game without moves.

use super::assemble::{self, Entry};
use crate::Setup;
use crate::formats::{MAX_POSITION_BYTES, entries, epd};
use crate::movetext::token::Token;
use crate::text::{self, head};

pub(super) fn read<'a>(text: &'a str, defaults: &Setup) -> impl Iterator<Item = Entry> + use<'a> {
    let defaults = defaults.clone();
    entries(text).map(move |(number, line)| {
        // A line past the limit is refused for its length, whatever the rest of it is.
        let line = text::uncoloured(head(line, 2 * MAX_POSITION_BYTES));
        let name = epd::Line::split(&line).ok().and_then(|line| line.field("id"));
        let tags = [("FEN", Some(&*line)), ("Event", name)].into_iter();
        let tags = tags.filter_map(|(name, value)| Some(Token::tag(name, value?)));
        assemble::entry(number, tags.map(|tag| (number, tag)).collect(), &defaults, None)
    })
}
