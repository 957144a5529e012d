//! The small choices that make up a turn.

use sixfold_rules::Move;

use super::grid::{SPOTS, Spot};

/// The kinds of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A stone starts a new group.
    Place,
    /// The groups grow.
    Grow,
    /// Black grows and then places.
    Balance,
}

impl Kind {
    pub(super) const ALL: [Self; 3] = [Self::Place, Self::Grow, Self::Balance];

    pub(super) fn of(turn: &Move) -> Self {
        match turn {
            Move::Place(_) => Self::Place,
            Move::Balance { .. } => Self::Balance,
            _ => Self::Grow,
        }
    }
}

/// One option of one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The turn is of this kind.
    Kind(Kind),
    /// A group grows here.
    Growth(Spot),
    /// A new group starts here.
    Placement(Spot),
}

impl Action {
    pub(super) const COUNT: usize = 2 * SPOTS + Kind::ALL.len();

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        match self {
            Self::Growth(spot) => spot.index(),
            Self::Placement(spot) => SPOTS + spot.index(),
            Self::Kind(kind) => 2 * SPOTS + kind as usize,
        }
    }

    /// The cell on which it puts a stone.
    #[inline(always)]
    pub fn spot(self) -> Option<Spot> {
        match self {
            Self::Kind(_) => None,
            Self::Growth(spot) | Self::Placement(spot) => Some(spot),
        }
    }
}
