//! A record's tags, and the few among them that have a meaning.

use super::{MAX_TAGS, Record};
use crate::error::Quoted;
use crate::movetext::token::{Stop, is_name_character, parse_result};
use crate::{Error, Family, Game, Outcome, Side};

/// A tag that does not describe the start.
pub(super) struct Tag {
    pub line: usize,
    pub name: String,
    pub value: String,
}

/// The tags that describe the start. They are always written from [`Record::start`].
pub(super) const START_TAGS: [&str; 4] = ["Variant", "FEN", "Blocked", "Balance"];

/// PGN's Seven Tag Roster, each with its value for "unknown". Every written game has them.
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

impl Record {
    /// Names and values in order. What `Variant`, `FEN`, `Blocked` and `Balance` say is in
    /// [`start`](Self::start) instead.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// Adds or replaces a tag. Those that describe the start are refused, but for `SetUp`, which
    /// says nothing and is dropped.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let refuse = |problem: &str| Error::notation(format!("the tag {} {problem}", Quoted(name)));
        if name.is_empty() || !name.chars().all(is_name_character) {
            return Err(refuse("needs a name of letters, digits and underscores"));
        }
        if START_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            return Err(refuse("is written from the start position"));
        }
        if name.eq_ignore_ascii_case("Result") && !is_result_value(value) {
            return Err(refuse(&format!("must be 1-0, 0-1, 1/2-1/2 or *, not {}", Quoted(value))));
        }
        if name.eq_ignore_ascii_case("SetUp") {
            return Ok(());
        }
        let counts = |name: &str| !is_in_roster(name);
        let counted = self.tags.iter().filter(|(name, _)| counts(name)).count();
        if counted >= MAX_TAGS && counts(name) && self.tag(name).is_none() {
            return Err(Error::notation(format!("a game has at most {MAX_TAGS} tags")));
        }
        self.put_tag(name, value);
        Ok(())
    }

    /// A player's name. PGN calls `x` Black, although it moves first.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.tag(colour(self.start.game(), side)).filter(|name| !matches!(*name, "" | "?"))
    }

    /// Names a player.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.put_tag(colour(self.start.game(), side), name);
    }

    /// The result that the record states or, failing that, the one on the board.
    pub fn outcome(&self) -> Option<Outcome> {
        self.stated_outcome().or_else(|| self.end.outcome())
    }

    /// States the result, for a game that did not end on the board.
    pub fn set_outcome(&mut self, outcome: Outcome) {
        self.put_tag("Result", result_text(Some(outcome)));
    }

    /// Ends the game with a side's resignation.
    pub fn resign(&mut self, loser: Side) {
        self.set_outcome(Outcome::Win(!loser));
        self.put_tag("Termination", Stop::Resign.termination());
    }

    pub(super) fn stated_outcome(&self) -> Option<Outcome> {
        self.tag("Result").and_then(parse_result).flatten()
    }

    pub(super) fn put_tag(&mut self, name: &str, value: &str) {
        let value = value.replace(char::is_control, " ");
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name.to_owned(), value)),
        }
    }
}

pub(super) fn is_in_roster(name: &str) -> bool {
    ROSTER.iter().any(|(known, _)| known.eq_ignore_ascii_case(name))
}

/// The tag that names a side's player.
pub(super) fn colour(game: Game, side: Side) -> &'static str {
    match game.family() {
        Family::Flip => ["Black", "White"][side.index()],
        Family::Grow => ["White", "Black"][side.index()],
    }
}

fn is_result_value(value: &str) -> bool {
    matches!(value, "" | "?") || parse_result(value).is_some()
}

pub(super) fn result_text(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Side::First)) => "1-0",
        Some(Outcome::Win(Side::Second)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}
