//! Handing a position's text to the reader of its format.

use super::line::looks_like_position;
use super::{Format, Sketch, diagram, libataxx, line, sensei};
use crate::Error;
use crate::text::{Line, lines, trim};

/// The longest position text or diagram that is read. The largest board's diagram takes 2 KiB.
pub const MAX_POSITION_BYTES: usize = 64 * 1024;

/// Reads position text or a diagram; nothing if the text is blank.
pub(crate) fn read_sketch(text: &str) -> Result<Option<Sketch<'_>>, Error> {
    if text.len() > MAX_POSITION_BYTES {
        let message = format!("a position takes at most {MAX_POSITION_BYTES} bytes");
        return Err(Error::notation(message));
    }
    match Format::of_position(text)? {
        _ if trim(text).is_empty() => return Ok(None),
        Format::Position | Format::Positions | Format::Pgn => read_usual(text),
        Format::Libataxx => libataxx::read(text),
        Format::Sensei => sensei::read(text),
        Format::AbstractPlay => Err(Error::notation("it is a game record, not a position")),
    }
    .map(Some)
}

fn read_usual(text: &str) -> Result<Sketch<'_>, Error> {
    let lines = lines(text).map(|(number, line)| (number, trim(line)));
    let lines: Vec<Line> =
        lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).collect();
    if let [(_, only)] = lines[..] {
        return line::read(only);
    }
    let (positions, others): (Vec<Line>, Vec<Line>) =
        lines.iter().partition(|(_, line)| looks_like_position(line));
    match positions[..] {
        [(_, only)] if !others.iter().any(|(_, line)| diagram::is_row(line)) => {
            let mut sketch = line::read(only)?;
            diagram::read_captions(&others, &mut sketch).map(|()| sketch)
        }
        [_, (second, _), ..] => Err(Error::notation(format!(
            "line {second} has a second position, and only one position is read here: batch takes many"
        ))),
        _ => diagram::read(&lines),
    }
}
