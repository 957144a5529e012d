//! Our own engine as a player.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use anyhow::Result;
use sixfold_rules::{Error, Game, Move, Position};
use sixfold_search::{Engine, MoveRequest, Observer, Request};

use super::{Fault, Offence, Player, Prompt, Reply};
use crate::engine;
use crate::matches::settings::Settings;

/// What `sixfold engine` starts with.
const DEFAULT_HASH_MEGABYTES: usize = 16;

pub struct InProcess<'a> {
    settings: &'a Settings,
    engine: Engine,
    seed: u64,
}

/// Ends a search that has already lost on time.
struct Deadline(Instant);

impl Observer for Deadline {
    fn should_stop(&mut self) -> bool {
        Instant::now() > self.0
    }

    fn wants_snapshots(&self) -> bool {
        false
    }
}

impl<'a> InProcess<'a> {
    pub fn new(settings: &'a Settings, game: Game) -> Result<Self> {
        Request { limits: settings.limits, ..Request::new(Position::start(game)) }.check()?;
        let mut engine = engine::with_weights(game, settings.weights.as_deref())?;
        // Levels are measured as the service plays them, which keeps nothing between moves.
        let usual_hash = if settings.level.is_some() { 0 } else { DEFAULT_HASH_MEGABYTES };
        engine.set_hash(settings.hash.unwrap_or(usual_hash));
        for (name, value) in &settings.options {
            engine::set_option(&mut engine, game, name, value)?;
        }
        Ok(Self { settings, engine, seed: 0 })
    }

    /// The move and the nodes that it took.
    fn search(&mut self, prompt: &Prompt) -> Result<(Option<Move>, u64), Error> {
        let mut deadline = Deadline(Instant::now() + prompt.allowed);
        let (position, limits) = (prompt.position.clone(), self.settings.limits);
        let clock = prompt.clocks[position.turn().index()];
        if let Some(level) = self.settings.level {
            let request =
                MoveRequest { limits, clock, ..MoveRequest::new(position, level, self.seed) };
            let choice = self.engine.choose_move(&request, &mut deadline)?;
            return Ok((Some(choice.chosen), choice.nodes));
        }
        let request = Request {
            limits,
            clock,
            threads: self.settings.threads.unwrap_or(1),
            ..Request::new(position)
        };
        let report = self.engine.analyze(&request, &mut deadline)?;
        Ok((report.best_move().cloned(), report.nodes))
    }
}

impl Player for InProcess<'_> {
    fn new_game(&mut self, _: &Position, seed: u64) -> Result<(), Fault> {
        self.engine.new_game();
        self.seed = seed;
        Ok(())
    }

    fn choose(&mut self, prompt: &Prompt) -> Result<Reply, Fault> {
        let started = Instant::now();
        // Whatever a panic leaves in the engine's tables goes with the next new game.
        let (chosen, nodes) = catch_unwind(AssertUnwindSafe(|| self.search(prompt)))
            .map_err(|_| Fault::new(Offence::Crash, "the search panicked"))?
            .map_err(|error| Fault::new(Offence::Crash, error))?;
        let elapsed = started.elapsed();
        let text = chosen.map(|chosen| chosen.to_string()).unwrap_or_default();
        Ok(Reply { text, elapsed, work: Some((nodes, elapsed)) })
    }
}
