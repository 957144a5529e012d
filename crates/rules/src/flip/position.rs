//! A flip position that checks the moves it is given.

use super::{Action, Bitboard, Board, Geometry, Hex, Point, Square, perft};
use crate::cpu::CpuPath;
use crate::moves::{is_pass, parse_hop};
use crate::{
    Blocked, Cell, Content, Ending, Error, Family, Game, Layout, Move, Scores, Shape, Side,
    with_cpu,
};

/// The board of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyBoard {
    /// Hexxagon.
    Hex(Board<Hex>),
    /// Ataxx.
    Square(Board<Square>),
}

/// Evaluates one expression for whichever geometry a board has.
macro_rules! either {
    ($board:expr, |$inner:ident| $body:expr) => {
        match $board {
            AnyBoard::Hex($inner) => $body,
            AnyBoard::Square($inner) => $body,
        }
    };
}

/// The numbers at the end of position text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counters {
    pub quiet_plies: u32,
    pub move_number: u32,
}

impl Default for Counters {
    fn default() -> Self {
        Self { quiet_plies: 0, move_number: 1 }
    }
}

/// A position of Hexxagon or Ataxx.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: AnyBoard,
    counters: Counters,
}

impl From<AnyBoard> for Position {
    fn from(board: AnyBoard) -> Self {
        let quiet_plies = either!(board, |board| board.quiet_plies().into());
        Self { board, counters: Counters { quiet_plies, ..Counters::default() } }
    }
}

impl Position {
    pub(crate) fn new(
        shape: Shape,
        contents: &[Content],
        turn: Side,
        counters: Counters,
        blocked: Blocked,
    ) -> Self {
        let quiet = counters.quiet_plies;
        let board = if shape.is_hex() {
            AnyBoard::Hex(fill(contents, turn, blocked).with_quiet_plies(quiet))
        } else {
            AnyBoard::Square(fill(contents, turn, blocked).with_quiet_plies(quiet))
        };
        Self { board, counters }
    }

    pub(crate) fn start(hex: bool, layout: Layout) -> Self {
        let (first, second, holes): (&[_], &[_], &[_]) = match (hex, layout) {
            (true, Layout::Open) => (&[(0, 0), (4, 8), (8, 4)], &[(0, 4), (4, 0), (8, 8)], &[]),
            (true, Layout::Classic) => {
                (&[(0, 0), (4, 8), (8, 4)], &[(0, 4), (4, 0), (8, 8)], &[(3, 4), (4, 3), (5, 5)])
            }
            (false, _) => (&[(0, 0), (6, 6)], &[(0, 6), (6, 0)], &[]),
        };
        let shape = Game::of(Family::Flip, hex).default_shape();
        let content = |place: (usize, usize)| match place {
            _ if first.contains(&place) => Content::Stone(Side::First),
            _ if second.contains(&place) => Content::Stone(Side::Second),
            _ if holes.contains(&place) => Content::Hole,
            _ => Content::Vacant,
        };
        let contents: Vec<_> =
            shape.cells().filter_map(|cell| shape.locate(cell)).map(content).collect();
        Self::new(shape, &contents, Side::First, Counters::default(), Blocked::default())
    }

    /// The bitboards, for an engine to search on.
    pub fn board(&self) -> AnyBoard {
        self.board
    }

    /// The plies since the last clone.
    pub fn quiet_plies(&self) -> u32 {
        self.counters.quiet_plies
    }

    /// The move number, which goes up after `o` moves.
    pub fn move_number(&self) -> u32 {
        self.counters.move_number
    }

    /// The rule for a side that cannot move.
    pub fn blocked(&self) -> Blocked {
        either!(self.board, |board| board.blocked())
    }

    /// Every legal move, sorted by its text. A finished game has none.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = either!(&self.board, |board| named_actions(board));
        moves.sort_by_cached_key(Move::to_string);
        moves
    }

    /// The stones that a legal move turns over, in sorted order.
    pub fn flips(&self, chosen: &Move) -> Result<Vec<Cell>, Error> {
        either!(&self.board, |board| flipped_cells(board, chosen))
    }

    /// Counts the sequences of `depth` plies on a given processor path.
    pub fn perft(&self, depth: u32, path: CpuPath) -> u64 {
        with_cpu!(path, |cpu| either!(&self.board, |board| perft::perft(cpu, board, depth)))
    }

    pub(crate) fn shape(&self) -> Shape {
        match self.board {
            AnyBoard::Hex(_) => Hex::SHAPE,
            AnyBoard::Square(_) => Square::SHAPE,
        }
    }

    pub(crate) fn turn(&self) -> Side {
        either!(self.board, |board| board.turn())
    }

    pub(crate) fn content(&self, cell: Cell) -> Content {
        either!(&self.board, |board| content(board, cell))
    }

    pub(crate) fn scores(&self) -> Scores {
        either!(self.board, |board| board.scores())
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        either!(self.board, |board| board.ending())
    }

    pub(crate) fn parse_move(&self, text: &str) -> Result<Move, Error> {
        let hop = (!is_pass(text)).then(|| parse_hop(text)).transpose()?;
        either!(&self.board, |board| board.check_hop(hop).map(|action| name(board, action)))
    }

    pub(crate) fn play(&mut self, chosen: &Move) -> Result<(), Error> {
        self.counters.quiet_plies = either!(&mut self.board, |board| {
            *board = board.after(board.action(chosen)?);
            board.quiet_plies().into()
        });
        if self.turn() == Side::First {
            self.counters.move_number = self.counters.move_number.saturating_add(1);
        }
        Ok(())
    }
}

fn fill<G: Geometry>(contents: &[Content], turn: Side, blocked: Blocked) -> Board<G> {
    let holding = |wanted: Content| -> Bitboard {
        let cells = G::SHAPE.cells().zip(contents).filter(|(_, content)| **content == wanted);
        cells.filter_map(|(cell, _)| G::point(cell)).collect()
    };
    Board::new(
        [Content::Stone(turn), Content::Stone(!turn), Content::Vacant].map(holding),
        turn,
        blocked,
    )
}

fn content<G: Geometry>(board: &Board<G>, cell: Cell) -> Content {
    G::point(cell).map_or(Content::Hole, |point: Point| board.content(point))
}

fn name<G: Geometry>(_: &Board<G>, action: Action) -> Move {
    action.to_move::<G>()
}

fn named_actions<G: Geometry>(board: &Board<G>) -> Vec<Move> {
    board.actions().into_iter().map(Action::to_move::<G>).collect()
}

fn flipped_cells<G: Geometry>(board: &Board<G>, chosen: &Move) -> Result<Vec<Cell>, Error> {
    Ok(G::names(board.flips(board.action(chosen)?.to())))
}
