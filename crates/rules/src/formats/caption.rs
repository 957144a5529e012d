//! Reading the line beside a diagram that says who is to move.

use super::sketch::family_of_side;

/// What one line of prose says about the position.
pub(super) struct Statement<'a> {
    pub side: Option<&'a str>,
    pub penalty: Option<&'a str>,
    pub quiet_plies: Option<&'a str>,
    pub move_number: Option<&'a str>,
}

/// Prose often speaks of other moves and plies, so the counters are read only beside the side.
pub(super) fn read(line: &str) -> Statement<'_> {
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is =
        |word: &str, known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(word));
    let pairs = || words.windows(2).map(|pair| (pair[0], pair[1]));
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let to = pairs().position(|(to, verb)| is(to, &["to"]) && is(verb, &["move", "play"]));
    // The verb of "x to move, 3 plies since a clone" labels no number.
    let after = |label| {
        let labelled = pairs().enumerate().filter(|&(at, _)| Some(at) != to.map(|to| to + 1));
        labelled
            .map(|(_, pair)| pair)
            .find_map(|(name, number)| (is(name, &[label]) && is_number(number)).then_some(number))
    };

    let side = to.and_then(|to| words[..to].iter().copied().rfind(|word| !is(word, &["is"])));
    let labelled = || matches!(words[..], [label, _] if is(label, &["turn"])).then(|| words[1]);
    let side = side.or_else(labelled).filter(|side| family_of_side(side).is_some());
    let quiet = pairs().find(|&(number, name)| is_number(number) && is(name, &["ply", "plies"]));
    Statement {
        side,
        penalty: after("penalty"),
        quiet_plies: side.and(quiet).map(|(number, _)| number),
        move_number: side.and(after("move")),
    }
}
