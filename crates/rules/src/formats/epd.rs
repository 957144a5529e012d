//! Position text with more behind it: EPD's operations, or a training line's score and result.

use crate::Error;
use crate::error::Quoted;
use crate::movetext::prose;
use crate::movetext::token::parse_result;

/// The operations of the EPD standard, but for those with a digit. None of them moves a stone.
const OPCODES: &str = "acd acn acs am bm ce dm draw_accept draw_claim draw_offer draw_reject eco \
    fmvn hmvc id nic noop pm pv rc resign sm tcgs tcri tcsi";

/// One line, taken apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<'a> {
    /// The position text.
    pub position: &'a str,
    /// Each operation's name and value, without quotes. A training line has `score` and `result`.
    pub fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Line<'a> {
    /// Reads `FEN`, `FEN; D1 16; D2 256`, `BOARD SIDE hmvc 1; id "name";` or `FEN | 112 | 1.0`.
    /// The position text is not checked.
    pub fn split(line: &'a str) -> Result<Self, Error> {
        let (position, rest) = line.split_at(end_of_position(line));
        let fields = match rest.strip_prefix('|') {
            Some(labels) => training_labels(labels)?,
            None => operations(rest)?,
        };
        Ok(Self { position: position.trim_end(), fields })
    }

    /// The value of the operation with this name.
    pub fn field(&self, name: &str) -> Option<&'a str> {
        let found = self.fields.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(_, value)| value)
    }
}

/// At a separator, or at a word after the side to move.
fn end_of_position(line: &str) -> usize {
    let text = line.split([';', '|']).next().unwrap_or_default();
    let (mut end, mut words) = (0, 0);
    for piece in text.split_inclusive(char::is_whitespace) {
        if words >= 2 && piece.starts_with(char::is_alphabetic) {
            break;
        }
        words += usize::from(!piece.trim().is_empty());
        end += piece.len();
    }
    end
}

fn training_labels(text: &str) -> Result<Vec<(&str, &str)>, Error> {
    let labels = text.split_once('|').map(|(score, result)| [score.trim(), result.trim()]);
    let is_label = |label: &&str| label.parse::<f64>().is_ok() || parse_result(label).is_some();
    match labels.filter(|labels| labels.iter().all(is_label)) {
        Some([score, result]) => Ok(vec![("score", score), ("result", result)]),
        None => Err(Error::notation(format!(
            "unexpected {} after the position: a training line is FEN | score | result",
            Quoted(text.trim())
        ))),
    }
}

fn operations(text: &str) -> Result<Vec<(&str, &str)>, Error> {
    let mut is_quoted = false;
    let pieces = text.split(move |c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    });
    let pieces = pieces.map(str::trim).filter(|piece| !piece.is_empty());
    pieces.map(|piece| operation(piece, text.contains(';'))).collect()
}

/// Programs may have operations of their own. What could instead be a move that was meant to be
/// played, or the side to move, is never passed over.
fn operation(text: &str, is_punctuated: bool) -> Result<(&str, &str), Error> {
    let (name, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let value = value.trim();
    let is_known = match name.to_ascii_lowercase().as_bytes() {
        // These read like cells, and their values tell them from a list of moves.
        [b'd', b'0'..=b'9', ..] => value.parse::<u128>().is_ok(),
        [b'c' | b'v', b'0'..=b'9'] => value.starts_with('"'),
        _ if OPCODES.split(' ').any(|known| known.eq_ignore_ascii_case(name)) => true,
        _ => is_punctuated && is_private(name, value),
    };
    is_known.then(|| (name, value.trim_matches('"'))).ok_or_else(|| {
        let word = Quoted(name);
        Error::notation(format!("unexpected {word} after the position: it is no EPD operation"))
    })
}

fn is_private(name: &str, value: &str) -> bool {
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_number = value.parse::<f64>().is_ok() || parse_result(value).is_some();
    let is_quoted = value.len() > 1 && value.starts_with('"') && value.ends_with('"');
    let has_move = value.trim_matches('"').split_whitespace().chain([name]).any(prose::is_move);
    is_name && (is_number || is_quoted) && !has_move
}
