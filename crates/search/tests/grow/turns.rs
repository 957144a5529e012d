//! The playouts' board and turns, against the rules.

use std::collections::BTreeSet;

use sixfold_rules::{Cell, Position, Setup};
use sixfold_search::grow::{Action, Board, Kind, Randomness, Spot, Turn};

use crate::{inner, legal_turns};

fn cells(position: &Position, stones: &[Spot]) -> Vec<Cell> {
    stones.iter().map(|spot| position.shape().cells().nth(spot.index()).unwrap()).collect()
}

/// Calls `visit` at each turn of games by chance alone, under every kind of rule.
fn for_each_position(sizes: [u32; 2], mut visit: impl FnMut(&Position, &Board)) {
    for seed in 0..24 {
        let (game, size) = [("hexsymple", sizes[0]), ("symple", sizes[1])][seed as usize % 2];
        let (game, balance) = (game.into(), ["any", "all"][seed as usize / 2 % 2].into());
        let setup = Setup { game, size, balance, penalty: 2 + 2 * (seed / 4), ..Setup::default() };
        let (mut position, mut turn) = (setup.start().unwrap(), Turn::default());
        let (mut board, mut random) =
            (Board::new(inner(&position)), fastrand::Rng::with_seed(seed.into()));
        while position.ending().is_none() {
            visit(&position, &board);
            let logit = |action| 2.0 * f32::from(action == Action::Kind(Kind::Place));
            turn.build(&board, &[], logit, Some(Randomness::new(random.u64(..))));
            let played = inner(&position).resume_turn(&cells(&position, turn.stones())).unwrap();
            let named = played.to_move().unwrap();
            position.play(&named).unwrap();
            board.play(turn.stones());
        }
        assert!(board.vacant().is_empty());
    }
}

#[test]
fn a_board_keeps_the_score_as_the_rules_do() {
    for_each_position([8, 13], |position, board| {
        assert_eq!(board.lead(), position.scores().lead() as f32, "{position}");
        assert_eq!(Board::new(inner(position)).lead(), board.lead(), "{position}");
    });
}

#[test]
fn a_policy_can_bring_about_every_legal_placement_and_growth() {
    let mut tried = 0;
    for_each_position([4, 5], |position, board| {
        for legal in legal_turns(position).iter().filter(|it| !it.to_string().contains('+')) {
            let wanted: BTreeSet<_> = legal.targets().collect();
            let is_wanted = |spot| wanted.contains(&cells(position, &[spot])[0]);
            let kind = if matches!(legal, sixfold_rules::Move::Place(_)) {
                Kind::Place
            } else {
                Kind::Grow
            };
            let logit = |action: Action| {
                f32::from(action.spot().map_or(action == Action::Kind(kind), is_wanted))
            };
            let mut turn = Turn::default();
            turn.build(board, &[], logit, None);
            tried += 1;
            assert_eq!(BTreeSet::from_iter(cells(position, turn.stones())), wanted, "{position}");
        }
    });
    assert!(tried > 1_000);
}

#[test]
fn luck_takes_each_option_by_its_odds() {
    let board = Board::new(inner(&crate::start("symple", 3, 2)));
    let (mut turn, mut counts) = (Turn::default(), [0.0; 9]);
    for seed in 0..20_000 {
        let logit = |action: Action| action.spot().map_or(0.0, |spot| (spot.index() % 3) as f32);
        turn.build(&board, &[], logit, Some(Randomness::new(seed)));
        counts[turn.stones()[0].index()] += 21.0 / 20_000.0;
    }
    let is_close = |(count, odds): (&f64, f64)| (count / odds - 1.0).abs() < 0.1;
    assert!(counts.iter().zip([1.0, 2.0, 4.0].into_iter().cycle()).all(is_close), "{counts:?}");
}
