//! A position of any of the four games.

use crate::cpu::CpuPath;
use crate::{Cell, Content, Ending, Error, Family, Game, Move, Outcome, Scores, Shape, Side};
use crate::{flip, grow};

/// A valid position with the rule options that it is played under.
///
/// It displays as position text, and parses from position text or a diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "positions are few; searches use the boards inside")]
pub enum Position {
    /// Hexxagon or Ataxx.
    Flip(flip::Position),
    /// Hexsymple or Symple.
    Grow(grow::Position),
}

/// Evaluates one expression for whichever family a position belongs to.
macro_rules! either {
    ($position:expr, |$inner:ident| $body:expr) => {
        match $position {
            Position::Flip($inner) => $body,
            Position::Grow($inner) => $body,
        }
    };
}

impl Position {
    /// The start of a game, with every option at its default.
    pub fn start(game: Game) -> Self {
        match game.family() {
            Family::Flip => Self::Flip(flip::Position::start(game.is_hex(), Default::default())),
            Family::Grow => Self::Grow(grow::Position::empty(game.default_shape())),
        }
    }

    /// The game being played.
    pub fn game(&self) -> Game {
        match self {
            Self::Flip(position) => Game::of(Family::Flip, position.shape().is_hex()),
            Self::Grow(position) => Game::of(Family::Grow, position.shape().is_hex()),
        }
    }

    /// The outline of the board.
    pub fn shape(&self) -> Shape {
        either!(self, |position| position.shape())
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        either!(self, |position| position.turn())
    }

    /// What stands on a cell. A cell off the board is a hole.
    pub fn content(&self, cell: Cell) -> Content {
        either!(self, |position| position.content(cell))
    }

    /// The points as they stand.
    pub fn scores(&self) -> Scores {
        either!(self, |position| position.scores())
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        either!(self, |position| position.ending())
    }

    /// The first player's final margin, if the game is over. It is 0 in every draw.
    pub fn final_lead(&self) -> Option<i32> {
        self.ending().map(|why| if why == Ending::NoProgress { 0 } else { self.scores().lead() })
    }

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.final_lead().map(Outcome::from_lead)
    }

    /// Plays a move. An illegal one leaves the position as it was.
    pub fn play(&mut self, chosen: &Move) -> Result<(), Error> {
        either!(self, |position| position.play(chosen))
    }

    /// Counts the sequences of `depth` turns. A finished game has none.
    pub fn perft(&self, depth: u32) -> u64 {
        match self {
            Self::Flip(position) => position.perft(depth, CpuPath::detect()),
            Self::Grow(position) => position.perft(depth),
        }
    }
}
