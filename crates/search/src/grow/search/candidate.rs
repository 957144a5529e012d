//! A turn that the search may return.

use sixfold_rules::Move;
use sixfold_rules::grow::Position;

use crate::Request;
use crate::grow::grid::{Grid, Spot};

/// A legal first turn.
#[derive(Clone)]
pub struct Candidate {
    pub turn: Move,
    pub stones: Vec<Spot>,
}

impl Candidate {
    pub fn new(position: &Position, turn: Move) -> Self {
        Self { stones: Grid::of(position.shape()).find(turn.targets()), turn }
    }

    /// The turns that the request leaves no choice about, if it does: `only`, or a placed stone.
    pub fn prescribed(position: &Position, request: &Request) -> Vec<Self> {
        let pending = position.resume_turn(&request.pending).ok();
        let ended =
            pending.filter(|turn| turn.playable().is_empty()).and_then(|turn| turn.to_move());
        let turns = ended.map_or_else(|| request.only.clone(), |turn| vec![turn]);
        let admitted = turns.into_iter().filter(|turn| request.admits(turn));
        admitted.map(|turn| Self::new(position, turn)).collect()
    }
}
