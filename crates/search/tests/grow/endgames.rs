//! The solver's results are exact.

use std::collections::HashMap;
use std::mem::discriminant;

use serde::Deserialize;
use sixfold_rules::grow::{self, CellSet};
use sixfold_rules::{Move, Outcome, Position, Setup, Side};
use sixfold_search::{Evaluation, Line, Report, Request, StopReason};

use crate::{analyze, explanation, inner, legal_turns, request, stage, start};

/// Far more than any ending here takes.
const AMPLE_NODES: u64 = 100_000;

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
        let report = solve(&Request { lines: case.best.len() + 1, ..request(&position, 1_000) });
        assert_eq!(report.evaluation, Evaluation::exact(case.first_lead), "{position}");
        for line in &report.lines {
            let is_best = case.best.contains(&line.moves[0].to_string());
            assert_eq!(line.evaluation == report.evaluation, is_best, "{position}");
        }
    }
}

fn end_of(position: &Position, line: &Line) -> Position {
    let mut end = position.clone();
    line.moves.iter().for_each(|turn| end.play(turn).unwrap());
    end
}

/// A report whose lines are all exact, and each end the game with the lead that they claim.
fn solve(request: &Request) -> Report {
    let (report, position) = (analyze(request), &request.position);
    assert_eq!(report.stop, Some(StopReason::Solved), "{position}");
    for line in &report.lines {
        let lead = end_of(position, line).final_lead();
        assert_eq!(lead.map(Evaluation::exact), Some(line.evaluation), "{position}");
    }
    report
}

fn empty_board(game: &str, size: u32, penalty: u32, balance: &str) -> Position {
    let (game, balance) = (game.into(), balance.into());
    Setup { game, size, penalty, balance, ..Setup::default() }.start().unwrap()
}

/// Minimax by the rules alone, without pruning or symmetry, for the positions of one game.
#[derive(Default)]
struct BruteForce(HashMap<([CellSet; 2], Side), i32>);

impl BruteForce {
    fn lead(&mut self, position: &grow::Position) -> i32 {
        let key = (Side::BOTH.map(|side| position.stones(side)), position.turn());
        if let Some(&lead) = self.0.get(&key) {
            return lead;
        }
        let mut leads = Vec::new();
        position.for_each_turn(|turn| leads.push(self.lead(&turn.finish().unwrap())));
        let best = if key.1 == Side::First { leads.iter().max() } else { leads.iter().min() };
        *self.0.entry(key).or_insert(best.copied().unwrap_or(position.scores().lead()))
    }

    /// Every turn with its final lead, best first.
    fn ranking(&mut self, position: &Position) -> Vec<(Move, i32)> {
        let rate = |turn| {
            let mut next = position.clone();
            next.play(&turn).unwrap();
            (turn, self.lead(inner(&next)))
        };
        let mut ranking: Vec<_> = legal_turns(position).into_iter().map(rate).collect();
        ranking.sort_by_key(|(_, lead)| [-lead, *lead][position.turn().index()]);
        ranking
    }
}

/// The answer has the best of the `admitted` turns, each with its own value.
fn expect_best<'a>(request: Request, admitted: impl IntoIterator<Item = &'a (Move, i32)>) {
    let admitted: Vec<_> = admitted.into_iter().collect();
    let report = solve(&request);
    assert_eq!(report.lines.len(), request.lines.min(admitted.len()), "{request:?}");
    for (line, (_, lead)) in report.lines.iter().zip(&admitted) {
        assert_eq!(line.evaluation, Evaluation::exact(*lead), "{request:?}");
        assert!(admitted.contains(&&(line.moves[0].clone(), *lead)), "{request:?}");
    }
}

fn check_lines(position: &Position, ranking: &[(Move, i32)]) {
    for lines in [1, 3, 500] {
        expect_best(Request { lines, ..request(position, AMPLE_NODES) }, ranking);
    }
}

fn check_restrictions(position: &Position, ranking: &[(Move, i32)], random: &mut fastrand::Rng) {
    let plain = Request { lines: 2, ..request(position, AMPLE_NODES) };
    let (chosen, others): (Vec<_>, Vec<_>) = ranking.iter().partition(|_| random.bool());
    let turns: Vec<Move> = chosen.iter().map(|(turn, _)| turn.clone()).collect();
    if !chosen.is_empty() && !others.is_empty() {
        expect_best(Request { only: turns.clone(), ..plain.clone() }, chosen);
        expect_best(Request { avoid: turns, ..plain.clone() }, others);
    }
    let cells: Vec<_> = random.choice(ranking).unwrap().0.targets().collect();
    for length in 1..=cells.len() {
        let pending = &cells[..length];
        let is_over = inner(position).resume_turn(pending).unwrap().playable().is_empty();
        let completions = ranking.iter().filter(|(turn, _)| {
            let shared = turn.targets().filter(|cell| pending.contains(cell)).count();
            shared == length && (!is_over || turn.targets().count() == length)
        });
        expect_best(Request { pending: pending.into(), ..plain.clone() }, completions);
    }
}

fn check_explanation(position: &Position, ranking: &[(Move, i32)]) {
    let report = solve(&Request { explain: true, ..request(position, AMPLE_NODES) });
    let explanation = explanation(&report);
    let kinds = [&explanation.place, &explanation.grow, &explanation.balance];
    let explained: HashMap<_, _> = (kinds.into_iter().flatten())
        .map(|line| (discriminant(&line.moves[0]), line.evaluation))
        .collect();
    // Of each kind the best comes last, and so stays in the map.
    let worst_first = ranking.iter().rev();
    let best = worst_first.map(|(turn, lead)| (discriminant(turn), Evaluation::exact(*lead)));
    assert_eq!(explained, best.collect(), "{position}");
    let end = end_of(position, &report.lines[0]);
    let white = inner(&end).stones(Side::First).cells(end.shape());
    for (cell, chance) in &explanation.ownership {
        assert_eq!(*chance, f64::from(white.contains(cell)), "{position}");
    }
}

/// Plays at random, and checks every position with at most `vacancies` against brute force.
fn check_game(mut position: Position, vacancies: usize, random: &mut fastrand::Rng) {
    let mut brute_force = BruteForce::default();
    while position.ending().is_none() {
        if inner(&position).vacant().len() <= vacancies {
            let ranking = brute_force.ranking(&position);
            check_lines(&position, &ranking);
            check_restrictions(&position, &ranking, random);
            check_explanation(&position, &ranking);
        }
        position.play(&random.choice(legal_turns(&position)).unwrap()).unwrap();
    }
}

#[test]
fn tiny_games_agree_with_brute_force_from_the_empty_board() {
    let mut random = fastrand::Rng::with_seed(1);
    for (game, size) in [("hexsymple", 2), ("symple", 2), ("symple", 3)] {
        for (penalty, balance) in [(2, "any"), (4, "all"), (12, "any"), (2, "all")] {
            check_game(empty_board(game, size, penalty, balance), 9, &mut random);
        }
    }
}

#[test]
fn endings_of_random_games_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(2);
    for (game, size) in [("hexsymple", 3), ("hexsymple", 4), ("symple", 4), ("symple", 6)] {
        for penalty in [2, 4, 6, 8, 10, 12] {
            check_game(empty_board(game, size, penalty, "any"), 10, &mut random);
        }
    }
}

/// The vacant cells have every symmetry of the board, and the stones have few or none.
#[test]
fn symmetric_vacancies_among_any_stones_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(3);
    let boards = ["???/?2?/?3?/?2?/???", "?1?/1??1/??1??/1??1/?1?", "?2?/1??1/1??1/?2?"];
    for board in boards.into_iter().chain(["?????/?3?/?3?/?3?/?????"]) {
        for penalty in [2, 4, 6, 8, 10, 12] {
            let text: String = (format!("{board} ? {penalty}").chars())
                .map(|sign| if sign == '?' { ['w', 'b'][random.usize(..2)] } else { sign })
                .collect();
            check_game(text.parse().unwrap(), 9, &mut random);
        }
    }
}

#[test]
fn base_three_is_proven_from_the_empty_board_within_25_000_nodes() {
    for penalty in [2, 4, 6, 8, 10, 12] {
        for balance in ["any", "all"] {
            let position = empty_board("hexsymple", 3, penalty, balance);
            let report = solve(&request(&position, 25_000));
            // With a stone on the board, the solver has other symmetries to go by.
            let mut next = position.clone();
            next.play(&report.lines[0].moves[0]).unwrap();
            assert_eq!(
                solve(&request(&next, AMPLE_NODES)).evaluation,
                report.evaluation,
                "{position}"
            );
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
fn an_ending_of_the_largest_size_is_solved() {
    // A row of 16 vacant cells between the colours, twice. Black's two groups outgrow White's one.
    let (white, black) = ("w".repeat(16), "b".repeat(16));
    let mut rows = vec![black.as_str(), "16", &white, "16"];
    rows.resize(16, &black);
    let position: Position = format!("{} b 2", rows.join("/")).parse().unwrap();
    assert_eq!(inner(&position).vacant().len(), 32);
    let report = solve(&request(&position, AMPLE_NODES));
    assert!(report.evaluation.first_lead < f64::from(inner(&position).scores().lead()));
}

#[test]
fn an_unfinished_solve_claims_nothing() {
    // The first budget is too small for an attempt, and the second for a proof.
    for nodes in [3, 300] {
        let report = analyze(&request(&start("symple", 4, 2), nodes));
        assert_eq!((report.evaluation.proven, report.stop), (None, Some(StopReason::Nodes)));
    }
}
