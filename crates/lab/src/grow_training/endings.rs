//! How long the solver takes.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use sixfold_rules::{Game, Penalty, Position, Setup};
use sixfold_search::{Limits, Request};

use super::{inner, play_game};
use crate::files::read_positions;

/// The budget of a turn in the games that lead to the endings.
const GAME_NODES: u64 = 12;

/// Measures the solver's CPU time on endings from quick self-play at every penalty.
#[derive(clap::Args)]
pub struct Arguments {
    /// The vacant cells of each ending.
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u8).range(1..=32))]
    vacancies: u8,
    /// How many games to play. Those that pass through that number of vacancies give an ending.
    #[arg(long, default_value_t = 120)]
    games: usize,
    /// Solve this file's positions instead, one a line.
    #[arg(long)]
    file: Option<PathBuf>,
    /// The budget for one ending.
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let endings = match &arguments.file {
        Some(path) => read(path).with_context(|| format!("cannot read {}", path.display()))?,
        None => from_self_play(game, arguments)?,
    };
    ensure!(!endings.is_empty(), "there is no ending to solve");
    let (mut nodes, mut times, mut solved) = (Vec::new(), Vec::new(), 0);
    for position in endings {
        let request = Request { limits: Limits::nodes(arguments.nodes), ..Request::new(position) };
        let started = ThreadTime::try_now()?;
        let report = sixfold_search::analyze(&request, &mut ())?;
        solved += usize::from(report.evaluation.exact_lead);
        nodes.push(report.nodes);
        times.push(started.try_elapsed()?);
    }
    nodes.sort_unstable();
    times.sort_unstable();
    writeln!(stdout(), "{solved} of {} endings solved", times.len())?;
    for (name, percent) in [("Median", 50), ("90%", 90), ("Longest", 100)] {
        let index = (times.len() - 1) * percent / 100;
        writeln!(stdout(), "{name:<8} {:>9.1?} {:>8} nodes", times[index], nodes[index])?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<Position>> {
    let text = read_positions(path)?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| line.parse().with_context(|| format!("line {number}"))).collect()
}

fn from_self_play(game: Game, arguments: &Arguments) -> Result<Vec<Position>> {
    let (mut random, mut endings) = (fastrand::Rng::with_seed(1), Vec::new());
    for penalty in Penalty::ALL.iter().cycle().take(arguments.games) {
        let penalty = penalty.points().cast_unsigned();
        let setup = Setup { game: game.to_string(), penalty, ..Setup::default() };
        for turn in play_game(&setup, GAME_NODES, &mut random)?.0 {
            if inner(&turn.before)?.vacant().len() == usize::from(arguments.vacancies) {
                endings.push(turn.before);
            }
        }
    }
    Ok(endings)
}
