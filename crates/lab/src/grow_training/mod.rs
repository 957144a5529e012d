//! Training and measuring the engine of the grow games.

mod arena;
mod calibration;
mod endings;
mod inference;
mod learner;
mod noise;
mod ownership;
mod selfplay;
mod train;
mod tune;

use anyhow::{Result, bail, ensure};
use clap::{Args, Subcommand};
use sixfold_rules::{Family, Game, Move, Position, Setup, grow};
use sixfold_search::{Limits, Report, Request};

/// Trains and measures the engine of Hexsymple or Symple.
#[derive(Args)]
pub struct Arguments {
    /// hexsymple or symple.
    game: Game,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    #[command(hide = true)]
    Train(train::Arguments),
    Learn(learner::Arguments),
    Arena(arena::pipe::Arguments),
    Selfplay(selfplay::Arguments),
    Ownership(ownership::Arguments),
    Endings(endings::Arguments),
    Noise(noise::Arguments),
    Inference(inference::Arguments),
    Tune(tune::Arguments),
}

pub fn run(&Arguments { game, ref step }: &Arguments) -> Result<()> {
    ensure!(game.family() == Family::Grow, "{game} is not a grow game");
    match step {
        Step::Train(_) => {
            train::run();
            Ok(())
        }
        Step::Learn(arguments) => learner::run(game, arguments),
        Step::Arena(arguments) => arena::pipe::run(game, arguments),
        Step::Selfplay(arguments) => selfplay::run(game, arguments),
        Step::Ownership(arguments) => ownership::run(game, arguments),
        Step::Endings(arguments) => endings::run(game, arguments),
        Step::Noise(arguments) => noise::run(game, arguments),
        Step::Inference(arguments) => inference::run(game, arguments),
        Step::Tune(arguments) => tune::run(game, arguments),
    }
}

fn inner(position: &Position) -> Result<&grow::Position> {
    let Position::Grow(inner) = position else { bail!("{position} is not a grow position") };
    Ok(inner)
}

/// One turn of a game of the engine against itself.
struct Turn {
    before: Position,
    report: Report,
}

impl Turn {
    fn chosen(&self) -> &Move {
        &self.report.lines[0].moves[0]
    }
}

/// A budget within a quarter of `nodes`. A search has one answer, so games need this to differ.
/// Random opening turns would distort who wins and when growth starts.
fn varied(nodes: u64, random: &mut fastrand::Rng) -> Limits {
    Limits::nodes(random.u64(nodes - nodes / 4..=nodes.saturating_add(nodes / 4)))
}

/// Plays a game, and returns its turns and White's final lead.
fn play_game(setup: &Setup, nodes: u64, random: &mut fastrand::Rng) -> Result<(Vec<Turn>, i32)> {
    let (mut position, mut turns) = (setup.start()?, Vec::new());
    while position.ending().is_none() {
        let request = Request { limits: varied(nodes, random), ..Request::new(position.clone()) };
        let turn =
            Turn { report: sixfold_search::analyze(&request, &mut ())?, before: request.position };
        position.play(turn.chosen())?;
        turns.push(turn);
    }
    Ok((turns, position.scores().lead()))
}
