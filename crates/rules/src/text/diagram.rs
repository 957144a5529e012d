//! Reading a diagram: one row a line, among rulers, labels and prose.

use super::sketch::{SYMBOLS, Sketch};
use super::{caption, family_of_side};
use crate::error::Quoted;
use crate::{Error, Family, Game};

/// A line's number, from 1, and its text.
type Line<'a> = (usize, &'a str);

pub(super) fn read<'a>(lines: &[Line<'a>]) -> Result<Sketch<'a>, Error> {
    let (prose, drawn): (Vec<Line>, Vec<Line>) = lines.iter().partition(|(_, line)| is_prose(line));
    let rows: Vec<Line> = drawn.into_iter().filter(|(_, line)| !is_ruler(line)).collect();
    if rows.is_empty() {
        return Err(Error::notation(
            "no board found: a diagram has one row a line, with . for a vacant cell",
        ));
    }
    let mut sketch = Sketch::default();
    for (number, row) in strip_labels(&rows)? {
        sketch.rows.push(symbols(number, row)?);
        sketch.lines.push(number);
    }
    read_captions(&prose, &mut sketch)?;
    Ok(sketch)
}

/// Prose has a word that no run of stones spells, even behind a row's label. A row that is wrongly
/// taken for prose is never lost silently, since the remaining rows then fit no board.
fn is_prose(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words
        .any(|word| word.chars().count() > 2 && word.chars().filter(|&c| !is_symbol(c)).count() > 1)
}

fn is_symbol(c: char) -> bool {
    SYMBOLS.contains(c.to_ascii_lowercase())
}

fn is_ruler_mark(c: char) -> bool {
    c.is_ascii_digit() || c.is_whitespace() || "/\\|".contains(c)
}

/// Numbers and slashes, or the letters of a square board's columns.
fn is_ruler(line: &str) -> bool {
    let letters = || line.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase());
    let count = letters().count();
    line.chars().all(is_ruler_mark) || (count > 1 && letters().eq(('a'..='z').take(count)))
}

/// Removes row labels: letters from `a` downwards, or numbers that count down to 1.
fn strip_labels<'a>(rows: &[Line<'a>]) -> Result<Vec<Line<'a>>, Error> {
    let first = rows[0].1;
    let (lettered, numbered) =
        (first.starts_with(['a', 'A']), first.starts_with(|c: char| c.is_ascii_digit()));
    if !lettered && !numbered {
        return Ok(rows.to_vec());
    }
    let strip = |(index, &(number, row)): (usize, &Line<'a>)| {
        let label = match ('a'..='z').nth(index) {
            Some(letter) if lettered => letter.to_string(),
            _ => (rows.len() - index).to_string(),
        };
        match row.split_at_checked(label.len()) {
            Some((found, rest)) if found.eq_ignore_ascii_case(&label) => {
                Ok((number, rest.strip_prefix(['-', ':']).unwrap_or(rest)))
            }
            _ => Err(Error::notation(format!(
                "line {number} should begin with the row label {label}: label every row in order, or none"
            ))),
        }
    };
    rows.iter().enumerate().map(strip).collect()
}

fn symbols(number: usize, row: &str) -> Result<String, Error> {
    let cells =
        row.trim_end_matches(is_ruler_mark).chars().filter(|&c| !c.is_whitespace() && c != '|');
    let check = |c: char| {
        is_symbol(c).then_some(c.to_ascii_lowercase()).ok_or_else(|| {
            let hint = if row.contains('/') && c.is_ascii_digit() {
                " (position text goes on one line, and only one position is read)"
            } else {
                ""
            };
            Error::notation(format!(
                "line {number} has {c:?}, which is not a stone, a hole or a dot{hint}"
            ))
        })
    };
    cells.map(check).collect()
}

fn read_captions<'a>(prose: &[Line<'a>], sketch: &mut Sketch<'a>) -> Result<(), Error> {
    let meaning = |name: &str| match family_of_side(name) {
        Some(Family::Flip) => Game::Hexxagon.side(name),
        _ => Game::Hexsymple.side(name),
    };
    for &(number, line) in prose {
        let said = caption::read(line);
        if let Some(side) = said.side
            && let Some(earlier) = sketch.side.replace(side)
            && meaning(earlier) != meaning(side)
        {
            return Err(contradiction(number, &format!("that {side} is to move"), earlier));
        }
        let numbers = [
            ("the penalty", said.penalty, &mut sketch.stated_penalty),
            ("the count of plies", said.quiet_plies, &mut sketch.stated_counters.0),
            ("the move number", said.move_number, &mut sketch.stated_counters.1),
        ];
        for (what, value, field) in numbers {
            if let Some(value) = value
                && let Some(earlier) = field.replace(value).filter(|&earlier| earlier != value)
            {
                return Err(contradiction(
                    number,
                    &format!("that {what} is {}", Quoted(value)),
                    Quoted(earlier),
                ));
            }
        }
    }
    Ok(())
}

fn contradiction(line: usize, claim: &str, earlier: impl std::fmt::Display) -> Error {
    Error::notation(format!("line {line} says {claim}, but an earlier line says {earlier}"))
}
