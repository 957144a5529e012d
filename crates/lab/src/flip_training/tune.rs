//! Tuning the flip search's numbers on won and lost games.

use std::marker::PhantomData;
use std::path::PathBuf;

use clap::Args;
use fastrand::Rng;
use sixfold_rules::{Position, Side};
use sixfold_search::{Engine, Limits, Request};

use super::FlipGame;
use super::openings::random_opening;
use crate::spsa::{Duel, Plan};

/// A game is given to the side whose expected share reaches this.
const DECIDED: f64 = 0.97;
/// An opening is played only if neither side's expected share reaches this.
const UNFAIR: f64 = 0.7;

/// Tunes search settings by self-play. It prints them as it goes, in the form that resumes it.
#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    plan: Plan,
    /// The weights that play [default: the embedded ones].
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Nodes for each move.
    #[arg(long, default_value_t = 75_000)]
    nodes: u64,
}

pub fn run<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<()> {
    let engines = [engine::<G>(arguments)?, engine::<G>(arguments)?];
    arguments.plan.run(&mut Rivals::<G> { engines, nodes: arguments.nodes, game: PhantomData })
}

struct Rivals<G> {
    engines: [Engine; 2],
    nodes: u64,
    game: PhantomData<G>,
}

impl<G: FlipGame> Duel for Rivals<G> {
    fn set(&mut self, engine: usize, name: &str, value: f64) -> anyhow::Result<()> {
        Ok(self.engines[engine].set_option(G::GAME, name, &(value.round() as u32).to_string())?)
    }

    fn play_pair(&mut self, random: &mut Rng) -> anyhow::Result<f64> {
        let ([one, other], nodes) = (&mut self.engines, self.nodes);
        let opening = fair_opening::<G>(one, nodes, random)?;
        Ok(2.0 * (play([one, other], &opening, nodes)? - play([other, one], &opening, nodes)?))
    }
}

fn engine<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<Engine> {
    let mut engine = crate::engine::with_weights(G::GAME, arguments.weights.as_deref())?;
    engine.set_hash(1);
    Ok(engine)
}

fn request(position: Position, nodes: u64) -> Request {
    Request { limits: Limits::nodes(nodes), ..Request::new(position) }
}

fn fair_opening<G: FlipGame>(
    engine: &mut Engine,
    nodes: u64,
    random: &mut Rng,
) -> anyhow::Result<Position> {
    loop {
        let asked = request(G::position(random_opening::<G>(random)?), nodes);
        let share = engine.analyze(&asked, &mut ())?.evaluation.share(Side::First);
        if share.max(1.0 - share) < UNFAIR {
            return Ok(asked.position);
        }
    }
}

/// The first player's share of one game.
fn play(mut engines: [&mut Engine; 2], opening: &Position, nodes: u64) -> anyhow::Result<f64> {
    engines.iter_mut().for_each(|engine| engine.new_game());
    let mut asked = request(opening.clone(), nodes);
    loop {
        let report = engines[asked.position.turn().index()].analyze(&asked, &mut ())?;
        let share = report.evaluation.share(Side::First);
        match report.best_move() {
            Some(best) if share.max(1.0 - share) < DECIDED => asked.position.play(best)?,
            _ => return Ok(share),
        }
    }
}
