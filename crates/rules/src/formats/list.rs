//! Recognising a list of positions, one a line.

use super::line::looks_like_position;
use crate::text::{self, Line, trim};

/// A line of anything else might belong to one of the positions, as a move or a caption does.
pub(super) fn recognises(text: &str) -> bool {
    entries(text).nth(1).is_some() && entries(text).all(|(_, line)| looks_like_position(line))
}

/// The lines that are neither blank nor comments.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text::lines(text).map(|(number, line)| (number, trim(line)));
    lines.filter(|(_, line)| !line.is_empty() && !text::uncoloured(line).starts_with('#'))
}
