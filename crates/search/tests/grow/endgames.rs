//! The solver's results are exact.

use serde::Deserialize;
use sixfold_rules::{Move, Outcome, Position, Setup, Side};
use sixfold_search::{Evaluation, Request, StopReason};

use crate::{analyze, explanation, inner, legal_turns, request, stage, start};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    position: String,
    first_lead: i32,
    best: Vec<String>,
}

fn cases() -> Vec<Case> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases/grow-endgames.jsonl");
    let text = std::fs::read_to_string(path).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_reference_endings_are_solved_with_all_their_best_turns() {
    for case in cases() {
        let position: Position = case.position.parse().unwrap();
        let report = analyze(&Request { lines: case.best.len() + 1, ..request(&position, 1_000) });
        assert_eq!(report.stop, Some(StopReason::Solved), "{position}");
        assert_eq!(report.evaluation, Evaluation::exact(case.first_lead), "{position}");
        for line in &report.lines {
            let is_best = case.best.contains(&line.moves[0].to_string());
            assert_eq!(line.evaluation == report.evaluation, is_best, "{position}");
            let mut end = position.clone();
            line.moves.iter().for_each(|turn| end.play(turn).unwrap());
            assert_eq!(end.final_lead().map(f64::from), Some(line.evaluation.first_lead));
        }
    }
}

fn minimax(position: &Position) -> i32 {
    let leads = legal_turns(position).into_iter().map(|turn| lead_after(position, &turn));
    let best = if position.turn() == Side::First { leads.max() } else { leads.min() };
    best.unwrap_or(position.scores().lead())
}

fn lead_after(position: &Position, turn: &Move) -> i32 {
    let mut next = position.clone();
    next.play(turn).unwrap();
    minimax(&next)
}

#[test]
fn every_turn_of_a_tiny_game_has_the_value_that_plain_minimax_gives() {
    let mut random = fastrand::Rng::with_seed(1);
    for (game, size) in [("hexsymple", 2), ("symple", 2), ("symple", 3)] {
        for (balance, penalty) in [("any", 2), ("all", 4), ("any", 12), ("all", 2)] {
            let (game, balance) = (game.into(), balance.into());
            let mut position =
                Setup { game, size, penalty, balance, ..Setup::default() }.start().unwrap();
            while position.ending().is_none() {
                let turns = legal_turns(&position);
                if inner(&position).vacant().len() <= 7 {
                    let report = analyze(&Request { lines: 500, ..request(&position, 1_000) });
                    assert_eq!(report.lines.len(), turns.len(), "{position}");
                    for line in report.lines {
                        let exact = Evaluation::exact(lead_after(&position, &line.moves[0]));
                        assert_eq!(line.evaluation, exact, "{position}: {}", line.moves[0]);
                    }
                }
                position.play(random.choice(&turns).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn endings_of_sixteen_cells_are_solved_within_the_default_budget() {
    for penalty in [2, 6, 12] {
        let position = stage(start("hexsymple", 10, penalty), 16);
        let report = analyze(&Request::new(position.clone()));
        assert!(report.evaluation.exact_lead, "{position}");
        let lead = report.evaluation.first_lead as i32;
        assert_eq!(report.evaluation.proven, Some(Outcome::from_lead(lead)));
    }
}

#[test]
fn the_solver_keeps_to_only_avoid_and_pending() {
    let position: Position = "wbb1/bwbw1/1bbw1w/wb1w1wb/wwb1wb/wwbb1/2bb w 2".parse().unwrap();
    let all = analyze(&Request { lines: 500, ..request(&position, 10_000) }).lines;
    let turns: Vec<Move> = all.iter().map(|line| line.moves[0].clone()).collect();
    let worst = all.last().unwrap();
    let only = analyze(&Request { only: worst.moves[..1].into(), ..request(&position, 1_000) });
    assert_eq!(only.evaluation, worst.evaluation);
    let avoiding = analyze(&Request { avoid: turns[..3].into(), ..request(&position, 1_000) });
    assert_eq!(avoiding.evaluation, all[3].evaluation);
    for cell in inner(&position).begin_turn().playable().cells(position.shape()) {
        let report = analyze(&Request { pending: vec![cell], ..request(&position, 1_000) });
        let best = all.iter().find(|line| line.moves[0].targets().any(|target| target == cell));
        assert_eq!(report.evaluation, best.unwrap().evaluation, "{cell}");
    }
}

#[test]
fn a_solved_ending_is_explained_exactly() {
    let position: Position = "3b/w1w1b/w1wwb1/bwwwbbb/bwbwwb/bbb1b/b2b w 8".parse().unwrap();
    let report = analyze(&Request { explain: true, ..request(&position, 5_000) });
    let explanation = explanation(&report);
    assert_eq!(explanation.grow.as_ref(), Some(&report.lines[0]));
    let placement = explanation.place.as_ref().unwrap().evaluation;
    assert!(placement.exact_lead && placement.first_lead < report.evaluation.first_lead);
    assert!(explanation.ownership.iter().all(|&(_, chance)| chance == 0.0 || chance == 1.0));
}

#[test]
fn an_unfinished_solve_claims_nothing() {
    let report = analyze(&request(&start("symple", 4, 2), 3));
    assert_eq!((report.evaluation.proven, report.stop), (None, Some(StopReason::Nodes)));
}
