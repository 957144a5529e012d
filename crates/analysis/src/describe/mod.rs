//! `Describe`: a position, taken apart for frontends that know no rules.

mod flip;
pub(crate) mod grow;

use sixfold_proto::v1;
use sixfold_rules::{Blocked, Content, Ending, Position, Resolved, Side};

use crate::naming::Naming;
use crate::{Caps, Refusal, resolve, wire};

/// Checks a setup and describes the position that it leads to.
pub fn describe(setup: v1::Setup, caps: &Caps) -> Result<v1::State, Refusal> {
    let resolved = resolve(setup, caps)?;
    let mut state = either_family(&resolved);
    match &resolved.position {
        Position::Flip(position) => flip::add(&mut state, position),
        Position::Grow(position) => grow::add(&mut state, position, &resolved.pending),
    }
    let naming = Naming { notation: resolved.notation, position: &resolved.position };
    Ok(naming.state(state, &resolved.start))
}

fn either_family(resolved: &Resolved) -> v1::State {
    let position = &resolved.position;
    let (game, scores) = (position.game(), position.scores());
    let (blocked, balance) = wire::rule_options(position);
    let cells = cells(resolved);
    let tally = |side| {
        let own = wire::content(Content::Stone(side));
        let stones = cells.iter().filter(|cell| cell.content() == own).count();
        Some(v1::Tally { stones: Some(stones as u32), groups: Some(0) })
    };
    v1::State {
        game: game.to_string(),
        position: position.to_string(),
        turn: game.letter(position.turn()).to_string(),
        first_score: Some(scores.first),
        second_score: Some(scores.second),
        result: wire::outcome(position.outcome()).into(),
        moves: wire::names(&resolved.moves),
        blocked,
        balance,
        ending: ending(position).into(),
        mover: wire::side(position.turn()).into(),
        family: wire::family(game).into(),
        geometry: wire::geometry(game).into(),
        size: position.shape().size().into(),
        first: tally(Side::First),
        second: tally(Side::Second),
        cells,
        pending: wire::names(&resolved.pending),
        ..v1::State::default()
    }
}

fn cells(Resolved { position, pending, .. }: &Resolved) -> Vec<v1::Cell> {
    let shape = position.shape();
    let describe = |cell| {
        let pending = pending.contains(&cell);
        let content =
            if pending { Content::Stone(position.turn()) } else { position.content(cell) };
        let (x, y) = shape.centre(cell).unzip();
        let row = shape.locate(cell).map(|(row, _)| row as u32);
        v1::Cell {
            name: cell.to_string(),
            x,
            y,
            row,
            content: wire::content(content).into(),
            pending,
        }
    };
    shape.cells().map(describe).collect()
}

fn ending(position: &Position) -> v1::Ending {
    let fills = matches!(position, Position::Flip(flip) if flip.blocked() == Blocked::Fill);
    match position.ending() {
        None => v1::Ending::Unspecified,
        Some(Ending::BoardFull) => v1::Ending::BoardFull,
        Some(Ending::NoStones) => v1::Ending::NoStones,
        Some(Ending::NoMoves) if fills => v1::Ending::Blocked,
        Some(Ending::NoMoves) => v1::Ending::NoMoves,
        Some(Ending::NoProgress) => v1::Ending::MoveLimit,
    }
}
