//! Whether `lead_error` is the scatter of repeated searches.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use sixfold_rules::Position;
use sixfold_search::{Request, analyze};

use super::{Args, fraction, positions, rms};

const SEEDS: u64 = 5;
/// One position in this many is taken. It is odd, so that both sides get their share.
const STRIDE: usize = 7;

/// One search's distance from the mean of all searches, and its own idea of that.
struct Miss {
    points: f64,
    error: f64,
}

pub fn run(args: &Args, count: usize) -> Result<()> {
    let (mut games, mut misses) = (args.games(), Vec::new());
    while misses.len() < count {
        let positions = positions(&games.next().context("the games have run out")??)?;
        for position in positions.iter().skip(misses.len() % STRIDE).step_by(STRIDE) {
            if misses.len() < count {
                misses.extend(repeat(args, position)?);
            }
        }
    }
    let all = || misses.iter().flatten();
    let (found, expected) = (rms(all().map(|it| it.points)), rms(all().map(|it| it.error)));
    writeln!(stdout(), "Scatter: {found:.2} points (rms), where the errors expect {expected:.2}")?;
    Ok(writeln!(stdout(), "Within one error: {}", fraction(all().map(|it| it.points <= it.error)))?)
}

/// Nothing, if the position is proven.
fn repeat(args: &Args, position: &Position) -> Result<Option<Vec<Miss>>> {
    let mut found = Vec::new();
    for seed in 1..=SEEDS {
        let request = Request { limits: args.limits(1.0), seed, ..Request::new(position.clone()) };
        let evaluation = analyze(&request, &mut ())?.evaluation;
        if evaluation.proven.is_some() {
            return Ok(None);
        }
        found.push((
            evaluation.first_lead,
            evaluation.lead_error.context("an estimate has no error")?,
        ));
    }
    if args.verbose {
        writeln!(stdout(), "{position} | {found:.2?}")?;
    }
    let count = SEEDS as f64;
    let mean = found.iter().map(|(lead, _)| lead).sum::<f64>() / count;
    // Each search is part of the mean, which brings the two closer (Bessel's correction).
    let widening = (count / (count - 1.0)).sqrt();
    let miss = |&(lead, error): &(f64, f64)| Miss { points: widening * (lead - mean).abs(), error };
    Ok(Some(found.iter().map(miss).collect()))
}
