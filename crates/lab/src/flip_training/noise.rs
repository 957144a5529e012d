//! How far searches of one position differ from seed to seed, and whether their errors say so.

use clap::{Args, value_parser};
use fastrand::Rng;
use sixfold_rules::Position;
use sixfold_search::{Limits, Request, analyze};

use super::FlipGame;
use crate::flip_openings::random_opening;
use crate::standard_error::{Gap, print};

/// The budget of a move in the games that the positions come from.
const GAME_NODES: u64 = 300;
const MOST_PLIES: u32 = 80;

/// Compares the leads that two seeds give for positions from self-play.
#[derive(Args)]
pub struct Arguments {
    /// How many positions to compare. Those with an exact lead do not count.
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    positions: u32,
    /// The nodes of each search.
    #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Decides the positions.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<()> {
    let (mut random, mut gaps) = (Rng::with_seed(arguments.seed), Vec::new());
    while gaps.len() < arguments.positions as usize {
        let usual = Request::new(middle_game::<G>(&mut random)?);
        let [one, other] = [0, random.u64(1..)].map(|seed| {
            let request = Request { limits: Limits::nodes(arguments.nodes), seed, ..usual.clone() };
            analyze(&request, &mut ()).map(|report| report.evaluation)
        });
        gaps.extend(Gap::between(one?, other?));
    }
    print(&gaps)
}

fn middle_game<G: FlipGame>(random: &mut Rng) -> anyhow::Result<Position> {
    let opening = G::position(random_opening::<G>(random)?);
    let mut request = Request { limits: Limits::nodes(GAME_NODES), ..Request::new(opening) };
    for _ in 0..random.u32(..MOST_PLIES) {
        let Some(best) = analyze(&request, &mut ())?.best_move().cloned() else { break };
        request.position.play(&best)?;
    }
    Ok(request.position)
}
