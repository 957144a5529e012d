//! What every reader does with raw text.

use std::borrow::Cow;

/// Strips the spaces and byte order marks that editors leave around text.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// As much of the start of a text as fits in `bytes`.
pub(crate) fn head(text: &str, bytes: usize) -> &str {
    let cut = (0..=bytes.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    &text[..cut.unwrap_or_default()]
}

/// A line's number, from 1, and its text.
pub(crate) type Line<'a> = (usize, &'a str);

/// The lines of a text with any line ending. They keep their spaces.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.split(if text.contains('\n') { '\n' } else { '\r' });
    (1..).zip(lines.map(|line| line.trim_matches(['\r', '\u{feff}'])))
}

/// The text without a terminal's colour codes, which come along when its output is captured.
pub fn uncoloured(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once("\u{1b}[") else { return text.into() };
    let rest = rest.split("\u{1b}[").map(|piece| {
        let code = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        // grep follows each colour with K, which clears the rest of the line.
        code.strip_prefix(['m', 'K']).unwrap_or(piece)
    });
    std::iter::once(first).chain(rest).collect::<String>().into()
}
