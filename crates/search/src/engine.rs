//! One entry to both families' searches.

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Error, ErrorKind, Family, Game, Position};

use crate::budget::Budget;
use crate::{Choice, MoveRequest, Observer, Report, Request, StopReason, flip, grow, grow_next};

/// Why an option or a set of weights was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// No option has this name.
    #[error("there is no option {0:?}")]
    Unknown(String),
    /// The option does not take this value.
    #[error("option {name:?} takes {expected}, not {value:?}")]
    BadValue {
        /// The option.
        name: String,
        /// What it was given.
        value: String,
        /// What it takes.
        expected: &'static str,
    },
    /// The bytes are not weights for the game.
    #[error("bad weights: {0}")]
    BadWeights(String),
}

/// An engine with settings, for playing whole games and for experiments.
///
/// A new engine keeps nothing from one search to the next. After [`set_hash`](Self::set_hash) it
/// does, which makes it stronger and its answers dependent on what came before.
pub struct Engine {
    cpu: CpuPath,
    flip: flip::Searcher,
    grow: grow::Searcher,
    /// It takes the grow games over, if it has been asked for.
    next: Option<grow_next::Searcher>,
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
            next: None,
        }
    }

    /// Runs on another processor path. Every path gives the same answers.
    #[doc(hidden)]
    pub fn set_cpu(&mut self, cpu: CpuPath) {
        self.cpu = cpu;
    }

    /// Keeps search state of about this size between searches. With 0, it keeps nothing.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.flip.set_hash(megabytes);
        self.grow.set_hash(megabytes);
    }

    /// Forgets what earlier searches have left behind.
    pub fn new_game(&mut self) {
        self.flip.new_game();
        self.grow.new_game();
    }

    /// Changes one of a game's search settings. Their names serve experiments, and are not stable.
    /// `search=next` hands the grow games, with all later options and weights, to [`grow_next`].
    #[doc(hidden)]
    pub fn set_option(&mut self, game: Game, name: &str, value: &str) -> Result<(), OptionError> {
        match (game.family(), &mut self.next) {
            (Family::Flip, _) => self.flip.set_option(name, value),
            (Family::Grow, next) if (name, value) == ("search", "next") => {
                next.get_or_insert_default();
                Ok(())
            }
            (Family::Grow, Some(next)) => next.set_option(name, value),
            (Family::Grow, None) => self.grow.set_option(name, value),
        }
    }

    /// Replaces a game's embedded weights with the contents of a file that the lab wrote.
    #[doc(hidden)]
    pub fn set_weights(&mut self, game: Game, bytes: &[u8]) -> Result<(), OptionError> {
        match (game.family(), &mut self.next) {
            (Family::Flip, _) => self.flip.set_weights(game, bytes),
            (Family::Grow, Some(next)) => next.set_weights(game, bytes),
            (Family::Grow, None) => self.grow.set_weights(game, bytes),
        }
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
        let budget = Budget::start(request.limits, observer);
        Ok(match &request.position {
            Position::Flip(position) => self.flip.search(self.cpu, position, &request, budget),
            Position::Grow(position) => match &self.next {
                Some(next) => next.search(self.cpu, position, &request, budget),
                None => self.grow.search(self.cpu, position, &request, budget),
            },
        })
    }

    /// Chooses a move at a level. A finished game is refused.
    pub fn choose_move(
        &mut self,
        request: &MoveRequest,
        observer: &mut dyn Observer,
    ) -> Result<Choice, Error> {
        let Report { lines, nodes, stop, .. } = self.analyze(&request.search(), observer)?;
        let choice = request.pick(lines).and_then(|line| {
            let (chosen, stop) =
                (line.moves.into_iter().next()?, stop.unwrap_or(StopReason::Stopped));
            Some(Choice { chosen, evaluation: line.evaluation, nodes, stop })
        });
        choice
            .ok_or_else(|| Error::new(ErrorKind::GameOver, "the game is over").in_field("position"))
    }
}
