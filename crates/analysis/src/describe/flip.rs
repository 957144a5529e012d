//! The part of a `State` that only flip games have.

use sixfold_proto::v1::{self, FlipMoveKind};
use sixfold_rules::flip::{self, AnyBoard, Board, Geometry};
use sixfold_rules::{Cell, Move};

use crate::wire;

pub fn add(state: &mut v1::State, position: &flip::Position) {
    let moves = position.legal_moves();
    state.legal_moves = wire::names(&moves);
    state.flip_moves = moves.iter().map(|legal| take_apart(position, legal)).collect();
}

fn take_apart(position: &flip::Position, legal: &Move) -> v1::FlipMove {
    let (kind, from) = match (legal, position.board()) {
        (Move::Jump { from, .. }, _) => (FlipMoveKind::Jump, vec![*from]),
        (Move::Clone(to), AnyBoard::Hex(board)) => (FlipMoveKind::Clone, parents(&board, *to)),
        (Move::Clone(to), AnyBoard::Square(board)) => (FlipMoveKind::Clone, parents(&board, *to)),
        _ => (FlipMoveKind::Pass, Vec::new()),
    };
    v1::FlipMove {
        r#move: legal.to_string(),
        kind: kind.into(),
        from: wire::names(from),
        to: wire::names(legal.targets()).concat(),
        flips: wire::names(position.flips(legal).unwrap_or_default()),
    }
}

/// The mover's stones that touch `to`.
fn parents<G: Geometry>(board: &Board<G>, to: Cell) -> Vec<Cell> {
    G::point(to).map(|to| G::names(G::near(to) & board.ours())).unwrap_or_default()
}
