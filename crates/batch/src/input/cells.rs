//! Cutting one record of a table into cells.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::lines::trim;

pub struct Splitter {
    separator: char,
    reader: Box<Reader>,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        Self {
            separator,
            reader: Box::new(ReaderBuilder::new().delimiter(separator as u8).build()),
        }
    }

    /// The cells, trimmed. `None` if the text ends inside quotes.
    pub fn split(&mut self, record: &str) -> Option<Vec<String>> {
        let input = self.without_padding(record) + "\n";
        let mut bytes = vec![0; input.len()];
        let mut ends = vec![0; input.matches(self.separator).count() + 1];
        self.reader.reset();
        let (result, _, _, count) =
            self.reader.read_record(input.as_bytes(), &mut bytes, &mut ends);
        let mut start = 0;
        let cell = |&end: &usize| {
            let cell = String::from_utf8_lossy(&bytes[std::mem::replace(&mut start, end)..end]);
            trim(&cell).to_owned()
        };
        (result == ReadRecordResult::Record).then(|| ends[..count].iter().map(cell).collect())
    }

    /// Drops the spaces in `a, "b"`, after which CSV would take the quotes for text.
    fn without_padding(&self, record: &str) -> String {
        let pieces = record.split('"').enumerate().map(|(index, piece)| {
            let trimmed = piece.trim_end_matches(' ');
            let opens_cell =
                trimmed.ends_with(self.separator) || (index == 0 && trimmed.is_empty());
            if index % 2 == 0 && opens_cell { trimmed } else { piece }
        });
        pieces.collect::<Vec<_>>().join("\"")
    }
}
