//! What the network says about a position.

use crate::grow::credit::Zones;
use crate::grow::playout::{Board, Grid, Kind, Question, SPOTS, Spot, Topic, sign};
use crate::grow::weights::{LOGIT_UNIT, Logit};

/// Keeps the odds normal numbers, whatever a search adds to them.
const MOST_DOUBLINGS: f32 = 30.0;
/// The binary logarithm of the odds of leaving a group without a stone.
const SKIP: f32 = -3.0;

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

#[derive(Clone)]
pub struct Forecast {
    /// The binary logarithm of the odds of each [`Kind`] of turn.
    pub kinds: [f32; 3],
    /// Stale where a stone is.
    cells: Box<[Outputs; SPOTS]>,
    vacant: Vec<Spot>,
}

impl Default for Forecast {
    fn default() -> Self {
        Self { kinds: [0.0; _], cells: Box::new([Outputs::default(); _]), vacant: Vec::new() }
    }
}

impl Forecast {
    #[inline(always)]
    pub fn set_cells(&mut self, vacant: &[Spot], outputs: impl Iterator<Item = Outputs>) {
        vacant.clone_into(&mut self.vacant);
        for (spot, outputs) in vacant.iter().zip(outputs) {
            self.cells[spot.index()] = outputs;
        }
    }

    pub fn at(&self, spot: Spot) -> Outputs {
        self.cells[spot.index()]
    }

    pub fn cells(&self) -> impl Iterator<Item = (Spot, Outputs)> {
        self.vacant.iter().map(|&spot| (spot, self.at(spot)))
    }

    #[inline(always)]
    pub fn logit(&self, question: Question, option: Spot) -> Logit {
        let doublings = match question.topic {
            Topic::Kind => self.kinds[Kind::of_option(option) as usize],
            Topic::Growth if option.is_skip() => SKIP,
            Topic::Growth => self.at(option).growth,
            Topic::Placement => self.at(option).placement,
        };
        (doublings.clamp(-MOST_DOUBLINGS, MOST_DOUBLINGS) * LOGIT_UNIT as f32) as Logit
    }

    /// White's expected final lead on the board that this is about, by zone.
    pub fn points(&self, grid: &Grid, board: &Board) -> Zones {
        let (mut points, sign) = (board.points, sign(board.mover));
        for (spot, outputs) in self.cells() {
            let worth = outputs.ownership + board.penalty as f32 * outputs.penalties;
            points[usize::from(grid.zone[spot])] += sign * worth;
        }
        points
    }
}
