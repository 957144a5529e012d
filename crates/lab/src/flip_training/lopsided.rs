//! Whether the chances given for unequal positions come true.

use std::io::{Write, stdout};
use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, value_parser};
use fastrand::Rng;
use sixfold_rules::{Outcome, Position, Side};
use sixfold_search::{Engine, Limits, Request};

use super::FlipGame;
use crate::engine;
use crate::flip_openings::random_puzzle;

const LEADS: [Range<u32>; 3] = [10..20, 20..30, 30..61];

/// Evaluates unequal positions, plays them out, and compares the two by the lead in stones.
#[derive(Args)]
pub struct Arguments {
    /// How many positions for each size of lead.
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    positions: u32,
    /// The nodes of each evaluation [default: those of a request without limits].
    #[arg(long)]
    nodes: Option<u64>,
    /// How often each position is played out.
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The nodes of each move in those games.
    #[arg(long, default_value_t = 3_000)]
    game_nodes: u64,
    /// The weights that evaluate and play [default: the embedded ones].
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Decides the positions.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<()> {
    let mut engine = engine::with_weights(G::GAME, arguments.weights.as_deref())?;
    let mut random = Rng::with_seed(arguments.seed);
    writeln!(stdout(), "lead in stones  predicted     won  mean miss")?;
    for leads in LEADS {
        let mut sums = [0.0; 3];
        for _ in 0..arguments.positions {
            let (position, leader) = position_with_lead::<G>(&leads, &mut random)?;
            let predicted = chance(&mut engine, &position, leader, arguments.nodes)?;
            let won = share_won(&mut engine, &position, leader, arguments)?;
            let figures = [predicted, won, (predicted - won).abs()];
            sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
        }
        let [predicted, won, miss] = sums.map(|sum| 100.0 * sum / f64::from(arguments.positions));
        let leads = format!("{} to {}", leads.start, leads.end - 1);
        writeln!(stdout(), "{leads:>14}  {predicted:>8.1}%  {won:>5.1}%  {miss:>8.1}%")?;
    }
    Ok(())
}

/// A running game, and the side that has more stones in it.
fn position_with_lead<G: FlipGame>(
    leads: &Range<u32>,
    random: &mut Rng,
) -> anyhow::Result<(Position, Side)> {
    loop {
        let board = random_puzzle::<G>(random)?;
        let [first, second] = Side::BOTH.map(|side| board.stones(side).len());
        if board.ending().is_none() && leads.contains(&first.abs_diff(second)) {
            return Ok((
                G::position(board),
                if first > second { Side::First } else { Side::Second },
            ));
        }
    }
}

fn chance(
    engine: &mut Engine,
    position: &Position,
    leader: Side,
    nodes: Option<u64>,
) -> anyhow::Result<f64> {
    let limits = Limits { nodes, ..Limits::default() };
    let report = engine.analyze(&Request { limits, ..Request::new(position.clone()) }, &mut ())?;
    Ok(report.evaluation.share(leader) - report.evaluation.draw / 2.0)
}

fn share_won(
    engine: &mut Engine,
    position: &Position,
    leader: Side,
    arguments: &Arguments,
) -> anyhow::Result<f64> {
    let (limits, mut wins) = (Limits::nodes(arguments.game_nodes), 0.0);
    for seed in 1..=arguments.games {
        let mut request = Request { limits, seed, ..Request::new(position.clone()) };
        while let Some(best) = engine.analyze(&request, &mut ())?.best_move() {
            request.position.play(best)?;
        }
        wins += f64::from(request.position.outcome() == Some(Outcome::Win(leader)));
    }
    Ok(wins / arguments.games as f64)
}
