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
