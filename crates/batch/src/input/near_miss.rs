//! Names that were probably meant for a field. Ignoring one would analyse another position.

use sixfold_rules::formats::looks_like_position;

use super::columns::Keep;
use super::fields::Field;
use super::lines::quoted;

/// Each field that changes the position, its name, and what else people call it.
const MEANINGS: [(Field, &str, &[&str]); 7] = [
    (Field::Position, "position", &["fen", "board", "pos", "epd", "diagram", "boardstate"]),
    (Field::Moves, "moves", &["move", "movetext", "movesplayed", "movehistory", "pgn"]),
    (Field::Game, "game", &["gametype", "gamename"]),
    (Field::Size, "size", &["boardsize"]),
    (Field::Penalty, "penalty", &["penalties", "grouppenalty"]),
    (Field::Turn, "turn", &[]),
    (Field::Layout, "layout", &[]),
];
const PREFIXES: [&str; 4] = ["starting", "start", "initial", "opening"];
const SUFFIXES: [&str; 6] = ["string", "str", "text", "list", "sequence", "before"];
/// A position under a name with one of these is where the moves lead, not where they begin.
const ENDS: [&str; 6] = ["final", "end", "last", "after", "result", "expected"];
const ADVICE: &str = "or, if it is something else, name it in --keep-columns=NAME";
const LONGEST_NAME: usize = 40;

/// The field that a name is close to, with its right name.
pub fn meant_by(name: &str) -> Option<(Field, &'static str)> {
    let letters = name.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_NAME);
    let whole = letters.collect::<String>().to_ascii_lowercase();
    let core = PREFIXES.iter().find_map(|prefix| whole.strip_prefix(prefix)).unwrap_or(&whole);
    let core = SUFFIXES.iter().find_map(|suffix| core.strip_suffix(suffix)).unwrap_or(core);
    let is_meant = |right: &str, others: &[&str]| {
        let is_other = |other: &&str| core == *other || core.strip_suffix('s') == Some(other);
        is_misspelt(core, right) || others.iter().any(is_other)
    };
    let found = MEANINGS.iter().find(|(_, right, others)| is_meant(right, others));
    found.map(|&(field, right, _)| (field, right))
}

/// In a short name one wrong letter makes another word, as `side` or `mover`, but a letter that is
/// dropped, doubled or out of place does not.
fn is_misspelt(name: &str, right: &str) -> bool {
    let has_its_letters = name.chars().all(|letter| right.contains(letter));
    let most_edits = if right.len() > 5 { 2 } else { usize::from(has_its_letters) };
    name.get(..1) == right.get(..1) && strsim::osa_distance(name, right) <= most_edits
}

/// Why a name cannot be ignored, if it is close to a field that `is_given` by no other.
pub fn objection(name: &str, is_given: impl Fn(Field) -> bool, keep: &Keep) -> Option<String> {
    let (_, right) = meant_by(name).filter(|&(field, _)| !is_given(field) && !keep.claims(name))?;
    Some(format!("has {} but no {right}: rename it {ADVICE}", quoted(name)))
}

/// Why a cell of the user's own cannot be ignored in a row that gives no position.
pub fn stray_position(name: &str, cell: &str, keep: &Keep) -> Option<String> {
    let is_an_end = || ENDS.iter().any(|end| name.to_ascii_lowercase().contains(end));
    (looks_like_position(cell) && !keep.claims(name) && !is_an_end())
        .then(|| format!("has a position under {}: call that position {ADVICE}", quoted(name)))
}
