//! One reviewed turn, drawn on the board and put into words.

use anyhow::Result;
use sixfold_proto::v1::{self, TurnReview};
use sixfold_rules::{Cell, Move, Notation, Position};

use crate::args;
use crate::board::{Board, Mark};
use crate::wording::worth;

/// Enough of the best line to show its idea.
const SHOWN_TURNS: usize = 4;

/// `turn` is from the game that began at `start`, and names its cells in `notation`.
pub fn draw(start: &Position, turn: &TurnReview, notation: Notation) -> Result<String> {
    let setup = v1::Setup { position: turn.position.clone(), ..sixfold_analysis::setup_at(start) };
    let mut position = args::resolve(&setup)?.position;
    let (game, mover) = (position.game(), position.game().side_name(position.turn()));
    let played = notation.parse_move(&position, &turn.played)?;
    let changes = changes(&position, turn, &played, notation)?;
    position.play(&played)?;

    let mut board = Board::new(&position, notation).mark(played.targets(), Mark::Capital);
    if !changes.is_empty() {
        board = position.shape().cells().fold(board, |board, cell| board.digit(cell, 0));
    }
    for (number, Change { from, to }) in (1..).zip(&changes) {
        board = board.mark(to.iter().copied(), Mark::Highlight);
        board = from.iter().chain(to).fold(board, |board, &cell| board.digit(cell, number));
    }
    let mut lines = vec![format!("Ply {}: {mover} played {}, in capitals.", turn.ply, turn.played)];
    if !changes.is_empty() {
        lines.push(
            "On the right, each digit from 1 pairs a stone with where it should have gone."
                .to_owned(),
        );
    }
    lines.push(format!("After it:    {}", worth(game, turn.played_evaluation)));
    if turn.best != turn.played {
        let line = &turn.best_line[..turn.best_line.len().min(SHOWN_TURNS)];
        lines.push(format!("After best:  {}", worth(game, turn.best_evaluation)));
        lines.push(format!("Best line:   {}", line.join(" ")));
    }
    Ok(format!("{board}\n\n{}\n\n{}\n", lines.join("\n"), turn.verdict))
}

/// Stones that should have gone elsewhere.
struct Change {
    from: Vec<Cell>,
    to: Vec<Cell>,
}

/// The misplaced stones one by one or, if none is named, all that differ from the best turn's.
fn changes(
    position: &Position,
    turn: &TurnReview,
    played: &Move,
    notation: Notation,
) -> Result<Vec<Change>> {
    if turn.misplaced.is_empty() && turn.best != turn.played {
        let best = notation.parse_move(position, &turn.best)?;
        let only_in = |one: &Move, other: &Move| {
            one.targets().filter(|&cell| other.targets().all(|it| it != cell)).collect()
        };
        return Ok(vec![Change { from: only_in(played, &best), to: only_in(&best, played) }]);
    }
    let cells = |names: &[String]| -> Result<Vec<Cell>> {
        names.iter().map(|name| Ok(notation.parse_cell(position.shape(), name)?)).collect()
    };
    let change =
        |it: &v1::Misplacement| Ok(Change { from: cells(&it.played)?, to: cells(&it.better)? });
    turn.misplaced.iter().map(change).collect()
}
