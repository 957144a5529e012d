//! What has been proven about the first moves.

use sixfold_rules::flip::Geometry;

use crate::flip::margin_bounds::MarginBounds;
use crate::flip::root::Root;
use crate::flip::score::Score;

impl<G: Geometry> Root<G> {
    /// What is known of the best move from this line on.
    pub fn known_from(&self, line: usize) -> MarginBounds {
        let known = self.candidates[line..].iter().map(|candidate| candidate.known);
        known.fold(self.candidates[line].known, MarginBounds::or)
    }

    /// Whether each line has a proven [`MarginBounds::result`] or [`MarginBounds::margin`], which no later move
    /// can better.
    pub fn has_proven(&self, fact: fn(MarginBounds) -> Option<i32>) -> bool {
        (0..self.lines).all(|line| {
            let own = fact(self.candidates[line].known);
            own.is_some() && own == fact(self.known_from(line))
        })
    }

    /// The margin that the main search saw at the end of a line.
    pub fn suspicion(&self, line: usize) -> Option<i32> {
        let candidate = &self.candidates[line];
        let end = || candidate.line().fold(self.board, |board, action| board.after(action));
        let score = candidate.score?;
        score.margin().or_else(|| (score == Score::DRAW && end().ending().is_some()).then_some(0))
    }
}
