//! Tuning the grow search's numbers on the margins of games, which say more than who won.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use sixfold_rules::{Game, Penalty, Position, Setup};
use sixfold_search::{Engine, Limits, Request};

use super::varied;
use crate::engine;
use crate::spsa::{Duel, Plan};

/// The margin that counts as one win. It is about the deviation of a game on the usual board.
const POINTS_PER_WIN: f64 = 25.0;

/// Tunes search settings by self-play. It prints them as it goes, in the form that resumes it.
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    plan: Plan,
    /// The weights that play [default: the embedded ones].
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The mean budget of a turn.
    #[arg(long, default_value_t = 1_500, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let engine = || engine::with_weights(game, arguments.weights.as_deref());
    let engines = [engine()?, engine()?];
    arguments.plan.run(&mut Rivals { game, engines, nodes: arguments.nodes })
}

struct Rivals {
    game: Game,
    engines: [Engine; 2],
    nodes: u64,
}

impl Duel for Rivals {
    fn set(&mut self, engine: usize, name: &str, value: f64) -> Result<()> {
        engine::set_option(&mut self.engines[engine], self.game, name, &value.max(0.0).to_string())
    }

    fn play_pair(&mut self, random: &mut Rng) -> Result<f64> {
        let penalty = Penalty::ALL[random.usize(..Penalty::ALL.len())].points().cast_unsigned();
        let start = Setup { game: self.game.to_string(), penalty, ..Setup::default() }.start()?;
        let limits = varied(self.nodes, random);
        let margin = self.play(0, start.clone(), limits)? - self.play(1, start, limits)?;
        Ok(f64::from(margin) / POINTS_PER_WIN)
    }
}

impl Rivals {
    /// White's final lead in a game in which this engine is White.
    fn play(&mut self, white: usize, start: Position, limits: Limits) -> Result<i32> {
        let mut request = Request { limits, ..Request::new(start) };
        loop {
            let engine = &mut self.engines[request.position.turn().index() ^ white];
            match engine.analyze(&request, &mut ())?.best_move() {
                Some(best) => request.position.play(best)?,
                None => return Ok(request.position.scores().lead()),
            }
        }
    }
}
