//! Diagrams in the style of Sensei's Library, whose every line begins with `$$`.

use super::diagram::read_captions;
use super::sketch::Sketch;
use crate::Error;
use crate::text::{self, Line, trim};

/// Plain, and marked with a circle, a square, a triangle or a cross.
const BLACK: &str = "XB#YZ";
const WHITE: &str = "OW@QP";
const VACANT: &str = ".,CSTM";

pub(super) fn recognises(text: &str) -> bool {
    text::lines(text).filter(|(_, line)| trim(line).starts_with("$$")).nth(1).is_some()
}

pub(super) fn read(text: &str) -> Result<Sketch<'_>, Error> {
    let (mut prose, mut drawn): (Vec<Line>, Vec<Line>) = Default::default();
    for (number, line) in text::lines(text) {
        match trim(line).strip_prefix("$$") {
            Some(rest) => drawn.push((number, rest)),
            None => prose.push((number, line)),
        }
    }
    let mut sketch = Sketch::default();
    if drawn.first().is_some_and(|(_, line)| !is_edge(line)) {
        let title = drawn.remove(0);
        sketch.side = mover(title.1);
        prose.push(title);
    }
    // Links and arrows have lines of their own.
    drawn.retain(|(_, line)| !trim(line).is_empty() && !trim(line).starts_with(['[', '{']));
    for &(number, row) in inside_edges(&drawn)? {
        sketch.rows.push(symbols(number, row)?);
        sketch.lines.push(number);
    }
    read_captions(&prose, &mut sketch)?;
    sketch.side.get_or_insert("Black");
    Ok(sketch)
}

/// The side's letter follows `$$` at once, before such options as in `Wc19m41`. One that has been
/// set apart or typed small still counts if it is no word of the title.
fn mover(title: &str) -> Option<&'static str> {
    let word = title.split_whitespace().next()?;
    let is_options = word.chars().skip(1).all(|c| c.is_ascii_digit() || "cm".contains(c));
    let is_given = |letter| {
        title.starts_with(letter) || (is_options && word.to_ascii_uppercase().starts_with(letter))
    };
    [('W', "White"), ('B', "Black")]
        .into_iter()
        .find(|&(letter, _)| is_given(letter))
        .map(|it| it.1)
}

fn is_edge(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| "-+|".contains(c) || c.is_whitespace())
}

/// A diagram without all four edges shows only a part of its board.
fn inside_edges<'a, 'b>(drawn: &'b [Line<'a>]) -> Result<&'b [Line<'a>], Error> {
    let is_walled = |row: &str| trim(row).starts_with('|') && trim(row).ends_with('|');
    match drawn {
        [(_, top), rows @ .., (_, bottom)] if is_edge(top) && is_edge(bottom) => {
            match rows.iter().find(|(_, row)| is_edge(row) || !is_walled(row)) {
                None if !rows.is_empty() => Ok(rows),
                None => Err(Error::notation("the diagram has no rows")),
                Some((number, _)) => Err(Error::notation(format!(
                    "line {number} is not a row with | at both ends: one whole board is read"
                ))),
            }
        }
        _ => {
            Err(Error::notation("the diagram lacks its top or bottom edge: a whole board is read"))
        }
    }
}

fn symbols(number: usize, row: &str) -> Result<String, Error> {
    let symbol = |c: char| {
        let problem = match c {
            _ if BLACK.contains(c) => return Ok('b'),
            _ if WHITE.contains(c) => return Ok('w'),
            'x' | 'o' => "which could be a stone or a label: stones are X and O",
            _ if VACANT.contains(c) || c.is_ascii_lowercase() => return Ok('.'),
            '0'..='9' => "a numbered stone, which leaves the turn open: draw it as X or O",
            _ => "which is not a stone or a vacant point",
        };
        Err(Error::notation(format!("line {number} has {c:?}, {problem}")))
    };
    row.chars().filter(|&c| !c.is_whitespace() && c != '|').map(symbol).collect()
}
