//! Comparing evaluations with how the games ended.

use std::io::{Write, stdout};

use anyhow::Result;
use sixfold_search::Evaluation;

/// An evaluation, and the end of its game.
pub struct Prediction {
    pub evaluation: Evaluation,
    /// The share of the board that was vacant.
    pub vacant: f64,
    /// White's final lead.
    pub lead: i32,
}

impl Prediction {
    /// The chance that was given to the favourite, and whether it won.
    fn favourite(&self) -> (f64, bool) {
        let white = self.evaluation.first_win;
        let black = 1.0 - white - self.evaluation.draw;
        if white >= black { (white, self.lead > 0) } else { (black, self.lead < 0) }
    }
}

pub fn print(predictions: &[Prediction]) -> Result<()> {
    print_chances(predictions)?;
    print_factors(predictions)
}

fn print_chances(predictions: &[Prediction]) -> Result<()> {
    writeln!(stdout(), "\nFavourite's chance  Positions  Mean chance  It won")?;
    for (low, high) in [(0, 60), (60, 70), (70, 80), (80, 90), (90, 97), (97, 101)] {
        let is_in = |&(chance, _): &(f64, bool)| (low..high).contains(&((100.0 * chance) as u32));
        let bin: Vec<_> = predictions.iter().map(Prediction::favourite).filter(is_in).collect();
        let percent = |sum: f64| 100.0 * sum / bin.len().max(1) as f64;
        let chance = percent(bin.iter().map(|&(chance, _)| chance).sum());
        let won = percent(bin.iter().filter(|&&(_, won)| won).count() as f64);
        let range = format!("{}-{}%", low, high.min(100));
        writeln!(stdout(), "{range:>18}  {:>9}  {chance:>10.1}%  {won:>5.1}%", bin.len())?;
    }
    Ok(())
}

fn print_factors(predictions: &[Prediction]) -> Result<()> {
    writeln!(
        stdout(),
        "\nVacant   Positions  Best lead factor  Lead error (RMS)  Best log-odds factor"
    )?;
    for (low, high) in [(75, 101), (50, 75), (25, 50), (0, 25)] {
        let is_in =
            |prediction: &&Prediction| (low..high).contains(&((100.0 * prediction.vacant) as u32));
        let bin: Vec<_> = predictions.iter().filter(is_in).collect();
        if !bin.is_empty() {
            let ((factor, error), range) = (fit_lead(&bin), format!("{low}-{}%", high.min(100)));
            writeln!(
                stdout(),
                "{range:<7}  {:>9}  {factor:>16.2}  {error:>16.1}  {:>20.2}",
                bin.len(),
                fit_odds(&bin)
            )?;
        }
    }
    Ok(())
}

/// The factor on the leads that least squares asks for, and their error as they are.
fn fit_lead(predictions: &[&Prediction]) -> (f64, f64) {
    let sum = |term: fn(f64, f64) -> f64| -> f64 {
        predictions.iter().map(|one| term(one.evaluation.first_lead, one.lead.into())).sum()
    };
    let factor = sum(|said, was| said * was) / sum(|said, _| said * said);
    (factor, (sum(|said, was| (said - was).powi(2)) / predictions.len() as f64).sqrt())
}

/// The factor on the log odds, from 0.05 to 4, under which the results are likeliest.
fn fit_odds(predictions: &[&Prediction]) -> f64 {
    let loss = |factor: f64| -> f64 {
        let losses = predictions.iter().map(|prediction| {
            let (chance, won) = prediction.favourite();
            let against = ((1.0 - chance).max(1e-9) / chance).powf(factor);
            (if won { against } else { 1.0 / against }).ln_1p()
        });
        losses.sum()
    };
    let factors = (1..=80).map(|step| f64::from(step) / 20.0);
    factors.min_by(|one, other| loss(*one).total_cmp(&loss(*other))).unwrap_or(1.0)
}
