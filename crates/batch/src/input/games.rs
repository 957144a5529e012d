//! Game records: every position of every game's main line.

use std::io;

use serde_json::Value;
use sixfold_analysis::Refusal;
use sixfold_proto::v1::AnalyzeRequest;
use sixfold_rules::formats::Format;
use sixfold_rules::record::{self, Entry, MAX_GAME_BYTES, Reader, Record};
use sixfold_rules::{Notation, Outcome, Position, Setup, Side};

use super::columns::Keep;
use super::lines::{Line, Lines, quoted};
use crate::item::{Item, invalid};

/// One JSON document cannot be read line by line, so it is held whole.
const MOST_DOCUMENT_BYTES: usize = 64 << 20;
/// Every game of a file may have the same thing to say.
const MOST_NOTES: usize = 10;
const COLUMNS: [&str; 4] = ["game_number", "ply", "played", "result"];

/// Hands each item to `take`, for as long as that returns true.
pub struct Games<'a, F> {
    defaults: &'a Setup,
    keep: &'a Keep,
    take: F,
    games_read: u64,
    notes_given: usize,
}

impl<'a, F: FnMut(Item) -> bool> Games<'a, F> {
    pub fn new(defaults: &'a Setup, keep: &'a Keep, take: F) -> io::Result<Self> {
        let is_known = |name: &&String| COLUMNS.iter().any(|it| it.eq_ignore_ascii_case(name));
        if let Some(unknown) = keep.names().iter().find(|name| !is_known(name)) {
            let (unknown, known) = (quoted(unknown), COLUMNS.join(", "));
            return Err(io::Error::other(format!("games have no {unknown} to keep, only {known}")));
        }
        Ok(Self { defaults, keep, take, games_read: 0, notes_given: 0 })
    }

    pub fn read_pgn(mut self, lines: &mut Lines) -> io::Result<()> {
        let (mut reader, mut lines_read) = (Reader::new(self.defaults), 0);
        while let Some(Line { number, text }) = lines.next()? {
            // The reader counts lines, so it must also see the blank ones that detection skipped.
            let skipped = std::mem::replace(&mut lines_read, number) + 1..number;
            let ended: Vec<Entry> = skipped.flat_map(|_| reader.read_line("")).collect();
            let text = text.map_err(|flaw| flaw.to_string());
            let games = reader.games_of(text.as_deref().map_err(String::as_str));
            if !ended.into_iter().chain(games).all(|entry| self.add(entry)) {
                return Ok(());
            }
        }
        reader.finish().map(|entry| self.add(entry));
        Ok(())
    }

    pub fn read_json(mut self, lines: &mut Lines) -> io::Result<()> {
        let mut document = Document::default();
        document.read_past(MAX_GAME_BYTES, lines)?;
        match Format::of(&document.text) {
            Ok(Format::AbstractPlay) => {}
            other => {
                let kind = other.err().map(|error| format!("{error}. ")).unwrap_or_default();
                let hint =
                    "A batch takes no other JSON as one document: put an object on each line";
                return Err(io::Error::other(kind + hint));
            }
        }
        if document.read_past(MOST_DOCUMENT_BYTES, lines)? {
            return Err(io::Error::other(format!("it is longer than {MOST_DOCUMENT_BYTES} bytes")));
        }
        record::read(&document.text, self.defaults).all(|entry| self.add(entry));
        Ok(())
    }

    fn add(&mut self, Entry { line, record, notes, .. }: Entry) -> bool {
        self.games_read += 1;
        let (game, keep) = (self.games_read, self.keep);
        let item = |ply: usize, request, played: Value, result: Value| {
            let columns = COLUMNS.into_iter().zip([game.into(), ply.into(), played, result]);
            let kept = columns.filter(|(name, _)| keep.keeps(name));
            let columns = kept.map(|(name, value)| (name.into(), value)).collect();
            Item { columns, ..Item::new(line as u64, format!("{game}:{ply}"), request) }
        };
        let record = match record {
            Ok(record) => record,
            Err(error) => {
                let message = error.message.clone();
                let request = Err(invalid(Refusal::from_rules("record", error), message));
                let blank = item(0, AnalyzeRequest::default(), Value::Null, Value::Null);
                return (self.take)(Item { request, ..blank });
            }
        };
        let notes = notes.iter().take(MOST_NOTES - self.notes_given);
        let mut notes: Vec<_> = notes.map(|note| format!("Game {game}: {note}.")).collect();
        self.notes_given += notes.len();

        let notation: Notation = self.defaults.notation.parse().unwrap_or_default();
        let (mut position, moves) = (record.start().clone(), record.main_line());
        moves.iter().map(Some).chain([None]).enumerate().all(|(ply, next)| {
            let played = next.map(|chosen| notation.write_move(&position, chosen));
            let item = item(ply, request(&position), played.into(), result(&record).into());
            next.inspect(|chosen| position.play(chosen).expect("a record's moves are legal"));
            (self.take)(Item { notes: std::mem::take(&mut notes), ..item })
        })
    }
}

/// Lines put together again, each at its own number.
#[derive(Default)]
struct Document {
    text: String,
    lines: u64,
}

impl Document {
    /// Tells whether the input has more than `bytes`.
    fn read_past(&mut self, bytes: usize, lines: &mut Lines) -> io::Result<bool> {
        while self.text.len() <= bytes {
            let Some(Line { number, text }) = lines.next()? else { return Ok(false) };
            let text = text.map_err(|flaw| io::Error::other(format!("line {number}: {flaw}")))?;
            let breaks = number - std::mem::replace(&mut self.lines, number).max(1);
            self.text.extend((0..breaks).take(MOST_DOCUMENT_BYTES).map(|_| '\n'));
            self.text += &text;
        }
        Ok(true)
    }
}

/// In the words of the column `proven`. A spreadsheet would take PGN's `1-0` for a date.
fn result(record: &Record) -> Option<&'static str> {
    record.outcome().map(|outcome| match outcome {
        Outcome::Win(Side::First) => "first_wins",
        Outcome::Win(Side::Second) => "second_wins",
        Outcome::Draw => "draw",
    })
}

/// Position text says all that the moves before it would, since no rule looks further back.
fn request(position: &Position) -> AnalyzeRequest {
    AnalyzeRequest {
        setup: Some(sixfold_analysis::setup_at(position)),
        ..AnalyzeRequest::default()
    }
}
