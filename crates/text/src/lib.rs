//! The one place where users' files become text, and where their text is made safe to show.
//!
//! [`read`] takes a whole file and [`Lines`] streams one. Both take UTF-8, UTF-16 with its byte
//! order mark and Windows-1252, with any line ending, plain or packed with gzip.
//!
//! ```
//! let text = sixfold_text::read(&b"Ren\xe9e\r\n"[..], 100, "a name")?;
//! assert_eq!(text, "Renée\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod endings;
mod lines;
mod printable;
pub mod spreadsheet;
#[cfg(test)]
mod tests;
mod unpack;

pub use endings::promised_format;
pub use lines::{Flaw, Line, Lines, read};
pub use printable::{printable, printable_json};
