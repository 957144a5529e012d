//! The players of a match: our engine in process, and programs.

mod codecup;
mod in_process;
mod program;
mod universal;

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result};
use sixfold_protocols::universal::Dialect;
use sixfold_rules::{Game, Move, Position};
use sixfold_search::Clock;

use super::settings::{Protocol, Settings};
use program::Launcher;

/// What a player is told when it is to move.
pub struct Prompt<'a> {
    pub position: &'a Position,
    pub last_move: Option<&'a Move>,
    /// The first side's and the second's, for those that play with one.
    pub clocks: [Option<Clock>; 2],
    /// How long the referee waits for the move.
    pub allowed: Duration,
}

/// A move that has yet to be checked, and what it cost.
pub struct Reply {
    pub text: String,
    pub elapsed: Duration,
    /// The nodes searched and the time they took, if the player says.
    pub work: Option<(u64, Duration)>,
}

/// A reason to lose a game off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offence {
    Timeout,
    Crash,
    IllegalMove,
}

impl fmt::Display for Offence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::IllegalMove => "illegal move",
        })
    }
}

/// An offence and its circumstances.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{offence}: {detail}")]
pub struct Fault {
    pub offence: Offence,
    pub detail: String,
}

impl Fault {
    pub fn new(offence: Offence, detail: impl ToString) -> Self {
        Self { offence, detail: detail.to_string() }
    }
}

pub trait Player {
    /// Gets ready to play from `start`, with no memory of earlier games.
    fn new_game(&mut self, start: &Position, seed: u64) -> Result<(), Fault>;

    fn choose(&mut self, prompt: &Prompt) -> Result<Reply, Fault>;

    /// Discards whatever a fault may have left broken. The next game starts afresh.
    fn reset(&mut self) {}
}

/// Creates a player. What fails here is a mistake in its settings, not a forfeit.
pub fn create<'a>(
    settings: &'a Settings,
    game: Game,
    timeout: Duration,
    trace: bool,
) -> Result<Box<dyn Player + 'a>> {
    let create = || -> Result<Box<dyn Player>> {
        let Some((protocol, command)) = &settings.program else {
            return Ok(Box::new(in_process::InProcess::new(settings, game)?));
        };
        let launcher = Launcher { command, trace_as: trace.then_some(&settings.name) };
        Ok(match protocol {
            Protocol::Uai => {
                Box::new(universal::Client::new(Dialect::Uai, launcher, settings, timeout)?)
            }
            Protocol::Ugi => {
                Box::new(universal::Client::new(Dialect::Ugi, launcher, settings, timeout)?)
            }
            Protocol::CodeCup => Box::new(codecup::Client::new(launcher)?),
        })
    };
    create().with_context(|| format!("{} cannot play", settings.name))
}
