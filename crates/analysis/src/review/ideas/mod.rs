//! Naming a fault as the game's players would.
//!
//! Each idea is a fact about the board that holds in the play expected after the faulty turn, and
//! does not hold after the better one.

mod flip;
mod grow;
#[cfg(test)]
mod tests;

use sixfold_proto::v1::{Idea, IdeaKind};
use sixfold_rules::{Cell, Move, Position};

use crate::wire;

/// The most telling idea that sets two legal lines apart, if any does.
pub fn find(position: &Position, played: &[Move], better: &[Move]) -> Option<Idea> {
    let [played, better] = [played, better].map(|moves| course(position, moves));
    match position {
        Position::Flip(start) => flip::find(start, &played, &better),
        Position::Grow(start) => grow::find(start, &played, &better),
    }
}

/// A turn of a line, and the position after it.
struct Step<'a> {
    turn: &'a Move,
    after: Position,
}

fn course<'a>(start: &Position, moves: &'a [Move]) -> Vec<Step<'a>> {
    let mut position = start.clone();
    let step = |turn| position.play(turn).ok().map(|()| Step { turn, after: position.clone() });
    moves.iter().map_while(step).collect()
}

fn idea(kind: IdeaKind, cells: impl IntoIterator<Item = Cell>, count: usize) -> Idea {
    Idea { kind: kind.into(), cells: wire::names(cells), count: count as u32 }
}
