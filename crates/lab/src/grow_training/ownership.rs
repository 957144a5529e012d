//! How well the explanation's ownership map foresees who gets each cell.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sixfold_rules::{Content, Game, Penalty, Position, Setup, Side};
use sixfold_search::{Engine, Explanation, Limits, Request};

use super::play_game;
use crate::engine;

/// One position in this many is explained. It is odd, so that both sides get their share.
const STRIDE: usize = 5;
/// A cell counts as settled if one side has at least this chance of it.
const SETTLED: f64 = 0.9;

/// Compares ownership maps with how games of the engine against itself ended.
#[derive(clap::Args)]
pub struct Arguments {
    /// The games, which take turns at the penalties.
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The budget of a turn, and of an explanation.
    #[arg(long, default_value_t = 1_500, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// The size of the board [default: the game's usual one].
    #[arg(long)]
    size: Option<u32>,
    /// The weights that explain [default: the embedded ones].
    #[arg(long)]
    weights: Option<PathBuf>,
}

/// What the engine has said about the vacant cells.
#[derive(Default)]
struct Tally {
    cells: u32,
    squared_errors: f64,
    settled: u32,
    settled_as_foreseen: u32,
    elapsed: Duration,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let mut engine = engine::with_weights(game, arguments.weights.as_deref())?;
    let (positions, mut tally) = (positions(game, arguments)?, Tally::default());
    for (position, end) in &positions {
        tally.add(&mut engine, position, end, arguments.nodes)?;
    }
    let brier = tally.squared_errors / f64::from(tally.cells);
    let (name, time) = ("The network", tally.elapsed / positions.len() as u32);
    writeln!(stdout(), "{:<14}  Vacant cells  Brier score  Time a position", "Method")?;
    writeln!(stdout(), "{name:<14}  {:>12}  {brier:>11.4}  {time:>15.1?}", tally.cells)?;
    let Tally { settled, settled_as_foreseen, .. } = tally;
    Ok(writeln!(stdout(), "Settled   {settled_as_foreseen} of {settled} cells went as foreseen")?)
}

/// Positions from self-play, each with the end of its game.
fn positions(game: Game, arguments: &Arguments) -> Result<Vec<(Position, Position)>> {
    let (mut random, mut positions) = (fastrand::Rng::with_seed(1), Vec::new());
    for (_, penalty) in (0..arguments.games).zip(Penalty::ALL.iter().cycle()) {
        let (size, penalty) =
            (arguments.size.unwrap_or_default(), penalty.points().cast_unsigned());
        let setup = Setup { game: game.to_string(), size, penalty, ..Setup::default() };
        let (turns, _) = play_game(&setup, arguments.nodes, &mut random)?;
        let last = turns.last().context("a game has no turns")?;
        let mut end = last.before.clone();
        end.play(last.chosen())?;
        positions.extend(turns.into_iter().step_by(STRIDE).map(|turn| (turn.before, end.clone())));
    }
    Ok(positions)
}

impl Tally {
    fn add(
        &mut self,
        engine: &mut Engine,
        position: &Position,
        end: &Position,
        nodes: u64,
    ) -> Result<()> {
        let request = Request {
            limits: Limits::nodes(nodes),
            explain: true,
            ..Request::new(position.clone())
        };
        let report = engine.analyze(&request, &mut ())?;
        let Some(Explanation::Grow(explanation)) = report.explanation else {
            bail!("{position} has no explanation")
        };
        for &(cell, chance) in &explanation.ownership {
            if position.content(cell) == Content::Vacant {
                let is_whites = end.content(cell) == Content::Stone(Side::First);
                self.squared_errors += (chance - f64::from(is_whites)).powi(2);
                self.cells += 1;
                if chance.max(1.0 - chance) >= SETTLED {
                    self.settled += 1;
                    self.settled_as_foreseen += u32::from((chance > 0.5) == is_whites);
                }
            }
        }
        self.elapsed += report.elapsed;
        Ok(())
    }
}
