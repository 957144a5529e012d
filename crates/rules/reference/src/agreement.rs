//! Checks of the fast rules against the plain ones.

use std::collections::BTreeSet;

use sixfold_rules::{Move, Position, Side, grow};

use crate::plain::{Cells, Plain};

/// Chooses one of this many things.
pub trait Pick: FnMut(usize) -> usize {}

impl<F: FnMut(usize) -> usize> Pick for F {}

/// Checks a position, and plays and checks one turn. False once the game is over.
pub fn play_a_turn(position: &mut Position, pick: impl Pick) -> bool {
    let chosen = match position {
        Position::Flip(_) => flip_move(position, pick),
        Position::Grow(_) => grow_turn(position, pick),
    };
    let Some(chosen) = chosen else { return false };
    assert_eq!(position.parse_move(&chosen.to_string().to_uppercase()).as_ref(), Ok(&chosen));
    let expected = Plain::of(position).after(&chosen);
    position.play(&chosen).unwrap();
    assert_eq!(Plain::of(position), expected);
    true
}

fn flip_move(position: &Position, mut pick: impl Pick) -> Option<Move> {
    let (Position::Flip(flip), plain) = (position, Plain::of(position)) else { unreachable!() };
    let ([first, second], has_ended) = plain.flip_standing(flip.blocked());
    let mut moves = flip.legal_moves();
    assert_eq!(scores(position), [first, second]);
    assert_eq!(position.ending().is_some(), has_ended || flip.quiet_plies() >= 100);
    assert_eq!(position.perft(1), moves.len() as u64);
    if position.ending().is_some() {
        assert_eq!(position.final_lead(), Some(if has_ended { first - second } else { 0 }));
        assert!(moves.is_empty());
        return None;
    }
    assert_eq!(moves.iter().cloned().collect::<BTreeSet<_>>(), plain.flip_moves());
    Some(moves.swap_remove(pick(moves.len())))
}

fn grow_turn(position: &Position, mut pick: impl Pick) -> Option<Move> {
    check_groups(position);
    let mut turn = grow_side(position).begin_turn();
    while !turn.playable().is_empty() {
        turn.step(turn.playable().points().nth(pick(turn.playable().len())).unwrap());
    }
    let (chosen, mut played) = (turn.to_move()?, position.clone());
    played.play(&chosen).unwrap();
    assert_eq!(Some(grow_side(&played)), turn.finish().as_ref());
    Some(chosen)
}

/// Checks that a set of vacant cells is a turn for both rules or for neither, and returns it.
pub fn turn_of(position: &Position, cells: &Cells) -> Option<Move> {
    let text = cells.iter().rev().map(ToString::to_string).collect::<Vec<_>>().join("-");
    let parsed = position.parse_move(&text);
    let is_turn = Plain::of(position).is_turn(cells, grow_side(position).balance());
    assert_eq!(parsed.is_ok(), is_turn, "{position}: {text}: {parsed:?}");
    parsed.ok()
}

/// Checks a grow position's groups and scores.
pub fn check_groups(position: &Position) {
    let (plain, grow) = (Plain::of(position), grow_side(position));
    for side in Side::BOTH {
        let groups = grow
            .groups(side)
            .iter()
            .map(|group| Cells::from_iter(group.stones().cells(grow.shape())));
        assert_eq!(groups.collect::<BTreeSet<_>>(), plain.groups(side), "{position}");
    }
    assert_eq!(scores(position), plain.grow_scores(grow.penalty().points()), "{position}");
}

/// The position of a grow game.
pub fn grow_side(position: &Position) -> &grow::Position {
    let Position::Grow(grow) = position else { panic!("{position} is no grow position") };
    grow
}

fn scores(position: &Position) -> [i32; 2] {
    [position.scores().first, position.scores().second]
}
