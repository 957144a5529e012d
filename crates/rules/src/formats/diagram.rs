//! Reading a diagram: one row a line, among rulers, labels and prose.

use super::caption;
use super::sketch::{SYMBOLS, Sketch, family_of_side};
use crate::error::Quoted;
use crate::text::Line;
use crate::{Error, Family, Game};

pub(super) fn read<'a>(lines: &[Line<'a>]) -> Result<Sketch<'a>, Error> {
    let (prose, mut rows): (Vec<Line>, Vec<Line>) =
        lines.iter().partition(|(_, line)| is_prose(line));
    // Between walls, dashes alone are the top or the bottom. Elsewhere they are a row of holes.
    let has_walls = rows.iter().any(|(_, row)| row.matches('|').count() > 1);
    rows.retain(|(_, line)| is_row(line) && !(has_walls && line.chars().all(|c| c == '-')));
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
    if may_mean_vacant_by_dashes(&rows, &sketch) {
        return Err(Error::notation(
            "the board has no dot, so - could be a hole or a vacant cell: draw vacant cells as dots, or end libataxx's board with its line \"Turn: Black\" or \"Turn: White\"",
        ));
    }
    Ok(sketch)
}

/// Without a vacant cell the game is over, which is seldom what somebody wants to look at. Every
/// board that Sixfold prints states its counters.
fn may_mean_vacant_by_dashes(rows: &[Line], sketch: &Sketch) -> bool {
    let count = |symbols: &[char]| sketch.rows.iter().flat_map(|row| row.matches(symbols)).count();
    let is_bare = sketch.side.is_none() && rows.iter().any(|(_, row)| !row.contains(' '));
    let most_holes = if is_bare { 0 } else { count(&['x', 'o', 'w', 'b']) };
    count(&['.']) == 0 && count(&['-']) > most_holes && sketch.stated_counters.0.is_none()
}

pub(super) fn is_row(line: &str) -> bool {
    !is_prose(line) && !is_ruler(line) && !is_frame(line)
}

/// The top or bottom of a frame, a line between its rows, an underline or a code fence.
fn is_frame(line: &str) -> bool {
    line.contains(['+', '=', '`']) && line.chars().all(|c| "+=`-| ".contains(c))
}

/// Prose has a word that no run of stones spells, even behind a row's label. A row that is wrongly
/// taken for prose is never lost silently, since the remaining rows then fit no board.
pub(super) fn is_prose(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words
        .any(|word| word.chars().count() > 2 && word.chars().filter(|&c| !is_symbol(c)).count() > 1)
}

fn is_symbol(c: char) -> bool {
    SYMBOLS.contains(c.to_ascii_lowercase())
}

fn is_ruler_mark(c: char) -> bool {
    c.is_ascii_digit() || c.is_whitespace() || "/\\".contains(c) || is_wall(c)
}

/// A bar, or one of Unicode's characters for drawing boxes.
fn is_wall(c: char) -> bool {
    matches!(c, '|' | '\u{2500}'..='\u{257f}')
}

/// Numbers and slashes, or the letters of a square board's columns.
fn is_ruler(line: &str) -> bool {
    let letters = || line.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase());
    let count = letters().count();
    line.chars().all(is_ruler_mark) || (count > 1 && letters().eq(('a'..='z').take(count)))
}

/// Removes row labels: letters from `a` at the top or at the bottom, or numbers that end in 1.
fn strip_labels<'a>(rows: &[Line<'a>]) -> Result<Vec<Line<'a>>, Error> {
    let [downwards, upwards] = [0, rows.len() - 1].map(|end| rows[end].1.starts_with(['a', 'A']));
    if !downwards && !upwards && !rows[0].1.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(rows.to_vec());
    }
    let strip = |(index, &(number, row)): (usize, &Line<'a>)| {
        let from_bottom = rows.len() - 1 - index;
        let label = match ('a'..='z').nth(if downwards { index } else { from_bottom }) {
            Some(letter) if downwards || upwards => letter.to_string(),
            _ => (from_bottom + 1).to_string(),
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
        row.trim_end_matches(is_ruler_mark).chars().filter(|&c| !c.is_whitespace() && !is_wall(c));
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

pub(super) fn read_captions<'a>(prose: &[Line<'a>], sketch: &mut Sketch<'a>) -> Result<(), Error> {
    let (dialect, is_flip) =
        (sketch.dialect, sketch.rows.iter().any(|row| row.contains(['x', 'o'])));
    let meaning = |name| match (dialect.side(name), family_of_side(dialect.side(name))) {
        (name, family) if is_flip || family == Some(Family::Flip) => Game::Ataxx.side(name),
        (name, _) => Game::Hexsymple.side(name),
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
