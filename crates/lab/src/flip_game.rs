//! The two flip games, as types.

use std::path::Path;

use anyhow::Context;
use sixfold_rules::flip::{AnyBoard, Board, Geometry, Hex, Square};
use sixfold_rules::{Game, Position};
use sixfold_search::flip::training::Weights;

/// A geometry together with the game that is played on it.
pub trait FlipGame: Geometry {
    const GAME: Game;

    fn erase(board: Board<Self>) -> AnyBoard;

    fn position(board: Board<Self>) -> Position {
        Position::Flip(Self::erase(board).into())
    }

    fn read_weights(path: &Path) -> anyhow::Result<Weights> {
        let read = || anyhow::Ok(Weights::from_bytes(Self::GAME, &std::fs::read(path)?)?);
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    fn weights_or_embedded(path: Option<&Path>) -> anyhow::Result<Weights> {
        path.map_or_else(|| Ok(Weights::embedded(Self::SHAPE)), Self::read_weights)
    }
}

impl FlipGame for Hex {
    const GAME: Game = Game::Hexxagon;

    fn erase(board: Board<Self>) -> AnyBoard {
        AnyBoard::Hex(board)
    }
}

impl FlipGame for Square {
    const GAME: Game = Game::Ataxx;

    fn erase(board: Board<Self>) -> AnyBoard {
        AnyBoard::Square(board)
    }
}
