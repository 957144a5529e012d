//! What the network says about a position.

use crate::grow::action::Action;
use crate::grow::board::{Board, Worth, sign};
use crate::grow::grid::Spot;

/// The network's numbers for one vacant cell, from the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outputs {
    /// The binary logarithm of the odds of growing here.
    pub growth: f32,
    /// The same for starting a group here.
    pub placement: f32,
    /// From -1 if the opponent will own the cell, to 1 if the mover will.
    pub ownership: f32,
    /// The penalties that its stone will win: by joining our groups, or as a new one of theirs.
    pub penalties: f32,
}

impl From<[f32; 4]> for Outputs {
    fn from([growth, placement, ownership, penalties]: [f32; 4]) -> Self {
        Self { growth, placement, ownership, penalties }
    }
}

impl From<Outputs> for [f32; 4] {
    fn from(Outputs { growth, placement, ownership, penalties }: Outputs) -> Self {
        [growth, placement, ownership, penalties]
    }
}

/// The policy and the value for one board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prediction {
    /// The binary logarithm of the odds of each [`Kind`](crate::grow::Kind) of turn.
    pub kinds: [f32; 3],
    /// By spot. Stale where a stone is.
    cells: Vec<Outputs>,
}

impl Prediction {
    /// Takes the outputs for each of a board's vacant cells.
    #[inline(always)]
    pub fn set_cells(&mut self, board: &Board, outputs: impl IntoIterator<Item = Outputs>) {
        self.cells.resize(board.spots().len(), Outputs::default());
        for (spot, outputs) in board.vacant().iter().zip(outputs) {
            self.cells[spot.index()] = outputs;
        }
    }

    /// The outputs for a vacant cell.
    #[inline(always)]
    pub fn at(&self, spot: Spot) -> Outputs {
        self.cells[spot.index()]
    }

    /// The policy: the binary logarithm of an action's odds.
    #[inline(always)]
    pub fn logit(&self, action: Action) -> f32 {
        match action {
            Action::Kind(kind) => self.kinds[kind as usize],
            Action::Growth(spot) => self.at(spot).growth,
            Action::Placement(spot) => self.at(spot).placement,
        }
    }

    /// The value: what each cell of the board that this is about will be worth, in reading order.
    #[inline(always)]
    pub fn worths(&self, board: &Board) -> impl Iterator<Item = Worth> {
        let sign = sign(board.mover());
        board.spots().map(move |spot| {
            board.stone(spot).unwrap_or_else(|| {
                let Outputs { ownership, penalties, .. } = self.at(spot);
                Worth { ownership: sign * ownership, penalties: sign * penalties }
            })
        })
    }

    /// White's final lead by this prediction: the sum of the [`worths`](Self::worths).
    pub fn lead(&self, board: &Board) -> f32 {
        self.worths(board).map(|worth| worth.points(board.penalty())).sum()
    }

    /// Moves this share of the way to another prediction for the same board.
    pub(in crate::grow) fn blend(&mut self, other: &Self, share: f32) {
        let blend = |ours: f32, theirs: f32| ours + share * (theirs - ours);
        self.kinds = std::array::from_fn(|kind| blend(self.kinds[kind], other.kinds[kind]));
        for (ours, &theirs) in self.cells.iter_mut().zip(&other.cells) {
            let [old, new] = [*ours, theirs].map(<[f32; 4]>::from);
            *ours = std::array::from_fn(|index| blend(old[index], new[index])).into();
        }
    }
}
