//! PGN: every position of every game's main line.

use std::collections::VecDeque;
use std::io;

use sixfold_analysis::Refusal;
use sixfold_proto::v1::AnalyzeRequest;
use sixfold_rules::record::{Entry, Reader};
use sixfold_rules::{Position, Setup};

use super::lines::{Line, Lines, MAX_LINE_BYTES};
use crate::item::{Item, invalid};

pub struct Games {
    /// Gone at the end of the input.
    reader: Option<Reader>,
    lines_read: u64,
    games_read: u64,
    ready: VecDeque<Item>,
}

impl Games {
    pub fn new(defaults: &Setup) -> Self {
        let reader = Some(Reader::new(defaults));
        Self { reader, lines_read: 0, games_read: 0, ready: VecDeque::new() }
    }

    pub fn next(&mut self, lines: &mut Lines) -> io::Result<Option<Item>> {
        while self.ready.is_empty() && self.reader.is_some() {
            let ended = match lines.next()? {
                Some(line) => self.read_line(line),
                None => Vec::from_iter(self.reader.take().and_then(Reader::finish)),
            };
            ended.into_iter().for_each(|entry| self.add(entry));
        }
        Ok(self.ready.pop_front())
    }

    fn read_line(&mut self, Line { number, text }: Line) -> Vec<Entry> {
        let Some(reader) = &mut self.reader else { return Vec::new() };
        // The reader counts lines, so it must also see the blank ones that detection skipped.
        let skipped = std::mem::replace(&mut self.lines_read, number) + 1..number;
        let mut ended: Vec<Entry> = skipped.flat_map(|_| reader.read_line("")).collect();
        ended.extend(reader.read_line(&text.unwrap_or_else(|| " ".repeat(MAX_LINE_BYTES + 1))));
        ended
    }

    fn add(&mut self, Entry { line, record, .. }: Entry) {
        self.games_read += 1;
        let game = self.games_read;
        let item = |ply: usize, request| Item::new(line as u64, format!("{game}:{ply}"), request);
        let record = match record {
            Ok(record) => record,
            Err(error) => {
                let message = error.message.clone();
                let request = Err(invalid(Refusal::from_rules("record", error), message));
                return self
                    .ready
                    .push_back(Item { request, ..item(0, AnalyzeRequest::default()) });
            }
        };
        let mut position = record.start().clone();
        self.ready.push_back(item(0, request(&position)));
        for (played, chosen) in record.main_line().iter().enumerate() {
            position.play(chosen).expect("a record's moves are legal");
            self.ready.push_back(item(played + 1, request(&position)));
        }
    }
}

/// Position text says all that the moves before it would, since no rule looks further back.
fn request(position: &Position) -> AnalyzeRequest {
    AnalyzeRequest {
        setup: Some(sixfold_analysis::setup_at(position)),
        ..AnalyzeRequest::default()
    }
}
