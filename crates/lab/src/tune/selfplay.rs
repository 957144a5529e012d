//! The games by which two sets of values are compared.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use sixfold_rules::{Family, Game, Penalty, Position, Setup, Side};
use sixfold_search::{Engine, Evaluation, Limits, Request};

use super::spsa::Opponents;
use crate::engine::{self, varied};
use crate::flip_openings;

/// A flip game is given to the side whose expected share reaches this.
const DECIDED: f64 = 0.97;
/// A flip opening is played only if neither side's expected share reaches this.
const UNFAIR: f64 = 0.7;
/// The margin that counts as one win in a grow game. It is about a game's deviation.
const POINTS_PER_WIN: f64 = 25.0;

pub struct SelfPlay {
    game: Game,
    engines: [Engine; 2],
    nodes: u64,
}

impl Opponents for SelfPlay {
    fn set(&mut self, engine: usize, name: &str, value: f64) -> Result<()> {
        let value = if value > 0.0 { value } else { 0.0 };
        let value = if self.game.family() == Family::Flip { value.round() } else { value };
        engine::set_option(&mut self.engines[engine], self.game, name, &value.to_string())
    }

    fn play_pair(&mut self, random: &mut Rng) -> Result<f64> {
        let opening =
            Request { limits: varied(self.nodes, random), ..Request::new(self.opening(random)?) };
        Ok(self.play(0, opening.clone())? - self.play(1, opening)?)
    }
}

impl SelfPlay {
    pub fn new(game: Game, weights: Option<&Path>, nodes: u64) -> Result<Self> {
        let mut engines =
            [engine::with_weights(game, weights)?, engine::with_weights(game, weights)?];
        engines.iter_mut().for_each(|engine| engine.set_hash(1));
        Ok(Self { game, engines, nodes })
    }

    fn opening(&mut self, random: &mut Rng) -> Result<Position> {
        let setup = Setup { game: self.game.to_string(), ..Setup::default() };
        if self.game.family() == Family::Grow {
            let penalty = Penalty::ALL[random.usize(..Penalty::ALL.len())].points().cast_unsigned();
            return Ok(Setup { penalty, ..setup }.start()?);
        }
        loop {
            let position = flip_openings::random_position(self.game, random)?;
            let request = Request { limits: Limits::nodes(self.nodes), ..Request::new(position) };
            if favourites_share(self.engines[0].analyze(&request, &mut ())?.evaluation) < UNFAIR {
                return Ok(request.position);
            }
        }
    }

    /// The first player's result, in wins, in a game in which this engine moves first.
    fn play(&mut self, first: usize, mut request: Request) -> Result<f64> {
        self.engines.iter_mut().for_each(Engine::new_game);
        loop {
            let engine = &mut self.engines[request.position.turn().index() ^ first];
            let report = engine.analyze(&request, &mut ())?;
            let (evaluation, family) = (report.evaluation, self.game.family());
            let is_decided = family == Family::Flip && favourites_share(evaluation) >= DECIDED;
            match (report.best_move().filter(|_| !is_decided), family) {
                (Some(best), _) => request.position.play(best)?,
                (None, Family::Flip) => return Ok(2.0 * evaluation.share(Side::First) - 1.0),
                // Margins say more than who won.
                (None, Family::Grow) => return Ok(evaluation.first_lead / POINTS_PER_WIN),
            }
        }
    }
}

fn favourites_share(evaluation: Evaluation) -> f64 {
    evaluation.share(Side::First).max(evaluation.share(Side::Second))
}
