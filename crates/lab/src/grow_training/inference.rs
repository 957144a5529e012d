//! How fast the network runs on each processor path.

use std::hint::black_box;
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Game, Position};
use sixfold_search::grow::{Board, Evaluator, Network, Prediction, Symmetry, Turn};

use super::inner;
use crate::files::read;

/// Times the network on the positions of a game, in CPU time.
#[derive(clap::Args)]
pub struct Arguments {
    /// How often each path is timed. The fastest time counts.
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The network [default: the embedded one].
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let network = match &arguments.weights {
        Some(path) => Network::read(game.is_hex(), &read(path)?)?.into(),
        None => Network::embedded(game.is_hex()),
    };
    let boards = game_of(&network, Board::new(inner(&Position::start(game))?));
    let cells: usize = boards.iter().map(|board| board.vacant().len()).sum();
    writeln!(stdout(), "Path         µs a vacant cell  Billion products a second")?;
    for cpu in CpuPath::available() {
        let times = (0..arguments.rounds).map(|_| time(Evaluator::new(cpu, &network), &boards));
        let seconds = times.min().unwrap_or_default().as_secs_f64() / cells as f64;
        let rate = network.products_per_cell() as f64 / seconds;
        writeln!(stdout(), "{:<11}  {:>16.2}  {:>25.1}", cpu.name(), seconds * 1e6, rate / 1e9)?;
    }
    Ok(())
}

/// The boards of a game in which both sides play the policy's likeliest turns.
fn game_of(network: &Network, mut board: Board) -> Vec<Board> {
    let mut evaluator = Evaluator::new(CpuPath::detect(), network);
    let (mut prediction, mut turn, mut boards) =
        (Prediction::default(), Turn::default(), Vec::new());
    while !board.vacant().is_empty() {
        boards.push(board.clone());
        evaluator.evaluate(&board, Symmetry::default(), &mut prediction);
        turn.build(&board, &[], |action| prediction.logit(action), None);
        board.play(turn.stones());
    }
    boards
}

fn time(mut evaluator: Evaluator, boards: &[Board]) -> Duration {
    let (mut prediction, started) = (Prediction::default(), ThreadTime::now());
    for board in boards {
        evaluator.evaluate(board, Symmetry::default(), black_box(&mut prediction));
    }
    started.elapsed()
}
