//! Self-play and training for the flip games.

mod adam;
mod calibrate;
mod fit;
pub mod generations;
mod lopsided;
mod noise;
mod output_layer;
mod policy;
mod sample;
mod selfplay;
mod symmetry;
mod value;

use anyhow::bail;
use clap::{Args, Subcommand};
use sixfold_rules::Game;
use sixfold_rules::flip::{Hex, Square};

use crate::flip_game::FlipGame;
use crate::tune;

/// Single steps of training, and measurements, for Hexxagon or Ataxx
#[derive(Args)]
pub struct Arguments {
    /// hexxagon or ataxx.
    game: Game,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    Selfplay(selfplay::Arguments),
    Train(fit::Arguments),
    Calibrate(calibrate::Arguments),
    Lopsided(lopsided::Arguments),
    Noise(noise::Arguments),
    /// The released spelling of `sixfold-lab tune GAME`.
    #[command(hide = true)]
    Tune(tune::Options),
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    match arguments.game {
        Game::Hexxagon => run_step::<Hex>(&arguments.step),
        Game::Ataxx => run_step::<Square>(&arguments.step),
        other => bail!("{other} is not a flip game"),
    }
}

fn run_step<G: FlipGame>(step: &Step) -> anyhow::Result<()> {
    match step {
        Step::Selfplay(arguments) => selfplay::run::<G>(arguments),
        Step::Train(arguments) => fit::run::<G>(arguments),
        Step::Calibrate(arguments) => calibrate::run::<G>(arguments),
        Step::Lopsided(arguments) => lopsided::run::<G>(arguments),
        Step::Noise(arguments) => noise::run::<G>(arguments),
        Step::Tune(arguments) => arguments.run(G::GAME),
    }
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
