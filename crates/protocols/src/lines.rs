//! Lines of input, whatever their bytes and their length.

use std::io::{self, BufRead, Read};

/// Far more than the longest game takes.
const MOST_LINE_BYTES: usize = 1 << 20;

/// Trimmed lines. What is not UTF-8, or is cut off a line that is too long, becomes U+FFFD, so
/// that the command is refused instead of misread.
pub struct Lines<R>(R);

impl<R: BufRead> Lines<R> {
    /// The lines of `input`.
    pub fn new(input: R) -> Self {
        Self(input)
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        if self.0.by_ref().take(MOST_LINE_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let mut line =
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
        if bytes.len() == MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
            self.0.skip_until(b'\n')?;
            line.push(char::REPLACEMENT_CHARACTER);
        }
        Ok(Some(line))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// A word of the input, fit to stand in a message.
pub(crate) fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}
