//! Learning the playout policy from self-play.

use std::path::PathBuf;

use anyhow::{Context, Result};
use sixfold_rules::Game;
use sixfold_search::grow::training::{Lesson, Trainer};

use crate::files::{read, replace};

/// The steps between two saves.
const STEPS_PER_SAVE: usize = 500;
/// The pairs of games behind each progress report.
const REPORT_PAIRS: usize = 1_000;

/// Trains the policy by self-play.
///
/// The weights are saved as it goes, and a run goes on from the file if it exists.
#[derive(clap::Args)]
pub struct Arguments {
    /// The file of weights [default: data/GAME.bin].
    #[arg(long)]
    weights: Option<PathBuf>,
    /// How many games to learn from.
    #[arg(long, default_value_t = 1_000_000)]
    games: usize,
    /// How far a weight moves in the first step, in doublings of the odds.
    #[arg(long, default_value_t = 0.1, value_parser = small_number)]
    rate: f32,
    /// The same in the last step.
    #[arg(long, default_value_t = 0.01, value_parser = small_number)]
    final_rate: f32,
    /// The points that make an option e times as likely. Higher keeps more variety.
    #[arg(long, default_value_t = 0.1, value_parser = small_number)]
    temperature: f32,
    /// The share with which points far from a decision count for it.
    #[arg(long, default_value_t = 1.0, value_parser = small_number)]
    far_share: f32,
    /// Report the margin over these weights, not over those that the run began with.
    #[arg(long)]
    rival: Option<PathBuf>,
    /// The seed of the games. Give a resumed run a new one.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(game: Game, args: &Arguments) -> Result<()> {
    let path = args.weights.clone().unwrap_or_else(|| format!("data/{game}.bin").into());
    let saved = path.exists().then(|| read(&path)).transpose()?;
    let mut trainer = Trainer::new(game, saved.as_deref(), args.seed)
        .with_context(|| format!("cannot train {}", path.display()))?;
    let rival = args.rival.as_deref().map_or_else(|| Ok(trainer.weights()), read)?;
    trainer.margin_over(&rival, 0).context("cannot use --rival")?;
    let steps = args.games.div_ceil(Trainer::GAMES_PER_STEP);
    for step in 1..=steps {
        let rate = args.rate + (args.final_rate - args.rate) * step as f32 / steps as f32;
        trainer.step(Lesson { rate, temperature: args.temperature, far_share: args.far_share });
        if step % STEPS_PER_SAVE == 0 || step == steps {
            replace(&path, &trainer.weights())?;
            let margin = trainer.margin_over(&rival, REPORT_PAIRS.min(step * 10))?;
            eprintln!("{} games: {margin:+.1} points", step * Trainer::GAMES_PER_STEP);
        }
    }
    Ok(())
}

fn small_number(text: &str) -> Result<f32> {
    let number = text.parse().ok().filter(|number| (0.0..=10.0).contains(number));
    number.context("expected a number from 0 to 10")
}
