//! `sixfold-lab ablate`: what each of several changes is worth, from one set of games.
//!
//! In every pair of games each change goes to one of the two players, so every game is evidence
//! about all of them. They are dealt by the rows of a Hadamard matrix. Over a round, any two changes
//! are then as often together as apart, and neither's worth leaks into the other's.

use std::io::{Write, stderr, stdout};
use std::ops::ControlFlow;

use anyhow::{Context, Result};

use super::openings::{self, Openings};
use super::referee::Timeouts;
use super::schedule::Schedule;
use super::settings::Settings;
use super::statistics::{Estimate, elo};
use super::summary::signed;
use super::tally::Tally;

/// Measures several changes to a player in one tournament
#[derive(clap::Args)]
#[command(after_help = "Example:
  sixfold-lab ablate option.aspiration=off option.futility=off --game ataxx --each time=50ms")]
pub struct Args {
    /// The changes, as settings of a player in a match. Commas join several into one
    #[arg(required = true, value_name = "KEY=VALUE")]
    changes: Vec<String>,
    /// Settings of both players
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    each: Vec<String>,
    /// The fewest games to play. The last round is played to its end
    #[arg(long, value_name = "N", default_value_t = 400)]
    games: u32,
    /// Decides the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    timeouts: Timeouts,
    #[command(flatten, next_help_heading = "Openings")]
    openings: openings::Args,
}

pub fn run(args: &Args) -> Result<()> {
    let round = (args.changes.len() + 1).next_power_of_two();
    // One round would leave little or nothing to tell the noise by.
    let pairs = (args.games.div_ceil(2) as usize).max(2 * round).next_multiple_of(round);
    let mut openings = Openings::new(&args.openings, args.seed, &args.players(0)?)?;
    let (mut scores, mut margins) = (vec![0.0; pairs], vec![0.0; pairs]);
    for (played, pair) in (1_usize..).zip(playing_order(pairs, args.seed)) {
        let tally = args.play(pair, &mut openings)?;
        scores[pair] = tally.pairs.score().value - 0.5;
        margins[pair] = tally.margin.estimate().context("a game was forfeited")?.value;
        if played.is_multiple_of(round) {
            writeln!(stderr(), "{} of {} games", 2 * played, 2 * pairs)?;
        }
    }
    writeln!(stdout(), "What each change gains, in {} games of {}", 2 * pairs, openings.game())?;
    let [scores, margins] = [scores, margins].map(|results| effects(&results, args.changes.len()));
    for ((change, score), margin) in args.changes.iter().zip(scores).zip(margins) {
        let elo = signed(score.map(|gain| elo((0.5 + gain).clamp(0.0, 1.0))), 0);
        writeln!(stdout(), "Elo {elo:<20} Margin {:<22} {change}", signed(margin, 1))?;
    }
    Ok(())
}

impl Args {
    fn players(&self, pair: usize) -> Result<[Settings; 2]> {
        let player = |label, is_a| {
            let changes = self.changes.iter().enumerate();
            let dealt = changes.filter(|&(change, _)| goes_to_a(pair, change) == is_a);
            let own = dealt.flat_map(|(_, settings)| settings.split(',')).map(str::to_owned);
            Settings::read(label, &self.each, &own.collect::<Vec<_>>())
        };
        Ok([player("A", true)?, player("B", false)?])
    }

    fn play(&self, pair: usize, openings: &mut Openings) -> Result<Tally> {
        let (players, timeouts) = (&self.players(pair)?, self.timeouts);
        let schedule = Schedule { players, pairs: 1, concurrency: 1, timeouts, trace: false };
        let mut tally = Tally::default();
        schedule.play(openings, |pair| {
            tally.add(pair);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(tally)
    }
}

/// Shuffled, or sizes and penalties that take turns would fall in step with the dealing.
fn playing_order(pairs: usize, seed: u64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..pairs).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut order);
    order
}

/// Sylvester's matrix, without its first column, which would give a change to A in every pair.
fn goes_to_a(pair: usize, change: usize) -> bool {
    (pair & (change + 1)).count_ones().is_multiple_of(2)
}

/// What each change adds to its player's result, by least squares on A's results in whole rounds.
fn effects(results: &[f64], changes: usize) -> Vec<Estimate> {
    let count = results.len() as f64;
    let effect = |change| {
        let gain = |(pair, &result): (usize, &f64)| {
            if goes_to_a(pair, change) { result } else { -result }
        };
        results.iter().enumerate().map(gain).sum::<f64>() / count
    };
    let effects: Vec<f64> = (0..changes).map(effect).collect();
    let squares = |values: &[f64]| values.iter().map(|value| value * value).sum::<f64>();
    let unexplained = (squares(results) - count * squares(&effects)).max(0.0);
    let estimate =
        |value| Estimate::fitted(value, unexplained, results.len() as u32, changes as u32);
    effects.into_iter().map(estimate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_change_keeps_in_step_with_boards_that_take_turns() {
        let order = playing_order(400, 1);
        for change in 0..3 {
            let on_first_board = order.iter().step_by(2).filter(|&&pair| goes_to_a(pair, change));
            assert!((80..120).contains(&on_first_board.count()));
        }
    }

    #[test]
    fn intervals_hold_the_true_worths_nineteen_times_in_twenty() {
        let (worths, mut random) = ([30.0, -2.0, 0.0, 0.5, -7.0], fastrand::Rng::with_seed(1));
        let mut held = [0; 5];
        for _ in 0..2000 {
            let result = |pair| {
                let gain =
                    |change| worths[change] * if goes_to_a(pair, change) { 1.0 } else { -1.0 };
                (0..5).map(gain).sum::<f64>() + random.f64() - random.f64()
            };
            let results: Vec<f64> = (0..24).map(result).collect();
            for (change, found) in effects(&results, 5).iter().enumerate() {
                held[change] += u32::from((found.low..found.high).contains(&worths[change]));
            }
        }
        assert!(held.iter().all(|count| (1860..1940).contains(count)), "{held:?}");
    }
}
