//! From bytes to numbered lines of bounded length.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::unpack;

/// The detector takes a top-level domain as its hint at a region. This one favours Windows-1252.
const WESTERN: &[u8] = b"us";

/// One line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: u64,
    /// Without its ending.
    pub text: Result<String, Flaw>,
}

/// Why a line has no text. The lines after it can still be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It is longer than this many bytes.
    #[error("a line takes at most {0} bytes")]
    TooLong(usize),
    /// It is in another encoding, or is not text at all.
    #[error("this is not text in UTF-8, UTF-16 or Windows-1252: save the file as UTF-8")]
    Undecodable,
}

/// The lines of a file or a pipe, each handed over as soon as it has ended.
pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    most_bytes: usize,
    count: u64,
    after_carriage_return: bool,
}

/// Reads a whole file of at most `most_bytes`, unpacked, and ends each line with `\n`. `wanted`
/// says what the caller reads, for the refusal of a workbook or the like.
pub fn read(file: impl Read, most_bytes: usize, wanted: &str) -> io::Result<String> {
    let mut bytes = Vec::new();
    open(file, wanted)?.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most_bytes {
        let problem = format!("is longer than {most_bytes} bytes");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, problem));
    }
    let mut whole = String::with_capacity(bytes.len() + 1);
    for line in Lines::over(&bytes[..], most_bytes) {
        let Line { number, text } = line?;
        whole += &text.map_err(|flaw| io::Error::other(format!("line {number}: {flaw}")))?;
        whole.push('\n');
    }
    Ok(whole)
}

/// The contents in an encoding whose line endings are single bytes.
fn open<'a>(file: impl Read + 'a, wanted: &str) -> io::Result<impl Read + 'a> {
    let contents = unpack::contents(file, wanted)?;
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(contents))
}

/// A guess at any other code page is too unsure to act on, with only a name to go by.
fn decode(line: &[u8]) -> Result<String, Flaw> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(line, true);
    let encoding = detector.guess(Some(WESTERN), Utf8Detection::Allow);
    let is_text = [UTF_8, WINDOWS_1252].contains(&encoding) && !line.contains(&0);
    let text = is_text.then(|| encoding.decode_without_bom_handling(line).0);
    text.map(String::from).ok_or(Flaw::Undecodable)
}

impl<'a> Lines<'a> {
    /// Lines of at most `most_bytes` each. `wanted` is as for [`read`].
    pub fn new(file: impl Read + 'a, most_bytes: usize, wanted: &str) -> io::Result<Self> {
        Ok(Self::over(BufReader::new(open(file, wanted)?), most_bytes))
    }

    fn over(source: impl BufRead + 'a, most_bytes: usize) -> Self {
        Self { source: Box::new(source), most_bytes, count: 0, after_carriage_return: false }
    }

    /// Reads up to LF, CRLF or CR, and keeps at most one byte more than a line may have.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length.min(self.most_bytes + 1 - line.len())]);
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.read_line().transpose()?.map(|bytes| {
            self.count += 1;
            let fits = bytes.len() <= self.most_bytes;
            let text = if fits { decode(&bytes) } else { Err(Flaw::TooLong(self.most_bytes)) };
            Line { number: self.count, text }
        }))
    }
}
