//! What a match runner says.

use sixfold_rules::Position;
use sixfold_search::{Clock, Limits};

use super::Dialect;

/// A line for an engine.
#[derive(Clone, Copy, Debug)]
pub enum Command<'a> {
    /// Opens the handshake, which ends with [`Reply::Ok`](super::Reply::Ok).
    Greet,
    /// Asks for [`Reply::Ready`](super::Reply::Ready), once the earlier commands are dealt with.
    IsReady,
    /// An option's name and its new value.
    SetOption(&'a str, &'a str),
    /// The next position is of another game.
    NewGame,
    /// The position to search.
    Position(&'a Position),
    /// Asks for [`Reply::BestMove`](super::Reply::BestMove).
    Go {
        /// The position that was sent last.
        position: &'a Position,
        /// The first side's and the second's, for those that play with one.
        clocks: [Option<Clock>; 2],
        /// The limits of this search.
        limits: Limits,
    },
}

impl Command<'_> {
    /// The line that ends an engine, in either dialect.
    pub const QUIT: &'static str = "quit";

    /// The option, by name and value, for the rule that a position's text does not carry.
    pub fn rule_option(position: &Position) -> (&'static str, &'static str) {
        match position {
            Position::Flip(position) => ("Blocked", position.blocked().name()),
            Position::Grow(position) => ("Balance", position.balance().name()),
        }
    }

    /// The line, without its end.
    pub fn spell(self, dialect: Dialect) -> String {
        match self {
            Self::Greet => dialect.name().to_owned(),
            Self::IsReady => "isready".to_owned(),
            Self::SetOption(name, value) => format!("setoption name {name} value {value}"),
            Self::NewGame => format!("{}newgame", dialect.name()),
            Self::Position(position) => format!("position fen {position}"),
            Self::Go { position, clocks, limits } => go(dialect, position, clocks, limits),
        }
    }
}

fn go(dialect: Dialect, position: &Position, clocks: [Option<Clock>; 2], limits: Limits) -> String {
    let mut words = vec!["go".to_owned()];
    if let Some(own) = clocks[position.turn().index()] {
        // Engines expect both clocks, even when the opponent plays without one.
        for (side, clock) in dialect.sides(position.game().family()).iter().zip(clocks) {
            let clock = clock.unwrap_or(own);
            words.push(format!("{side}time {}", clock.remaining.as_millis().max(1)));
            words.push(format!("{side}inc {}", clock.increment.as_millis()));
        }
    }
    words.extend(limits.nodes.map(|nodes| format!("nodes {nodes}")));
    words.extend(limits.depth.map(|depth| format!("depth {depth}")));
    words.extend(limits.time.map(|time| format!("movetime {}", time.as_millis().max(1))));
    words.join(" ")
}
