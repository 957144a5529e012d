//! The board that libataxx prints: `-` is a vacant cell, a space is a hole, and `Turn:` follows.

use super::diagram::is_prose;
use super::sketch::Sketch;
use crate::Error;
use crate::text::{self, Line, trim};

const SIZE: usize = 7;

pub(super) fn recognises(text: &str) -> bool {
    let drawn = || text::lines(text).filter(|(_, line)| is_drawn(line));
    let is_row = |line: &str| line.chars().all(|c| "xoXO-".contains(c) || c.is_whitespace());
    text::lines(text).any(|(_, line)| mover(line).is_some())
        && drawn().any(|(_, line)| !trim(line).is_empty() && is_row(line))
        && !drawn().any(|(_, line)| line.contains('.'))
}

fn is_drawn(line: &str) -> bool {
    !is_prose(line) && !trim(line).starts_with(['#', '`'])
}

/// The side that a `Turn:` line names.
fn mover(line: &str) -> Option<&'static str> {
    let (label, side) = trim(line).split_once(':')?;
    let sides = [("black", "x"), ("white", "o")];
    let found = sides.iter().find(|(name, _)| name.eq_ignore_ascii_case(side.trim()));
    found.filter(|_| label.eq_ignore_ascii_case("turn")).map(|&(_, letter)| letter)
}

pub(super) fn read(text: &str) -> Result<Sketch<'_>, Error> {
    let turns: Vec<Line> = text::lines(text).filter(|(_, line)| mover(line).is_some()).collect();
    let [(_, turn)] = turns[..] else {
        return Err(Error::notation("it holds several boards, and only one is read"));
    };
    // A board that was indented as a whole has its last line indented too.
    let margin = &turn[..turn.len() - turn.trim_start().len()];
    let drawn = text::lines(text).filter(|(_, line)| is_drawn(line));
    let mut rows: Vec<Line> =
        drawn.map(|(number, row)| (number, row.strip_prefix(margin).unwrap_or(row))).collect();
    // A blank line is a row of holes only if the board needs it.
    let filled = rows.iter().filter(|(_, row)| !trim(row).is_empty()).count();
    rows.retain(|(_, row)| !trim(row).is_empty() || (filled < SIZE && row.len() >= SIZE));

    let keeps_indents = rows.iter().any(|(_, row)| row.starts_with(' '));
    let mut sketch = Sketch { side: mover(turn), ..Sketch::default() };
    for (index, &(number, row)) in rows.iter().enumerate() {
        // Trimming a whole text takes the spaces before its first row, and no others.
        let has_its_left_end = row.starts_with(' ') || (keeps_indents && index > 0);
        sketch.rows.push(symbols(number, row, has_its_left_end)?);
        sketch.lines.push(number);
    }
    Ok(sketch)
}

/// Editors drop the spaces at the end of a line. They can be put back if the left end is whole.
fn symbols(number: usize, row: &str, has_its_left_end: bool) -> Result<String, Error> {
    let refuse = |problem: &str| {
        Err(Error::notation(format!(
            "line {number} {problem}. A row of libataxx's board is {SIZE} characters: x, o, - for a vacant cell or a space for a hole"
        )))
    };
    let row = row.replace('\u{a0}', " ").to_ascii_lowercase();
    let cells = row.trim_end();
    if cells.len() > SIZE || !cells.chars().all(|c| "xo- ".contains(c)) {
        return refuse("is not such a row as goes with \"Turn:\"");
    }
    if row.len() < SIZE && !has_its_left_end {
        return refuse("is short, as if spaces had been trimmed from one of its ends");
    }
    Ok(format!("{cells:SIZE$}").replace('-', ".").replace(' ', "-"))
}
