//! One entry to both families' searches.

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Error, ErrorKind, Family, Game, Position};

use crate::budget::Budget;
use crate::{Choice, MoveRequest, Observer, OptionError, Report, Request, StopReason, flip, grow};

/// An engine with settings, for playing whole games and for experiments.
///
/// A new engine keeps nothing from one search to the next. After [`set_hash`](Self::set_hash) it
/// does in flip games, which makes it stronger and its answers dependent on what came before.
pub struct Engine {
    cpu: CpuPath,
    flip: flip::Searcher,
    grow: grow::Searcher,
    warnings: Vec<String>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// The released settings and weights, on the fastest path that the processor has.
    pub fn new() -> Self {
        Self {
            cpu: CpuPath::detect(),
            flip: Default::default(),
            grow: Default::default(),
            warnings: Vec::new(),
        }
    }

    /// Runs on another processor path. Every path gives the same answers.
    pub fn set_cpu(&mut self, cpu: CpuPath) {
        self.cpu = cpu;
    }

    /// Keeps search state of about this size between searches. With 0, it keeps nothing.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.flip.set_hash(megabytes);
    }

    /// Forgets what earlier searches have left behind.
    pub fn new_game(&mut self) {
        self.flip.new_game();
    }

    /// Changes one of a game's search settings. The engines' pages in the manual name them. One that
    /// has been retired is accepted, with a [warning](Self::take_warnings).
    pub fn set_option(&mut self, game: Game, name: &str, value: &str) -> Result<(), OptionError> {
        let is_retired = match game.family() {
            Family::Flip => flip::RETIRED_OPTIONS.contains(&name),
            Family::Grow => grow::retired::is_option(name),
        };
        match game.family() {
            _ if is_retired => self.warn(format!("option {name:?} is retired, and has no effect")),
            Family::Flip => self.flip.set_option(name, value),
            Family::Grow => self.grow.set_option(name, value),
        }
    }

    /// Replaces a game's embedded weights with the contents of a file that the lab wrote.
    pub fn set_weights(&mut self, game: Game, bytes: &[u8]) -> Result<(), OptionError> {
        match game.family() {
            Family::Flip => self.flip.set_weights(game, bytes),
            Family::Grow if grow::retired::is_quick_policy(bytes) => {
                self.warn("the quick policy is retired, and its weights have no effect".to_owned())
            }
            Family::Grow => self.grow.set_weights(game, bytes),
        }
    }

    /// What the user should know about the options and weights that were set since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn warn(&mut self, warning: String) -> Result<(), OptionError> {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
        Ok(())
    }

    /// Searches until a limit is reached or the observer says stop. Even then there is a legal
    /// move to report, unless the game is over.
    pub fn analyze(
        &mut self,
        request: &Request,
        observer: &mut dyn Observer,
    ) -> Result<Report, Error> {
        let request = request.checked()?;
        if let Some(first_lead) = request.position.final_lead() {
            return Ok(Report::game_over(first_lead));
        }
        let allotted = request.clock.map(|clock| clock.allot(&request.position));
        let budget = Budget::start(request.limits, observer).allotting(allotted);
        Ok(match &request.position {
            Position::Flip(position) => self.flip.search(self.cpu, position, &request, budget),
            Position::Grow(position) => self.grow.search(self.cpu, position, &request, budget),
        })
    }

    /// Chooses a move at a level. A finished game is refused.
    pub fn choose_move(
        &mut self,
        request: &MoveRequest,
        observer: &mut dyn Observer,
    ) -> Result<Choice, Error> {
        let Report { lines, nodes, stop, .. } = self.analyze(&request.search(), observer)?;
        let stop = stop.unwrap_or(StopReason::Stopped);
        let choice = request.pick(lines).map(|(chosen, evaluation)| Choice {
            chosen,
            evaluation,
            nodes,
            stop,
        });
        choice
            .ok_or_else(|| Error::new(ErrorKind::GameOver, "the game is over").in_field("position"))
    }
}
