//! Self-play and training for the flip games.

mod adam;
mod calibrate;
mod lopsided;
mod noise;
mod openings;
mod policy;
mod sample;
mod selfplay;
mod symmetry;
mod train;
mod tune;
mod value;

use std::path::Path;

use anyhow::{Context, bail};
use clap::{Args, Subcommand};
use sixfold_rules::flip::{AnyBoard, Board, Geometry, Hex, Square};
use sixfold_rules::{Game, Position};
use sixfold_search::flip::training::Weights;

/// Trains the evaluation and the move ordering of Hexxagon or Ataxx.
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
    Train(train::Arguments),
    Calibrate(calibrate::Arguments),
    Lopsided(lopsided::Arguments),
    Noise(noise::Arguments),
    Tune(tune::Arguments),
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
        Step::Train(arguments) => train::run::<G>(arguments),
        Step::Calibrate(arguments) => calibrate::run::<G>(arguments),
        Step::Lopsided(arguments) => lopsided::run::<G>(arguments),
        Step::Noise(arguments) => noise::run::<G>(arguments),
        Step::Tune(arguments) => tune::run::<G>(arguments),
    }
}

/// A geometry together with the game that is played on it.
trait FlipGame: Geometry {
    const GAME: Game;

    fn erase(board: Board<Self>) -> AnyBoard;

    fn position(board: Board<Self>) -> Position {
        Position::Flip(Self::erase(board).into())
    }

    fn read_weights(path: &Path) -> anyhow::Result<Weights> {
        let read = || anyhow::Ok(Weights::from_bytes(Self::GAME, &std::fs::read(path)?)?);
        read().with_context(|| format!("cannot read {}", path.display()))
    }
}

impl FlipGame for Hex {
    const GAME: Game = Game::Hexxagon;

    fn erase(board: Board<Self>) -> AnyBoard {
        AnyBoard::Hex(board)
    }
}

impl FlipGame for Square {
    const GAME: Game = Game::Ataxx;

    fn erase(board: Board<Self>) -> AnyBoard {
        AnyBoard::Square(board)
    }
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
