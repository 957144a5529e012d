//! The line beside a diagram that says who is to move.

use super::family_of_side;
use crate::Position;

pub(crate) fn caption(position: &Position) -> String {
    let side = position.game().side_name(position.turn());
    match position {
        Position::Flip(flip) => {
            let (quiet, number) = (flip.quiet_plies(), flip.move_number());
            let plies = if quiet == 1 { "ply" } else { "plies" };
            format!("{side} to move, {quiet} {plies} since a clone, move {number}")
        }
        Position::Grow(grow) => format!("{side} to move, penalty {}", grow.penalty()),
    }
}

/// The side and the numbers that follow it in position text, if `line` is a caption.
pub(super) fn read(line: &str) -> Option<(&str, Vec<&str>)> {
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is =
        |word: &str, known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(word));
    let to =
        words.windows(2).position(|pair| is(pair[0], &["to"]) && is(pair[1], &["move", "play"]))?;
    let side = words[..to].iter().rfind(|word| !is(word, &["is"]))?;
    family_of_side(side)?;

    let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let pairs = || words[to + 2..].windows(2);
    let after =
        |label| pairs().find(|pair| is(pair[0], &[label])).map(|pair| pair[1]).filter(is_number);
    let quiet = pairs().find(|pair| is(pair[1], &["ply", "plies"])).map(|pair| pair[0]);
    let numbers = match (after("penalty"), quiet.filter(is_number), after("move")) {
        (Some(penalty), ..) => vec![penalty],
        _ if family_of_side(side) == Some(crate::Family::Grow) => Vec::new(),
        (None, quiet, Some(number)) => vec![quiet.unwrap_or("0"), number],
        (None, quiet, None) => quiet.into_iter().collect(),
    };
    Some((side, numbers))
}
