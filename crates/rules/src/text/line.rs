//! Position text: rows joined by `/`, then the side to move and its numbers.

use std::fmt::{self, Write};

use super::sketch::{SYMBOLS, Sketch};
use crate::error::Quoted;
use crate::formats::dialect::Dialect;
use crate::formats::epd;
use crate::{Content, Error, Position};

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

pub(crate) fn write_line(position: &Position, out: &mut impl Write) -> fmt::Result {
    for row in 0..position.shape().rows() {
        if row > 0 {
            out.write_char('/')?;
        }
        write_row(position, row, out)?;
    }
    write!(out, " {}", position.game().letter(position.turn()))?;
    match position {
        Position::Flip(flip) => write!(out, " {} {}", flip.quiet_plies(), flip.move_number()),
        Position::Grow(grow) => write!(out, " {}", grow.penalty()),
    }
}

fn write_row(position: &Position, row: usize, out: &mut impl Write) -> fmt::Result {
    let is_vacant = |cell: &_| position.content(*cell) == Content::Vacant;
    let mut cells = position.shape().row(row).peekable();
    while let Some(cell) = cells.next() {
        if is_vacant(&cell) {
            write!(out, "{}", 1 + std::iter::from_fn(|| cells.next_if(is_vacant)).count())?;
        } else {
            out.write_char(position.symbol(cell))?;
        }
    }
    Ok(())
}
