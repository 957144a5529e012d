//! How the engine's games against itself go, and how well it foresees their results.

use std::io::{Write, stdout};

use anyhow::Result;
use sixfold_rules::{Game, Move, Setup};

use super::calibration::{self, Prediction};
use super::{Turn, inner, play_game};

/// Plays the engine against itself, and reports when growth starts, who wins and the calibration.
#[derive(clap::Args)]
pub struct Arguments {
    /// The games at each penalty.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The mean budget of a turn.
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// The penalties to play at.
    #[arg(long, value_delimiter = ',', default_value = "2,6,12")]
    penalty: Vec<u32>,
    /// The size of the board [default: the game's usual one].
    #[arg(long)]
    size: Option<u32>,
    /// Decides the games.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// What one game adds to the table. Turns count from 1 for each side.
struct Summary {
    first_growth: Option<usize>,
    /// The first turn on which a side grows for the second time running.
    steady_growth: Option<usize>,
    has_balance_turn: bool,
    lead: i32,
}

impl Summary {
    fn new(turns: &[Turn], lead: i32) -> Self {
        let grows = |turn: &Turn| !matches!(turn.chosen(), Move::Place(_));
        let turn_of = |ply: usize| ply / 2 + 1;
        Self {
            first_growth: turns.iter().position(grows).map(turn_of),
            steady_growth: turns
                .windows(3)
                .position(|run| grows(&run[0]) && grows(&run[2]))
                .map(turn_of),
            has_balance_turn: turns
                .iter()
                .any(|turn| matches!(turn.chosen(), Move::Balance { .. })),
            lead,
        }
    }
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(arguments.seed);
    let mut predictions = Vec::new();
    writeln!(
        stdout(),
        "Penalty  First growth  Steady growth  Balance turns  White wins  Black wins  White's lead"
    )?;
    for &penalty in &arguments.penalty {
        let size = arguments.size.unwrap_or_default();
        let setup = Setup { game: game.to_string(), size, penalty, ..Setup::default() };
        let mut games = Vec::new();
        for _ in 0..arguments.games {
            let (turns, lead) = play_game(&setup, arguments.nodes, &mut random)?;
            for Turn { before, report } in
                turns.iter().filter(|turn| !turn.report.evaluation.exact_lead)
            {
                let vacant =
                    inner(before)?.vacant().len() as f64 / before.shape().cells().count() as f64;
                predictions.push(Prediction { evaluation: report.evaluation, vacant, lead });
            }
            games.push(Summary::new(&turns, lead));
        }
        print_row(penalty, &games)?;
    }
    calibration::print(&predictions)
}

fn print_row(penalty: u32, games: &[Summary]) -> Result<()> {
    let count = |test: fn(&Summary) -> bool| games.iter().filter(|game| test(game)).count();
    let leads: Vec<f64> = games.iter().map(|game| game.lead.into()).collect();
    let mean = leads.iter().sum::<f64>() / leads.len() as f64;
    let squares: f64 = leads.iter().map(|lead| (lead - mean).powi(2)).sum();
    let error = 1.96 * (squares / (leads.len() * (leads.len() - 1).max(1)) as f64).sqrt();
    writeln!(
        stdout(),
        "{penalty:>7}  {:>12}  {:>13}  {:>13}  {:>10}  {:>10}  {mean:>+5.1} ± {error:.1}",
        quartiles(games.iter().filter_map(|game| game.first_growth)),
        quartiles(games.iter().filter_map(|game| game.steady_growth)),
        count(|game| game.has_balance_turn),
        count(|game| game.lead > 0),
        count(|game| game.lead < 0),
    )?;
    Ok(())
}

/// The median, and the range of the middle half.
fn quartiles(turns: impl Iterator<Item = usize>) -> String {
    let mut turns: Vec<_> = turns.collect();
    turns.sort_unstable();
    match [2, 1, 3].map(|quarters| turns.get(turns.len() * quarters / 4)) {
        [Some(median), Some(low), Some(high)] => format!("{median} ({low}-{high})"),
        _ => "never".to_owned(),
    }
}
