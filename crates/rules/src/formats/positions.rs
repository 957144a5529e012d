//! A list of positions, one a line, as in a file of EPD or training lines. Each is a game without moves.

use super::{epd, looks_like_position};
use crate::Setup;
use crate::record::{Entry, Token, assemble};
use crate::text::{self, Line, MAX_POSITION_BYTES, head, trim};

/// A line of anything else might belong to one of the positions, as a move or a caption does.
pub(super) fn recognises(text: &str) -> bool {
    entries(text).nth(1).is_some() && entries(text).all(|(_, line)| looks_like_position(line))
}

pub(crate) fn read<'a>(text: &'a str, defaults: &Setup) -> impl Iterator<Item = Entry> + use<'a> {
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

fn entries(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text::lines(text).map(|(number, line)| (number, trim(line)));
    lines.filter(|(_, line)| !line.is_empty() && !text::uncoloured(line).starts_with('#'))
}
