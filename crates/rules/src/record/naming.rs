//! Whose cell names a record's moves have.

use super::Record;
use crate::notation::{ASSUMED_SIXFOLD, are_spelt_as_clones};
use crate::{Error, Game, Move, Notation, Position};

const FOUND_ABSTRACTPLAY: &str =
    "the moves are legal only in AbstractPlay's cell names, so they were read in those";
const KEPT_SIXFOLD: &str =
    "the moves were read in Sixfold's cell names, since the game is PGN as Sixfold writes it";

/// A reading, with what the user should know about its choice of names.
pub(super) type Noted = (Result<Record, Error>, Option<&'static str>);

/// What there is to go by.
pub(super) struct Evidence<'a> {
    pub start: &'a Position,
    pub words: &'a [&'a str],
    pub has_fen: bool,
    /// The user's choice.
    pub asked: Option<Notation>,
}

impl Evidence<'_> {
    /// Reads the moves in the notation that the user chose or their spelling shows.
    pub fn read(&self, read_as: impl Fn(Notation) -> Result<Record, Error>) -> Noted {
        let has = |mark| self.words.iter().any(|word| word.contains(mark));
        let is_hexxagon = self.start.game() == Game::Hexxagon;
        // Sixfold writes its own names whatever the option says, so it must read them back so.
        let is_own_pgn = self.has_fen && !has('^') && !has('-') && !self.words.is_empty();
        match self.asked {
            Some(asked) if asked.counts_from_the_bottom(self.start.shape()) && is_own_pgn => {
                (read_as(Notation::Sixfold), Some(KEPT_SIXFOLD))
            }
            Some(asked) => (read_as(asked), None),
            None if has('^') => (read_as(Notation::AbstractPlay), None),
            None if is_hexxagon && are_spelt_as_clones(self.words.iter().copied()) => {
                either(read_as(Notation::Sixfold), read_as(Notation::AbstractPlay))
            }
            None => (read_as(Notation::Sixfold), None),
        }
    }
}

fn either(ours: Result<Record, Error>, theirs: Result<Record, Error>) -> Noted {
    // That site never writes a jump with a dash.
    let has_jump =
        |game: &Record| game.nodes.iter().any(|node| matches!(node.chosen, Move::Jump { .. }));
    match (ours, theirs.ok().filter(|theirs| !has_jump(theirs))) {
        (Ok(ours), Some(theirs)) if ours != theirs => (Ok(ours), Some(ASSUMED_SIXFOLD)),
        (Err(_), Some(theirs)) => (Ok(theirs), Some(FOUND_ABSTRACTPLAY)),
        (ours, _) => (ours, None),
    }
}
