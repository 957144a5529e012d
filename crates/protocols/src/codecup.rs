//! The CodeCup 2013 protocol: one game a process, in which each line is the opponent's turn.
//!
//! A referee sends [`prompt`]s and then [`QUIT`]. An engine gives each line to a [`Session`].

use std::time::Duration;

use sixfold_rules::{Error, Move, Position, grow};
use sixfold_search::{Clock, Limits, Request};

/// The referee's last line.
pub const QUIT: &str = "Quit";
const START: &str = "Start";
/// The time for a game when no limit is given.
const USUAL_CLOCK: Duration = Duration::from_secs(30);

/// The referee's line for the player who is to move.
pub fn prompt(last_turn: Option<&Move>) -> String {
    last_turn.map_or(START.to_owned(), spell)
}

/// `C4-G4-K11`, with a placed stone last.
fn spell(turn: &Move) -> String {
    turn.targets().map(|cell| cell.to_string().to_uppercase()).collect::<Vec<_>>().join("-")
}

/// How long an engine thinks, which the protocol does not say. Without any limit, a game has 30 s.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeControl {
    /// The time for the whole game.
    pub clock: Option<Duration>,
    /// The most time for a turn.
    pub time: Option<Duration>,
    /// The most nodes for a turn.
    pub nodes: Option<u64>,
}

impl TimeControl {
    /// The limits of a turn, for a player who has spent `spent` on earlier ones.
    fn limits(&self, position: &Position, spent: Duration) -> Limits {
        let usual = (self.time.is_none() && self.nodes.is_none()).then_some(USUAL_CLOCK);
        let allotted = self.clock.or(usual).map(|whole| {
            Clock { remaining: whole.saturating_sub(spent), increment: Duration::ZERO }
                .allot(position)
        });
        Limits { nodes: self.nodes, depth: None, time: self.time.into_iter().chain(allotted).min() }
    }
}

/// What an engine has to do.
#[derive(Clone, Debug)]
pub enum Action {
    /// Search, and [`play`](Session::play) the best turn if there is one.
    Search(Box<Request>),
    /// Exit.
    Quit,
}

/// An engine's end of one game.
pub struct Session {
    start: Position,
    position: Position,
    time_control: TimeControl,
    /// The number of the latest line.
    line: u64,
}

impl Session {
    /// A game before its first line.
    pub fn new(start: grow::Position, time_control: TimeControl) -> Self {
        let start = Position::Grow(start);
        Self { position: start.clone(), start, time_control, line: 0 }
    }

    /// What to do about a trimmed line, for an engine that has `spent` so long on its earlier turns.
    /// An error names the line.
    pub fn hear(&mut self, line: &str, spent: Duration) -> Result<Option<Action>, Error> {
        self.line += 1;
        if line.eq_ignore_ascii_case(QUIT) {
            return Ok(Some(Action::Quit));
        } else if line.is_empty() {
            return Ok(None);
        } else if !(line.eq_ignore_ascii_case(START) && self.position == self.start) {
            let played = self.position.parse_move(line).and_then(|turn| self.position.play(&turn));
            played.map_err(|mut error| {
                error.message = format!("line {}: {error}", self.line);
                error
            })?;
        }
        let limits = self.time_control.limits(&self.position, spent);
        let request = Request { limits, ..Request::new(self.position.clone()) };
        Ok(Some(Action::Search(Box::new(request))))
    }

    /// Plays the engine's own turn, and returns the line that tells the referee.
    pub fn play(&mut self, turn: &Move) -> Result<String, Error> {
        self.position.play(turn).map(|()| spell(turn))
    }
}
