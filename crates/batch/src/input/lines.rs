//! From bytes in any usual encoding to numbered lines of bounded length.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A whole game of a record may be on one line.
pub const MAX_LINE_BYTES: usize = sixfold_rules::record::MAX_GAME_BYTES;

#[derive(Clone, Debug)]
pub struct Line {
    /// From 1.
    pub number: u64,
    /// Without its ending. `None` for a line that was too long to keep.
    pub text: Option<String>,
}

pub struct Lines {
    source: Box<dyn BufRead + Send>,
    put_back: VecDeque<Line>,
    count: u64,
    after_carriage_return: bool,
}

impl Lines {
    pub fn new(mut source: impl Read + Send + 'static) -> io::Result<Self> {
        let mut head = Vec::new();
        source.by_ref().take(4).read_to_end(&mut head)?;
        // Text begins with ASCII, whose zero bytes give away UTF-16 that has no byte order mark.
        let encoding = match head[..] {
            [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd] | [0xfd, b'7', b'z', b'X'] => {
                return Err(io::Error::other("it is compressed: unpack it, or pipe it in"));
            }
            [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => {
                return Err(io::Error::other("it is a workbook or an archive: save it as CSV"));
            }
            [0xff, 0xfe, 0, 0] | [0, 0, ..] => {
                return Err(io::Error::other("it is not text in UTF-8 or UTF-16"));
            }
            [1..=0x7f, 0, ..] => Some(UTF_16LE),
            [0, 1..=0x7f, ..] => Some(UTF_16BE),
            _ => None,
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).utf8_passthru(true).strip_bom(true);
        let source = Box::new(BufReader::new(decoder.build(io::Cursor::new(head).chain(source))));
        Ok(Self { source, put_back: VecDeque::new(), count: 0, after_carriage_return: false })
    }

    /// Makes these lines, in their order, the next to be read.
    pub fn put_back(&mut self, lines: impl DoubleEndedIterator<Item = Line>) {
        lines.rev().for_each(|line| self.put_back.push_front(line));
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.put_back.pop_front() {
            return Ok(Some(line));
        }
        let Some(bytes) = self.read_line()? else { return Ok(None) };
        self.count += 1;
        let text = (bytes.len() <= MAX_LINE_BYTES).then(|| decode(bytes));
        Ok(Some(Line { number: self.count, text }))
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
            line.extend(&buffer[..length.min(MAX_LINE_BYTES + 1 - line.len())]);
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

/// What is not UTF-8 is most likely a Western spreadsheet's.
fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

/// Strips spaces, and the byte order marks and end-of-file marks of files joined together.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    })
}
