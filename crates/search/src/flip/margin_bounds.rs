//! What is certain about the end of a game.

use sixfold_rules::flip::{Board, Geometry};

use super::score::{Score, final_margin};

/// Bounds on the final margin after a first move, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarginBounds {
    pub at_least: i32,
    pub at_most: i32,
}

impl MarginBounds {
    /// What needs no search, given the board after the move.
    pub fn at_sight<G: Geometry>(after: &Board<G>) -> Self {
        let cells = (G::CELLS ^ after.holes()).len() as i32;
        let anything = Self { at_least: -cells, at_most: cells };
        final_margin(after).map_or(anything, |margin| Self::exactly(-margin))
    }

    pub fn exactly(margin: i32) -> Self {
        Self { at_least: margin, at_most: margin }
    }

    /// All the margins that give the same result as this one.
    pub fn result_of(margin: i32) -> Self {
        match margin {
            ..0 => Self { at_least: i32::MIN, at_most: -1 },
            0 => Self::exactly(0),
            1.. => Self { at_least: 1, at_most: i32::MAX },
        }
    }

    /// The sign of the margin, if it is certain.
    pub fn result(self) -> Option<i32> {
        Some(self.at_least.signum()).filter(|&sign| sign == self.at_most.signum())
    }

    pub fn margin(self) -> Option<i32> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }

    pub fn wins(self) -> bool {
        self.at_least > 0
    }

    /// The nearest score that a proven result allows.
    pub fn correct(self, score: Score) -> Score {
        let Some(sign) = self.result() else { return score };
        let margin = score.margin().unwrap_or(sign).clamp(self.at_least, self.at_most);
        if score.margin() == Some(margin) { score } else { Score::of_margin(margin, 1) }
    }

    /// What is known of a choice between two moves.
    pub fn or(self, other: Self) -> Self {
        Self {
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.max(other.at_most),
        }
    }
}
