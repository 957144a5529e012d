//! Crediting a decision with what happened near it.
//!
//! All groups grow at once, so a game is close to a sum of local fights. A decision that is judged
//! by the points around it is spared the luck of the rest of the board, and needs fewer playouts.

use super::playout::{Board, Decision, Grid, MAX_ZONES, Offer, Spot, Topic};

/// With this few vacancies, who runs out of growth first ties the whole board together.
pub const ONE_FIGHT: f32 = 30.0;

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

    /// The credit that all the options of a decision have in common, unless it places a stone.
    /// The options are cells in the board's order.
    #[inline(always)]
    fn common(&self, grid: &Grid, topic: Topic, offers: &[Offer]) -> Option<f32> {
        let near = |index: usize| self.near(grid, offers[index].spot);
        let last = offers.len() - 1;
        match topic {
            Topic::Placement => None,
            // The whole group's surroundings count, since growing here means not growing there.
            Topic::Growth if !offers[last].spot.is_skip() => {
                Some((near(0) + near(last / 2) + near(last)) * (1.0 / 3.0))
            }
            Topic::Growth | Topic::Kind => Some(self.whole),
        }
    }

    /// Hands `learn` each option's index, its excess and its side's credit. The excess is 1 if the
    /// option was taken and else 0, less the chance that it had.
    #[inline(always)]
    pub fn share_out(
        &self,
        grid: &Grid,
        (decision, offers): (&Decision, &[Offer]),
        mut learn: impl FnMut(usize, f32, f32),
    ) {
        let (sign, unit) = (decision.question.sign(), 1.0 / decision.total);
        let common = self.common(grid, decision.question.topic, offers);
        for (index, offer) in offers.iter().enumerate() {
            let excess = f32::from(index == usize::from(decision.chosen)) - offer.odds * unit;
            learn(index, excess, sign * common.unwrap_or_else(|| self.near(grid, offer.spot)));
        }
    }

    /// Hands `learn` each option's index and the slope of its side's points along its logit.
    #[inline(always)]
    pub fn slopes(
        &self,
        grid: &Grid,
        (decision, offers): (&Decision, &[Offer]),
        mut learn: impl FnMut(usize, f32),
    ) {
        // Placements are credited one by one, so their slopes must be made to add up to 0.
        let mut surplus = 0.0;
        if decision.question.topic == Topic::Placement {
            self.share_out(grid, (decision, offers), |_, excess, points| {
                surplus += excess * points
            });
            surplus /= decision.total;
        }
        self.share_out(grid, (decision, offers), |index, excess, points| {
            learn(index, excess * points - surplus * offers[index].odds);
        });
    }

    /// Lets the points that did not count for a decision count with this share.
    pub fn widen(&mut self, share: f32) {
        self.local.iter_mut().for_each(|points| *points += share * (self.whole - *points));
    }

    /// Keeps one freak game from outweighing many ordinary ones.
    pub fn clamp(&mut self, limit: f32) {
        self.local.iter_mut().for_each(|points| *points = points.clamp(-limit, limit));
    }
}
