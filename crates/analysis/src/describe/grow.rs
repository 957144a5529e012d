//! The part of a `State` that only grow games have.

use sixfold_proto::v1::{self, Growth, TurnKind};
use sixfold_rules::grow::{CellSet, Group, Position, Turn};
use sixfold_rules::{Cell, Side};

use crate::wire;

pub fn add(state: &mut v1::State, position: &Position, pending: &[Cell]) {
    let turn = resume(position, pending);
    let names = |cells: CellSet| wire::names(cells.cells(position.shape()));
    let (whole, scores, penalty) = (turn.to_move(), turn.scores(), position.penalty().points());

    (state.first_score, state.second_score) = (Some(scores.first), Some(scores.second));
    for (tally, score) in [(&mut state.first, scores.first), (&mut state.second, scores.second)] {
        let tally = tally.get_or_insert_default();
        tally.groups = Some(((tally.stones() as i32 - score) / penalty) as u32);
    }
    state.penalty = penalty as u32;
    state.may_balance = position.balance_is_open() && !position.vacant().is_empty();
    state.groups = groups(position, pending);
    state.playable = names(turn.playable());
    state.placements = names(turn.placement_cells());
    state.forbidden = names(forbidden(position, &turn));
    state.complete = whole.is_some();
    state.pending_move = wire::names(&whole).concat();
    state.set_pending_kind(match &whole {
        Some(whole) => wire::turn_kind(whole),
        None if pending.is_empty() => TurnKind::Unspecified,
        None => TurnKind::Grow,
    });
}

/// Both sides' groups, in an order that the order of play has no part in.
pub fn groups(position: &Position, pending: &[Cell]) -> Vec<v1::Group> {
    let (turn, shape) = (resume(position, pending), position.shape());
    let mut groups = Vec::new();
    for side in Side::BOTH {
        let mut own: Vec<&Group> = position.groups(side).iter().collect();
        own.sort_by_cached_key(|group| group.stones().cells(shape));
        groups.extend(own.into_iter().map(|group| {
            let liberties = group.liberties(position.vacant());
            let live = !liberties.is_empty();
            let growth = (live && side == position.turn()).then(|| growth(&turn, group));
            v1::Group {
                side: wire::side(side).into(),
                cells: wire::names(group.stones().cells(shape)),
                liberties: wire::names(liberties.cells(shape)),
                live,
                growth: growth.unwrap_or_default().into(),
            }
        }));
    }
    groups
}

fn resume<'a>(position: &'a Position, pending: &[Cell]) -> Turn<'a> {
    position.resume_turn(pending).expect("a resolved setup has legal pending cells")
}

fn growth(turn: &Turn, group: &Group) -> Growth {
    if turn.has_grown(group) {
        Growth::Grown
    } else if group.liberties(turn.growth_cells()).is_empty() {
        Growth::ShutOut
    } else {
        Growth::CanGrow
    }
}

fn forbidden(position: &Position, turn: &Turn) -> CellSet {
    let vacant = position.vacant() - turn.stones();
    let grown = position.groups(position.turn()).iter().filter(|group| turn.has_grown(group));
    grown.fold(CellSet::EMPTY, |cells, group| cells | group.liberties(vacant))
}
