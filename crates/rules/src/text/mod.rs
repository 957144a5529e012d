//! Position text and diagrams, read and written.

mod caption;
mod diagram;
mod drawing;
mod line;
mod sketch;

pub(crate) use caption::caption;
pub(crate) use line::write_line;
pub(crate) use sketch::{Sketch, family_of_side, sizes};

/// The longest position text or diagram that is read. The largest board's diagram takes 2 KiB.
pub const MAX_POSITION_BYTES: usize = 64 * 1024;

/// Strips the spaces and byte order marks that editors leave around text.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// The text without a terminal's colour codes, which come along when a printed board is captured.
pub(crate) fn uncoloured(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| {
        let code = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        code.strip_prefix('m').unwrap_or(piece)
    });
    std::iter::once(first).chain(rest).collect()
}
