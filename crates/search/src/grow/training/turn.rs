//! A turn of the network's self-play, while the next few turns show how good it was.

use fastrand::Rng;

use super::sampler::Sampler;
use super::{Numbers, Teaching};
use crate::grow::credit::{Kernel, ONE_FIGHT};
use crate::grow::playout::{Grid, Kind, MAX_ZONES, Spot, Topic};

/// A cell's ownership and penalties, as the network counts them but for White.
pub type Worth = [f32; 2];

/// How much a label owes to the next turn's label, and not to the next forecast: TD(λ).
const LAMBDA: f32 = 0.75;

pub struct Turn {
    pub sampler: Sampler,
    pub size: u8,
    pub penalty: f32,
    /// Turns White's points into the mover's.
    pub sign: f32,
    pub cells: Vec<Prospect>,
    /// The share with which the next surprise counts.
    pub trace: f32,
}

/// A cell that was vacant.
pub struct Prospect {
    pub spot: Spot,
    pub forecast: Worth,
    /// How much better it has turned out.
    pub surprise: Worth,
}

impl Turn {
    pub fn new(random: Rng) -> Self {
        let sampler = Sampler::new(random);
        Self { sampler, size: 0, penalty: 0.0, sign: 0.0, cells: Vec::new(), trace: 0.0 }
    }

    /// Takes its share of how the worth of each spot has just changed.
    pub fn observe(&mut self, changes: &[Worth]) {
        if self.trace > 0.0 {
            for Prospect { spot, surprise, .. } in &mut self.cells {
                let [ownership, penalties] = changes[spot.index()];
                surprise[0] += self.trace * ownership;
                surprise[1] += self.trace * penalties;
            }
            self.trace *= LAMBDA;
        }
    }

    /// Appends a label for each cell, and returns the board's. A label has the shape of the outputs:
    /// the slopes of the mover's points along the logits, and the values to learn. The board's
    /// spare number is the penalty.
    pub fn label(
        &self,
        (grid, kernel): (&Grid, &Kernel),
        teaching: Teaching,
        labels: &mut Vec<Numbers>,
    ) -> Numbers {
        let (first, mut surprises) = (labels.len(), [0.0; MAX_ZONES]);
        for Prospect { spot, forecast, surprise } in &self.cells {
            surprises[usize::from(grid.zone[*spot])] += surprise[0] + self.penalty * surprise[1];
            let value = |part: usize| self.sign * (forecast[part] + surprise[part]);
            labels.push([0.0, 0.0, value(0), value(1)]);
        }
        let mut credit = kernel.credit(&surprises, &[0.0; _]);
        credit.widen(teaching.far_share.max(ONE_FIGHT / self.cells.len() as f32).min(1.0));
        let mut board = [0.0, 0.0, 0.0, self.penalty];
        self.sampler.for_each_slope(grid, &credit, teaching.temperature, |topic, offer, slope| {
            let option = self.sampler.option(offer);
            if topic == Topic::Kind {
                board[Kind::of_option(option) as usize] += slope;
            } else if let Ok(place) = self.cells.binary_search_by_key(&option, |cell| cell.spot) {
                labels[first + place][usize::from(topic == Topic::Placement)] += slope;
            }
        });
        board
    }
}
