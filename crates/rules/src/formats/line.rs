//! Reading position text: rows joined by `/`, then the side to move and its numbers.

use super::dialect::Dialect;
use super::epd;
use super::sketch::{SYMBOLS, Sketch};
use crate::error::Quoted;
use crate::{Error, Position};

/// Longer than any row, and short enough that a run cannot be used to fill memory.
const LONGEST_RUN: usize = 99;

pub(super) fn read(text: &str) -> Result<Sketch<'_>, Error> {
    if !text.split_whitespace().next().is_some_and(|rows| rows.contains('/')) {
        return Err(Error::notation(format!(
            "{} is not a position: expected rows joined by /, or a diagram with one row a line",
            Quoted(text)
        )));
    }
    let line = epd::Line::split(text)?;
    let (dialect, mut fields) = (Dialect::of(line.position), line.position.split_whitespace());
    let rows = dialect.rows(fields.next().unwrap_or_default());
    let locate = |number: usize, row: &str, problem: String| {
        Error::notation(format!("row {number} from the top ({}) {problem}", Quoted(row)))
    };
    let rows = (1..).zip(rows.split('/'));
    let rows =
        rows.map(|(number, row)| expand(row).map_err(|problem| locate(number, row, problem)));
    Ok(Sketch {
        rows: rows.collect::<Result<_, _>>()?,
        side: fields.next(),
        numbers: dialect.counters(fields),
        stated_counters: (line.field("hmvc"), line.field("fmvn")),
        dialect,
        ..Sketch::default()
    })
}

/// Spells out the runs of vacant cells in a row.
fn expand(mut row: &str) -> Result<String, String> {
    let mut symbols = String::new();
    while let Some(next) = row.chars().next() {
        let digits = row.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            let run = row[..digits].parse().ok().filter(|run| (1..=LONGEST_RUN).contains(run));
            let impossible = || format!("has a run of {} vacant cells", Quoted(&row[..digits]));
            symbols.extend(std::iter::repeat_n('.', run.ok_or_else(impossible)?));
        } else if SYMBOLS.contains(next.to_ascii_lowercase()) {
            symbols.push(next.to_ascii_lowercase());
        } else {
            return Err(format!("has {next:?}, which is not a stone, a hole or a number"));
        }
        row = &row[digits.max(1)..];
    }
    Ok(symbols)
}

/// Whether a line begins with what has the look of position text, valid or not.
pub fn looks_like_position(line: &str) -> bool {
    let rows = line.split([' ', '\t', ';', '|']).next().unwrap_or_default();
    let is_board = rows.chars().all(|c| c.is_ascii_digit() || "-/.*[]xobwprXOBWP".contains(c))
        && rows.contains(|c: char| c.is_ascii_alphanumeric());
    // A date has two slashes, as do few boards, and those have a side to move or stones.
    match rows.matches('/').count() {
        0 => line.eq_ignore_ascii_case("startpos"),
        1 | 2 => is_board && line.parse::<Position>().is_ok(),
        _ => is_board,
    }
}
