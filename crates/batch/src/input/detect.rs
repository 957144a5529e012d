//! Telling a file's format from its first lines.

use std::io;
use std::str::FromStr;

use serde_json::Value;
use sixfold_rules::formats;
use sixfold_text::Flaw;

use super::header::Header;
use super::lines::{Line, Lines, trim};
use super::text;

/// How many lines of titles, or of bad rows, may come before one that tells the format.
const MOST_UNCLEAR_LINES: usize = 100;

/// How an input is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One position a line, as FEN, EPD or a training line.
    Text,
    /// One JSON object a line.
    JsonLines,
    /// A header and rows, separated by commas, semicolons, tabs or bars.
    Table,
    /// Game records.
    Pgn,
    /// AbstractPlay's JSON records.
    AbstractPlay,
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "text" | "epd" => Ok(Self::Text),
            "jsonl" => Ok(Self::JsonLines),
            "csv" | "tsv" => Ok(Self::Table),
            "pgn" => Ok(Self::Pgn),
            "abstractplay" => Ok(Self::AbstractPlay),
            _ => Err("expected text, epd, jsonl, csv, tsv, pgn or abstractplay"),
        }
    }
}

/// Reads up to the first line that tells the format, and leaves `lines` where its reader begins.
pub fn format(lines: &mut Lines) -> io::Result<Format> {
    let Survey { mut read, header, told } = Survey::of(lines, false)?;
    let format = match (told, &header) {
        (Some(format), _) => format,
        (None, Some((_, header))) if header.is_likely() => Format::Table,
        (None, _) => last_resort(&read)?,
    };
    match (format, header) {
        (Format::Table, Some((index, _))) => drop(read.drain(..index)),
        // It was a title, such as "Moves".
        (Format::Text | Format::JsonLines, Some((index, header))) if header.names_a_position() => {
            read.remove(index);
        }
        _ => {}
    }
    lines.put_back(read.into_iter());
    Ok(format)
}

/// Reads up to the header, past any titles, and tells its line.
pub fn header(lines: &mut Lines) -> io::Result<(u64, Header)> {
    let Survey { mut read, header, .. } = Survey::of(lines, true)?;
    let (index, header) = header.ok_or_else(no_header)?;
    lines.put_back(read.split_off(index + 1).into_iter());
    Ok((read[index].number, header))
}

/// The first lines of a file.
#[derive(Default)]
struct Survey {
    read: Vec<Line>,
    /// The likeliest header, and its place in `read`. A title may have the look of one, so unless it
    /// is beyond doubt it waits for a row that fits it.
    header: Option<(usize, Header)>,
    told: Option<Format>,
}

impl Survey {
    fn of(lines: &mut Lines, is_table: bool) -> io::Result<Self> {
        let mut survey = Self::default();
        while survey.told.is_none() && survey.read.len() < MOST_UNCLEAR_LINES {
            let Some(line) = lines.next()? else { break };
            if let Ok(text) = &line.text {
                survey.told = survey.look_at(text, is_table);
            }
            let is_noise = is_table || line.text.as_deref().is_ok_and(text::is_blank_or_comment);
            if survey.header.is_some() || !is_noise {
                survey.read.push(line);
            }
        }
        Ok(survey)
    }

    fn look_at(&mut self, line: &str, is_table: bool) -> Option<Format> {
        if let Some(format) = by_its_opening(trim(line)).filter(|_| !is_table) {
            return Some(format);
        }
        let earlier = self.header.as_mut().map(|(_, header)| header);
        let has_position = earlier.as_ref().is_some_and(|header| header.names_a_position());
        let is_title = !is_table && earlier.as_ref().is_some_and(|header| header.is_moves_alone());
        // A cell of moves has no move numbers.
        if is_title && trim(line).starts_with("1.") {
            return Some(Format::Pgn);
        }
        if earlier.is_some_and(|header| header.fits(line)) {
            return Some(Format::Table);
        }
        match Header::read(line).filter(|header| header.names_a_position() || !has_position) {
            Some(header) => {
                let told = header.is_certain().then_some(Format::Table);
                self.header = Some((self.read.len(), header));
                told
            }
            None => (!is_table && text::is_position(line)).then_some(Format::Text),
        }
    }
}

fn by_its_opening(line: &str) -> Option<Format> {
    let opens = |first, second: fn(char) -> bool| {
        line.strip_prefix(first).is_some_and(|rest: &str| rest.trim_start().starts_with(second))
    };
    if line == "[" || line == "{" || opens('[', |c| c == '{') {
        Some(Format::AbstractPlay)
    } else if opens('{', |c| matches!(c, '"' | '}')) {
        Some(if begins_a_record(line) { Format::AbstractPlay } else { Format::JsonLines })
    } else {
        (opens('[', char::is_alphabetic) && line.contains('"')).then_some(Format::Pgn)
    }
}

/// Botzone's records count too, so that the reader of records can say what they are.
fn begins_a_record(line: &str) -> bool {
    match serde_json::from_str::<Value>(line) {
        Ok(object) => object["header"]["game"].is_object() || object["requests"].is_array(),
        Err(_) => formats::Format::of(line) == Ok(formats::Format::AbstractPlay),
    }
}

fn last_resort(read: &[Line]) -> io::Result<Format> {
    let texts: Vec<&str> = read.iter().filter_map(|line| line.text.as_deref().ok()).collect();
    let undecodable = read.iter().find(|line| line.text == Err(Flaw::Undecodable));
    let whole = texts.join("\n");
    if formats::Format::of(&whole).map_err(io::Error::other)?.is_record() {
        Ok(Format::Pgn)
    } else if texts.len() > 1 && sixfold_rules::is_a_board(&whole) {
        Err(io::Error::other("it is one drawn board, and a batch takes lines: try analyze --file"))
    } else if let Some(Line { number, .. }) = undecodable {
        Err(io::Error::other(format!("line {number}: {}", Flaw::Undecodable)))
    } else if texts.iter().any(|text| trim(text).contains(Header::SEPARATORS)) {
        Err(no_header())
    } else {
        Ok(Format::Text)
    }
}

fn no_header() -> io::Error {
    io::Error::other("it has columns, but no header names one of them position, fen, moves or game")
}
