//! Training and measuring the engine of the grow games.

mod arena;
mod calibration;
mod endings;
mod inference;
pub mod learner;
mod noise;
mod ownership;
mod retired;
mod selfplay;

use anyhow::{Result, bail, ensure};
use clap::{Args, Subcommand};
use sixfold_rules::{Family, Game, Move, Position, Setup, grow};
use sixfold_search::{Report, Request};

use crate::engine::varied;
use crate::tune;

/// Measurements of the engine of Hexsymple or Symple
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
    Train(retired::Arguments),
    Arena(arena::pipe::Arguments),
    Selfplay(selfplay::Arguments),
    Ownership(ownership::Arguments),
    Endings(endings::Arguments),
    Noise(noise::Arguments),
    Inference(inference::Arguments),
    /// The released spelling of `sixfold-lab tune GAME`.
    #[command(hide = true)]
    Tune(tune::Options),
}

pub fn run(&Arguments { game, ref step }: &Arguments) -> Result<()> {
    ensure!(game.family() == Family::Grow, "{game} is not a grow game");
    match step {
        Step::Train(_) => {
            retired::run();
            Ok(())
        }
        Step::Arena(arguments) => arena::pipe::run(game, arguments),
        Step::Selfplay(arguments) => selfplay::run(game, arguments),
        Step::Ownership(arguments) => ownership::run(game, arguments),
        Step::Endings(arguments) => endings::run(game, arguments),
        Step::Noise(arguments) => noise::run(game, arguments),
        Step::Inference(arguments) => inference::run(game, arguments),
        Step::Tune(arguments) => arguments.run(game),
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
