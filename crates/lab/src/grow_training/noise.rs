//! How far two searches of one position differ, and whether their standard errors say so.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use sixfold_rules::{Game, Setup};
use sixfold_search::{Evaluation, Limits, Request};

use super::play_game;
use crate::engine;
use crate::half_turn::half_turn;
use crate::standard_error::{Gap, print};

/// The budget of a turn in the games that the positions come from.
const GAME_NODES: u64 = 100;
/// One position in this many is taken. It is odd, so that both sides get their share.
const STRIDE: usize = 5;
const PENALTIES: [u32; 3] = [4, 10, 6];

/// Compares the leads of positions from self-play with those of their half turns.
#[derive(clap::Args)]
pub struct Arguments {
    /// How many positions to compare. Those that the solver proves do not count.
    #[arg(long, default_value_t = 31, value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
    /// The time of each search.
    #[arg(long, default_value = "250ms", value_parser = humantime::parse_duration)]
    time: Duration,
    /// The nodes of each search, in place of a time.
    #[arg(long, conflicts_with = "time", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The size of the board [default: the game's usual one].
    #[arg(long)]
    size: Option<u32>,
    /// The weights that search [default: the embedded ones].
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Changes one of the search's tuned numbers.
    #[arg(long, value_name = "NAME=VALUE")]
    option: Vec<String>,
    /// Decides the positions.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let limits = arguments.nodes.map_or(Limits::time(arguments.time), Limits::nodes);
    let mut engine = engine::with_weights(game, arguments.weights.as_deref())?;
    for option in &arguments.option {
        let (name, value) = option.split_once('=').context("--option takes NAME=VALUE")?;
        engine::set_option(&mut engine, game, name, value)?;
    }
    let mut evaluate = |position| -> Result<Evaluation> {
        Ok(engine.analyze(&Request { limits, ..Request::new(position) }, &mut ())?.evaluation)
    };
    let (mut random, mut gaps) = (fastrand::Rng::with_seed(arguments.seed), Vec::new());
    let wanted = arguments.positions as usize;
    for penalty in PENALTIES.into_iter().cycle().take(wanted) {
        let size = arguments.size.unwrap_or_default();
        let setup = Setup { game: game.to_string(), size, penalty, ..Setup::default() };
        let (turns, _) = play_game(&setup, GAME_NODES, &mut random)?;
        for turn in turns.into_iter().skip(random.usize(1..=STRIDE)).step_by(STRIDE) {
            let turned = evaluate(half_turn(&turn.before)?)?;
            gaps.extend(Gap::between(turned, evaluate(turn.before)?));
            if gaps.len() == wanted {
                return print(&gaps);
            }
        }
    }
    anyhow::bail!("only {} positions were left unproven and had a playout", gaps.len())
}
