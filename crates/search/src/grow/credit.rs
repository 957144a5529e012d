//! Crediting a decision with what happened near it.
//!
//! All groups grow at once, so a game is close to a sum of local fights. A decision that is judged
//! by the points around it is spared the luck of the rest of the board, and needs fewer playouts.

use super::playout::{Board, Grid, MAX_ZONES, Spot, Topic};

/// With this few vacancies, who runs out of growth first ties the whole board together.
const ONE_FIGHT: f32 = 30.0;

/// A number for each zone of the board.
pub type Zones = [f32; MAX_ZONES];

/// How much the points of each zone count for a decision in each other zone.
pub struct Kernel {
    shares: Vec<Zones>,
    /// The part of the vacant cells that lies in each zone.
    presence: Zones,
}

impl Kernel {
    /// Points count fully close by, half at `radius` cells, and never less than `floor`.
    pub fn new(grid: &Grid, start: &Board, radius: f32, floor: f32) -> Self {
        let floor = floor.max(ONE_FIGHT / start.vacancies as f32).min(1.0);
        let mut presence = [0.0; MAX_ZONES];
        for &(_, spot) in grid.cells.iter().filter(|&&(_, spot)| start.is_vacant(spot)) {
            presence[usize::from(grid.zone[spot])] += 1.0 / start.vacancies as f32;
        }
        let slant = i32::from(grid.shape.is_hex());
        let rows = grid.zones.iter().map(|from| {
            let mut shares = [0.0; MAX_ZONES];
            for (share, to) in shares.iter_mut().zip(&grid.zones) {
                let (down, across) = (to.0 - from.0, to.1 - from.1);
                let square = (down * down + across * across - slant * down * across) as f32;
                let far = square / (radius * radius);
                *share = floor + (1.0 - floor) / (1.0 + far * far);
            }
            shares
        });
        Self { shares: rows.collect(), presence }
    }

    /// The mean square of the credit near the vacant cells.
    pub fn mean_square(&self, credit: &Credit) -> f32 {
        credit.local.iter().zip(&self.presence).map(|(local, part)| local * local * part).sum()
    }

    /// Compares White's points in a game with those that were expected.
    pub fn credit(&self, points: &Zones, expected: &Zones) -> Credit {
        let mut credit = Credit { whole: 0.0, local: [0.0; MAX_ZONES] };
        for ((shares, points), expected) in self.shares.iter().zip(points).zip(expected) {
            let surprise = points - expected;
            credit.whole += surprise;
            for (local, share) in credit.local.iter_mut().zip(shares) {
                *local += share * surprise;
            }
        }
        credit
    }
}

/// By how many points a game went better for White than expected.
pub struct Credit {
    pub whole: f32,
    pub local: Zones,
}

impl Credit {
    #[inline(always)]
    pub fn near(&self, grid: &Grid, spot: Spot) -> f32 {
        self.local[usize::from(grid.zone[spot])]
    }

    /// The credit for choosing one of `count` options, which are cells in the board's order.
    #[inline(always)]
    pub fn of_decision(
        &self,
        grid: &Grid,
        topic: Topic,
        (chosen, count): (usize, usize),
        option: impl Fn(usize) -> Spot,
    ) -> f32 {
        let near = |index| self.near(grid, option(index));
        match topic {
            Topic::Placement => near(chosen),
            // The whole group's surroundings count, since growing here means not growing there.
            Topic::Growth if !option(count - 1).is_skip() => {
                (near(0) + near(count / 2) + near(count - 1)) * (1.0 / 3.0)
            }
            Topic::Growth | Topic::Kind => self.whole,
        }
    }
}
