//! What results say about strength. Every interval is a 95% interval.
//!
//! The two games of a pair share an opening and are not independent, so the pair is the unit. Elo
//! intervals and the sequential test both come from the likelihood of the five results that a pair
//! can have. Unlike a normal approximation, that stays sound when one player wins every game.

#[cfg(test)]
mod tests;

use std::str::FromStr;

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_964;

/// An estimate and the ends of its interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// Student's interval, from the squared residuals of `count` results to which so many numbers were fitted.
    pub fn fitted(value: f64, squares: f64, count: u32, numbers: u32) -> Self {
        let reach = match count - numbers {
            0 => f64::INFINITY,
            freedom => student(freedom) * (squares / f64::from(freedom) / f64::from(count)).sqrt(),
        };
        Self { value, low: value - reach, high: value + reach }
    }

    /// Converts to another scale, which must keep the order.
    pub fn map(self, scale: impl Fn(f64) -> f64) -> Self {
        Self { value: scale(self.value), low: scale(self.low), high: scale(self.high) }
    }
}

/// The Elo difference at which a player takes this share of the points.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// How many pairs gave A 0, 1/2, 1, 3/2 and 2 points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pentanomial(pub [u64; 5]);

impl Pentanomial {
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// Each result that occurred, as a share of the points, with its count.
    fn observed(&self) -> impl Iterator<Item = (f64, f64)> {
        let shares = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter();
        shares
            .zip(self.0)
            .filter(|&(_, count)| count > 0)
            .map(|(share, count)| (share, count as f64))
    }

    /// A's share of the points. The interval holds every share that a likelihood-ratio test accepts.
    pub fn score(&self) -> Estimate {
        let value =
            self.observed().map(|(share, count)| share * count).sum::<f64>() / self.total() as f64;
        let is_plausible = |score| 2.0 * self.evidence_against(score) <= Z * Z;
        let reach = |end| if value == end { end } else { boundary(value, end, is_plausible) };
        Estimate { value, low: reach(0.0), high: reach(1.0) }
    }

    /// By how much the log-likelihood of the results falls when the expected score must be `score`.
    ///
    /// The likeliest distribution with that mean divides each observed frequency by
    /// `1 + tilt * (share - score)`, for the one tilt that makes the sum below largest.
    fn evidence_against(&self, score: f64) -> f64 {
        let gaps = || self.observed().map(|(share, count)| (share - score, count));
        let is_rising = |tilt: f64| {
            gaps().map(|(gap, count)| count * gap / (1.0 + tilt * gap)).sum::<f64>() > 0.0
        };
        let tilt = boundary(-1.0 / (1.0 - score), 1.0 / score, is_rising);
        gaps().map(|(gap, count)| count * (tilt * gap).ln_1p()).sum()
    }
}

/// Where a condition stops holding, on the way from `inside` to `outside`.
fn boundary(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..36 {
        let middle = inside.midpoint(outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside.midpoint(outside)
}

/// A generalised sequential probability ratio test between two Elo differences.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The difference is `elo1` rather than `elo0`.
    Passed,
    Failed,
}

impl Sprt {
    /// The ratio that ends the test: ln(0.95 / 0.05), for an error of 5% either way.
    pub const BOUND: f64 = 2.944_439;

    /// The log-likelihood ratio in favour of `elo1`.
    pub fn llr(&self, pairs: &Pentanomial) -> f64 {
        let against = |elo| pairs.evidence_against(expected_score(elo));
        against(self.elo0) - against(self.elo1)
    }

    pub fn verdict(&self, pairs: &Pentanomial) -> Option<Verdict> {
        let llr = self.llr(pairs);
        (llr.abs() >= Self::BOUND).then_some(if llr > 0.0 {
            Verdict::Passed
        } else {
            Verdict::Failed
        })
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        match text.split_once(',').map(|(low, high)| (number(low), number(high))) {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Self { elo0, elo1 }),
            _ => Err("expected two Elo differences within 1000 of 0, the lower first, as in 0,10"),
        }
    }
}

/// The mean of a growing sample.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: u32,
    mean: f64,
    squared_deviations: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        let deviation = value - self.mean;
        self.mean += deviation / f64::from(self.count);
        self.squared_deviations += deviation * (value - self.mean);
    }

    /// The mean with Student's interval, which has no ends for a single value.
    pub fn estimate(&self) -> Option<Estimate> {
        (self.count > 0)
            .then(|| Estimate::fitted(self.mean, self.squared_deviations, self.count, 1))
    }
}

/// The 97.5th percentile of Student's distribution: a table, then Fisher's expansion.
fn student(freedom: u32) -> f64 {
    const FIRST: [f64; 8] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306];
    FIRST.get(freedom as usize - 1).copied().unwrap_or_else(|| {
        let n = f64::from(freedom);
        Z + (Z.powi(3) + Z) / (4.0 * n)
            + (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / (96.0 * n * n)
    })
}
