//! The statistics against closed forms, and against simulated matches whose truth is known.

use fastrand::Rng;

use super::*;

/// Two players whose openings favour one colour by up to `bias` of a point.
#[derive(Clone, Copy)]
struct Model {
    elo: f64,
    draws: f64,
    bias: f64,
}

impl Model {
    fn add_pair(self, pairs: &mut Pentanomial, random: &mut Rng) {
        let edge = self.bias * random.f64();
        let mut half_points = |score: f64| match random.f64() - (score - self.draws / 2.0) {
            roll if roll < 0.0 => 2,
            roll => usize::from(roll < self.draws),
        };
        let score = expected_score(self.elo);
        pairs.0[half_points(score + edge) + half_points(score - edge)] += 1;
    }

    fn play(self, count: usize, random: &mut Rng) -> Pentanomial {
        let mut pairs = Pentanomial::default();
        (0..count).for_each(|_| self.add_pair(&mut pairs, random));
        pairs
    }
}

fn frequency(trials: u32, mut trial: impl FnMut(&mut Rng) -> bool) -> f64 {
    let mut random = Rng::with_seed(1);
    (0..trials).filter(|_| trial(&mut random)).count() as f64 / f64::from(trials)
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected}");
}

#[test]
fn elo_follows_the_logistic_curve() {
    assert_close(elo(0.75), 190.85, 0.01);
    assert_close(expected_score(-400.0), 1.0 / 11.0, 1e-12);
}

#[test]
fn with_two_results_the_ratio_is_walds_for_a_coin() {
    let (sprt, [p0, p1]) = (Sprt { elo0: -10.0, elo1: 30.0 }, [-10.0, 30.0].map(expected_score));
    let wald = 60.0 * (p1 / p0).ln() + 40.0 * ((1.0 - p1) / (1.0 - p0)).ln();
    assert_close(sprt.llr(&Pentanomial([40, 0, 0, 0, 60])), wald, 1e-6);
}

#[test]
fn a_long_match_has_the_normal_interval() {
    // The shares have mean 1/2 and variance 0.075.
    let score = Pentanomial([1000, 2000, 4000, 2000, 1000]).score();
    assert_close(score.high - 0.5, Z * (0.075f64 / 10_000.0).sqrt(), 1e-5);
    assert_close(score.low + score.high, 1.0, 1e-9);
}

#[test]
fn uniform_results_leave_room_for_doubt() {
    let sweep = Pentanomial([0, 0, 0, 0, 25]).score();
    assert_eq!((sweep.value, sweep.high), (1.0, 1.0));
    assert_close(sweep.low, (-Z * Z / 2.0 / 25.0).exp(), 1e-6);
    assert!(Pentanomial([0, 0, 5, 0, 0]).score().high > 0.6);
    assert_eq!(Sprt { elo0: 0.0, elo1: 10.0 }.verdict(&Pentanomial([0, 0, 0, 0, 5])), None);
}

#[test]
fn elo_intervals_hold_the_truth_95_times_in_100() {
    for (pairs, model) in [
        (100, Model { elo: 0.0, draws: 0.0, bias: 0.0 }),
        (100, Model { elo: 30.0, draws: 0.1, bias: 0.4 }),
        (25, Model { elo: -150.0, draws: 0.3, bias: 0.1 }),
        (100, Model { elo: 450.0, draws: 0.0, bias: 0.05 }),
    ] {
        let coverage = frequency(600, |random| {
            let Estimate { low, high, .. } = model.play(pairs, random).score().map(elo);
            (low..=high).contains(&model.elo)
        });
        assert_close(coverage, 0.955, 0.025);
    }
}

#[test]
fn the_sequential_test_errs_5_times_in_100() {
    let sprt = Sprt { elo0: 0.0, elo1: 60.0 };
    for (elo, wrong) in [(sprt.elo0, Verdict::Passed), (sprt.elo1, Verdict::Failed)] {
        let errors = frequency(600, |random| {
            let mut pairs = Pentanomial::default();
            let verdict =
                std::iter::repeat(Model { elo, draws: 0.05, bias: 0.35 }).find_map(|model| {
                    model.add_pair(&mut pairs, random);
                    sprt.verdict(&pairs)
                });
            verdict == Some(wrong)
        });
        assert_close(errors, 0.045, 0.025);
    }
}

#[test]
fn margin_intervals_hold_the_truth_95_times_in_100() {
    for count in [2, 5, 10, 50] {
        let coverage = frequency(3000, |random| {
            let mut mean = Mean::default();
            (0..count).for_each(|_| mean.add((0..6).map(|_| 10.0 * random.f64()).sum()));
            mean.estimate().is_some_and(|Estimate { low, high, .. }| (low..=high).contains(&30.0))
        });
        assert_close(coverage, 0.95, 0.015);
    }
}
