//! The ideas of Hexxagon and Ataxx.

use sixfold_proto::v1::{Idea, IdeaKind};
use sixfold_rules::flip::{self, AnyBoard, Board, Geometry};
use sixfold_rules::{Cell, Move, Position, Side};

use super::{Step, idea};

/// Most replies flip a stone or two.
const MANY_FLIPS: usize = 3;
/// The stones by which two turns have to differ.
const CLEAR_GAP: usize = 2;

pub(super) fn find(start: &flip::Position, played: &[Step], better: &[Step]) -> Option<Idea> {
    let [Position::Flip(after_played), Position::Flip(after_better)] =
        [&played.first()?.after, &better.first()?.after]
    else {
        return None;
    };
    let reply = played.get(1).map(|step| step.turn);
    let mover = !played[0].after.turn();
    let fault = Fault { start, mover, played: played[0].turn, reply, after_played, after_better };
    (fault.jumps_out_of_wall().or_else(|| fault.leaves_cell()))
        .or_else(|| fault.gives_up_safe_stones())
}

struct Fault<'a> {
    start: &'a flip::Position,
    mover: Side,
    played: &'a Move,
    reply: Option<&'a Move>,
    after_played: &'a flip::Position,
    after_better: &'a flip::Position,
}

impl Fault<'_> {
    fn jumps_out_of_wall(&self) -> Option<Idea> {
        let (&Move::Jump { from, .. }, (cell, flipped)) = (self.played, self.retort()?) else {
            return None;
        };
        let safe = self.safe_in(self.start);
        let wall = flipped.iter().filter(|stone| safe.contains(stone)).count();
        (cell == from && safe.contains(&from) && wall >= CLEAR_GAP)
            .then(|| idea(IdeaKind::JumpsOutOfWall, [from], flipped.len()))
    }

    fn leaves_cell(&self) -> Option<Idea> {
        let (cell, flipped) = self.retort()?;
        let flips = |reply: &Move| self.after_better.flips(reply).map_or(0, |stones| stones.len());
        let otherwise = self.after_better.legal_moves().iter().map(flips).max().unwrap_or(0);
        (flipped.len() >= MANY_FLIPS.max(otherwise + CLEAR_GAP))
            .then(|| idea(IdeaKind::LeavesCell, [cell], flipped.len()))
    }

    fn gives_up_safe_stones(&self) -> Option<Idea> {
        let [mut stones, kept, left] =
            [self.start, self.after_better, self.after_played].map(|it| self.safe_in(it));
        let has_jumped = |it: &Cell| matches!(self.played, Move::Jump { from, .. } if from == it);
        stones.retain(|it| kept.contains(it) && !left.contains(it) && !has_jumped(it));
        (stones.len() >= CLEAR_GAP && kept.len() > left.len())
            .then(|| idea(IdeaKind::GivesUpSafeStones, stones.clone(), stones.len()))
    }

    /// Where the expected reply lands, and the stones that it flips.
    fn retort(&self) -> Option<(Cell, Vec<Cell>)> {
        let reply = self.reply?;
        Some((reply.targets().next()?, self.after_played.flips(reply).ok()?))
    }

    /// The mover's stones that no move of the opponent's could flip.
    fn safe_in(&self, position: &flip::Position) -> Vec<Cell> {
        fn safe<G: Geometry>(board: Board<G>, side: Side) -> Vec<Cell> {
            G::names(board.stones(side) & !G::spread(board.reach(board.stones(!side))))
        }
        match position.board() {
            AnyBoard::Hex(board) => safe(board, self.mover),
            AnyBoard::Square(board) => safe(board, self.mover),
        }
    }
}
