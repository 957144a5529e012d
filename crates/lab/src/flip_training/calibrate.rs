//! Fitting what a score means, in chances and stones, to how games really ended.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use sixfold_search::flip::training::{CERTAINTY, Curve, KNOT_SPACING, KNOTS, STONE, interpolate};

use super::FlipGame;
use super::sample::{Sample, read_all};
use crate::files;

/// Fits the curve in a file of weights to half of some games, and tests it on the other half.
#[derive(Args)]
pub struct Arguments {
    /// Games that these weights played without exploration, and were not trained on.
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// The file of weights to update.
    #[arg(long)]
    weights: PathBuf,
}

pub fn run<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<()> {
    let samples = read_all::<G>(&arguments.data)?.into_iter().filter(is_estimate);
    let (fitted, tested): (Vec<_>, Vec<_>) = samples.partition(|sample| sample.game % 2 == 0);
    ensure!(!fitted.is_empty() && !tested.is_empty(), "there are too few games to calibrate on");
    let curve = fit(&fitted);
    report(&curve, &tested)?;
    let mut weights = G::read_weights(&arguments.weights)?;
    weights.parts_mut().0.curve = curve;
    files::replace(&arguments.weights, weights.as_bytes())
}

/// A score that has seen the end of the game needs no curve.
fn is_estimate(sample: &Sample) -> bool {
    sample.score.unsigned_abs() <= 10_000
}

/// How it went for the side that the score favoured: won, drawn, and by what margin.
fn result(sample: &Sample) -> [f64; 3] {
    let margin = f64::from(sample.margin) * if sample.score < 0 { -1.0 } else { 1.0 };
    [f64::from(margin > 0.0), f64::from(margin == 0.0), margin]
}

/// The lines between the knots fit the results by least squares, and are made to rise with the score.
pub fn fit(samples: &[Sample]) -> Curve {
    // A knot's plain mean would lean towards the side with more samples, so its errors are taken
    // off again, a few times over.
    const ROUNDS: usize = 4;
    let mut means = [[0.0; 3]; KNOTS];
    for _ in 0..ROUNDS {
        let errors = mean_errors(&means, samples);
        let values = means.as_flattened_mut().iter_mut();
        values.zip(errors.as_flattened()).for_each(|(mean, error)| *mean += error);
    }
    means
        .iter_mut()
        .flat_map(|mean| &mut mean[..2])
        .for_each(|chance| *chance = chance.clamp(0.0, 1.0));
    // A level score favours nobody.
    means[0] = [(1.0 - means[0][1]) / 2.0, means[0][1], 0.0];
    for knot in 1..KNOTS {
        // The least steps keep apart scores that the games could not.
        let ([win, draw, lead], [last_win, last_draw, last_lead]) = (means[knot], means[knot - 1]);
        let win = win.max(last_win);
        means[knot] = [win, draw.min(last_draw).min(1.0 - win), lead.max(last_lead + 0.25)];
    }
    means.map(|[win, draw, lead]| {
        [win * CERTAINTY, draw * CERTAINTY, lead * STONE].map(|value| value as i16)
    })
}

/// By how much the results near each knot exceed what the curve says of them.
fn mean_errors(curve: &[[f64; 3]; KNOTS], samples: &[Sample]) -> [[f64; 3]; KNOTS] {
    let mut sums = [(f64::MIN_POSITIVE, [0.0; 3]); KNOTS];
    for sample in samples.iter().filter(|sample| is_estimate(sample)) {
        let place = f64::from(sample.score.abs()) / f64::from(KNOT_SPACING);
        let below = (place as usize).min(KNOTS - 2);
        let along = (place - below as f64).min(1.0);
        let errors: [f64; 3] = std::array::from_fn(|column| {
            let said = (1.0 - along) * curve[below][column] + along * curve[below + 1][column];
            result(sample)[column] - said
        });
        for ((weight, sum), nearness) in sums[below..].iter_mut().zip([1.0 - along, along]) {
            *weight += nearness;
            sum.iter_mut().zip(errors).for_each(|(sum, error)| *sum += nearness * error);
        }
    }
    sums.map(|(weight, sum)| sum.map(|sum| sum / weight))
}

/// A prediction beside what happened.
struct Prediction {
    chance: f64,
    won: f64,
    lead: f64,
    margin: f64,
}

fn mean(predictions: &[&Prediction], value: impl Fn(&Prediction) -> f64) -> f64 {
    predictions.iter().map(|prediction| value(prediction)).sum::<f64>() / predictions.len() as f64
}

fn report(curve: &Curve, samples: &[Sample]) -> anyhow::Result<()> {
    let prediction = |sample: &Sample| {
        let ((chance, _, lead), [won, _, margin]) =
            (interpolate(curve, i32::from(sample.score).abs()), result(sample));
        Prediction { chance, won, lead, margin }
    };
    let mut predictions: Vec<Prediction> = samples.iter().map(prediction).collect();
    predictions.sort_by(|one, other| one.chance.total_cmp(&other.chance));
    let predictions: Vec<&Prediction> = predictions.iter().collect();
    let tenth = |prediction: &Prediction| (prediction.chance * 10.0) as u32;
    writeln!(stdout(), "positions  predicted    won  predicted lead  final lead")?;
    for bin in predictions.chunk_by(|one, other| tenth(one) == tenth(other)) {
        let (chance, won) = (
            100.0 * mean(bin, |prediction| prediction.chance),
            100.0 * mean(bin, |prediction| prediction.won),
        );
        let (lead, margin) =
            (mean(bin, |prediction| prediction.lead), mean(bin, |prediction| prediction.margin));
        writeln!(
            stdout(),
            "{:>9}  {chance:>8.1}%  {won:>4.1}%  {lead:>14.1}  {margin:>10.1}",
            bin.len()
        )?;
    }
    let brier = mean(&predictions, |prediction| (prediction.chance - prediction.won).powi(2));
    let miss = mean(&predictions, |prediction| (prediction.lead - prediction.margin).abs());
    writeln!(stdout(), "Brier score {brier:.3}; the lead misses by {miss:.1} stones on average")?;
    Ok(())
}
