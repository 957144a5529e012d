//! Several lines, `only`, `avoid`, `pending` and explanations.

use sixfold_rules::{Cell, Content, Move, Position, Setup, Side};
use sixfold_search::Request;

use crate::{analyze, explanation, first_moves, inner, legal_turns, request, self_play, start};

fn after(size: u32, moves: &str) -> Position {
    let moves = moves.split(' ').map(Into::into).collect();
    Setup { game: "hexsymple".into(), size, moves, ..Setup::default() }.resolve().unwrap().position
}

#[test]
fn growth_lines_differ_by_a_third_of_their_stones() {
    let position = after(10, "c3 c7 c10 e3 f7 e11 g14 g10 i3 i7 j11 j15 l17 l4 m7 m10 p12 m14");
    let pending = vec!["c4".parse().unwrap()];
    let turns = first_moves(&analyze(&Request { lines: 4, pending, ..request(&position, 300) }));
    let growths: Vec<_> = turns.iter().filter(|turn| matches!(turn, Move::Grow(_))).collect();
    assert!(growths.len() == 4, "{turns:?}");
    for (index, one) in growths.iter().enumerate() {
        for other in &growths[..index] {
            let apart = one.targets().filter(|cell| other.targets().all(|known| known != *cell));
            assert!(3 * apart.count() + 1 >= one.targets().count(), "{one} and {other}");
        }
    }
}

#[test]
fn a_position_with_few_turns_shows_them_all() {
    let position = after(4, "a1 g7 a4");
    let report = analyze(&Request { lines: 500, ..request(&position, 50) });
    assert_eq!(report.lines.len(), legal_turns(&position).len());
}

#[test]
fn only_ranks_the_given_turns() {
    let position = after(10, "j10 e5");
    let only = ["j11", "o15"].map(|turn| position.parse_move(turn).unwrap());
    let report = analyze(&Request { only: only.to_vec(), lines: 5, ..request(&position, 600) });
    assert_eq!((report.lines.len(), report.best_move()), (2, Some(&only[1])));
}

#[test]
fn avoid_leads_to_one_turn_after_another_until_none_is_left() {
    let position = after(4, "d4 a1");
    let mut request = request(&position, 5);
    for _ in legal_turns(&position) {
        request.avoid.extend(first_moves(&analyze(&request)));
    }
    assert!(request.check().is_err());
}

#[test]
fn every_step_of_a_turn_in_progress_can_be_analysed() {
    let mut random = fastrand::Rng::with_seed(1);
    for position in self_play(start("hexsymple", 5, 4), 4).iter().rev().skip(1) {
        let (mut turn, mut pending) = (inner(position).begin_turn(), Vec::new());
        while let Some(cell) = random.choice(turn.playable().cells(position.shape())) {
            turn.add(cell).unwrap();
            pending.push(cell);
            for lines in [1, 3] {
                let report =
                    analyze(&Request { pending: pending.clone(), lines, ..request(position, 8) });
                if turn.playable().is_empty() {
                    assert_eq!(first_moves(&report), [turn.to_move().unwrap()]);
                }
            }
        }
    }
}

#[test]
fn an_explanation_sets_the_kinds_of_turn_side_by_side() {
    let position = after(7, "d4 j10 d7 j7 g10");
    let report = analyze(&Request { explain: true, ..request(&position, 600) });
    let explanation = explanation(&report);
    let kinds = [&explanation.place, &explanation.grow, &explanation.balance]
        .map(|line| line.clone().unwrap());
    assert!(matches!(
        kinds.each_ref().map(|line| &line.moves[0]),
        [Move::Place(_), Move::Grow(_), Move::Balance { .. }]
    ));
    assert!(kinds.contains(&report.lines[0]));
    assert!(explanation.ownership.iter().map(|&(cell, _)| cell).eq(position.shape().cells()));
    for &(cell, chance) in &explanation.ownership {
        match position.content(cell) {
            Content::Stone(side) => assert_eq!(chance, f64::from(side == Side::First)),
            _ => assert!((0.0..=1.0).contains(&chance)),
        }
    }
}

#[test]
fn walled_off_cells_belong_to_the_wall() {
    let rows = "1w1w1w/wwwwwww/wwwwwwww/wwwwwwwww/10/11/10/bbbbbbbbb/bbbbbbbb/bbbbbbb/b1b1b1 w 12";
    let report = analyze(&Request { explain: true, ..request(&rows.parse().unwrap(), 600) });
    let ownership = &explanation(&report).ownership;
    let mean = |row: &[(Cell, f64)]| row.iter().map(|&(_, chance)| chance).sum::<f64>() / 6.0;
    let (top, bottom) = (mean(&ownership[..6]), mean(&ownership[ownership.len() - 6..]));
    assert!(top > 0.75 && bottom < 0.25, "{top} and {bottom}");
}

#[test]
fn an_explanation_leaves_out_the_kinds_that_are_not_legal() {
    let report = analyze(&Request { explain: true, ..request(&start("symple", 9, 6), 1) });
    let explanation = explanation(&report);
    assert!(
        explanation.place.is_some() && explanation.grow.is_none() && explanation.balance.is_none()
    );
}

#[test]
fn only_cannot_add_to_a_turn_that_a_pending_placement_has_ended() {
    let position = after(3, "a1 e5 c1");
    let with_only = |only: &str| Request {
        pending: vec!["a3".parse().unwrap()],
        only: vec![position.parse_move(only).unwrap()],
        ..request(&position, 10)
    };
    let error = sixfold_search::analyze(&with_only("e4+a3"), &mut ()).unwrap_err();
    assert!(error.message.ends_with("the pending stones have ended the turn"), "{error}");
    assert_eq!(analyze(&with_only("a3")).best_move().unwrap().to_string(), "a3");
}
