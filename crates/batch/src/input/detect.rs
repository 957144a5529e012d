//! Telling a file's format from its first lines.

use std::io;
use std::str::FromStr;

use sixfold_rules::record;

use super::lines::{Line, Lines, trim};
use super::table::Table;
use super::text;

/// How many lines of titles, or of bad rows, may come before one that tells the format.
const MOST_UNCLEAR_LINES: usize = 100;

/// How an input is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One position a line.
    Text,
    /// One JSON object a line.
    JsonLines,
    /// A header and rows, separated by commas, semicolons, tabs or bars.
    Table,
    /// Game records.
    Pgn,
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "text" => Ok(Self::Text),
            "jsonl" => Ok(Self::JsonLines),
            "csv" | "tsv" => Ok(Self::Table),
            "pgn" => Ok(Self::Pgn),
            _ => Err("expected text, jsonl, csv, tsv or pgn"),
        }
    }
}

/// Reads up to the first line that tells the format, and puts back what it has read.
pub fn format(lines: &mut Lines) -> io::Result<Format> {
    let mut read = Vec::new();
    let mut told = None;
    while told.is_none() && read.len() < MOST_UNCLEAR_LINES {
        let Some(line) = lines.next()? else { break };
        let text = line.text.as_deref().map(trim);
        told = text.map(|text| told_by(line.number, text)).transpose()?.flatten();
        if told.is_some() || !text.is_some_and(text::is_blank_or_comment) {
            read.push(line);
        }
    }
    let format = told.map_or_else(|| last_resort(&read), Ok)?;
    lines.put_back(read.into_iter());
    Ok(format)
}

fn told_by(number: u64, line: &str) -> io::Result<Option<Format>> {
    let opens = |first, second: fn(char) -> bool| {
        line.strip_prefix(first).is_some_and(|rest: &str| rest.trim_start().starts_with(second))
    };
    if line == "[" || line == "{" || opens('[', |c| c == '{') {
        let problem = "is one JSON document, but JSON Lines has a whole object on each line";
        return Err(io::Error::other(format!("from line {number} it {problem}")));
    }
    Ok(if opens('{', |c| matches!(c, '"' | '}')) {
        Some(Format::JsonLines)
    } else if opens('[', char::is_alphabetic) && line.contains('"') {
        Some(Format::Pgn)
    } else if Table::is_header(line) {
        Some(Format::Table)
    } else {
        text::is_position(line).then_some(Format::Text)
    })
}

fn last_resort(read: &[Line]) -> io::Result<Format> {
    let texts = || read.iter().filter_map(|line| line.text.as_deref());
    if texts().next().is_some_and(record::is_record) {
        Ok(Format::Pgn)
    } else if texts().any(|text| text.contains('\0')) {
        Err(io::Error::other("it is not text in UTF-8 or UTF-16"))
    } else if texts().any(|text| trim(text).contains(Table::SEPARATORS)) {
        Err(no_header())
    } else {
        Ok(Format::Text)
    }
}

/// Reads up to the header, past any titles.
pub fn header(lines: &mut Lines) -> io::Result<Table> {
    while let Some(Line { number, text }) = lines.next()? {
        if let Some(header) = text.filter(|text| Table::is_header(trim(text))) {
            let locate =
                |problem| io::Error::other(format!("the header on line {number} {problem}"));
            return Table::new(&header).map_err(locate);
        }
    }
    Err(no_header())
}

fn no_header() -> io::Error {
    io::Error::other("it has columns, but no header names one of them position, fen or moves")
}
