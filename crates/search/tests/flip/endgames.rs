//! Proofs are sound, and won games get won.

use serde::Deserialize;
use sixfold_rules::{Game, Outcome, Position, Setup, Side};
use sixfold_search::{Evaluation, Limits, Request, StopReason};

use crate::{analyze, cases, legal_moves, moves, request, sample_game};

#[test]
fn known_endgames_are_proven_within_a_million_nodes() {
    #[derive(Deserialize)]
    struct Case {
        position: String,
        winner: String,
        best: Vec<String>,
    }
    for Case { position, winner, best } in cases("flip-endgames.jsonl") {
        let asked = request(&position, 1_000_000);
        let (winner, best) =
            (asked.position.game().side(&winner).unwrap(), moves(&asked.position, &best));
        let report = analyze(&asked);
        assert_eq!(
            (report.stop, report.evaluation.proven),
            (Some(StopReason::Solved), Some(Outcome::Win(winner))),
            "{position}"
        );
        assert!(best.contains(report.best_move().unwrap()), "{position}");
        let others = analyze(&Request { avoid: best, ..asked });
        assert_eq!(others.evaluation.proven, Some(Outcome::Win(!winner)), "{position}");
    }
}

/// The first player's final lead, by plain minimax. The draw rule keeps the end near.
fn solve(position: &Position) -> i32 {
    position.final_lead().unwrap_or_else(|| {
        let sign = if position.turn() == Side::First { 1 } else { -1 };
        let lead = |chosen| {
            let mut after = position.clone();
            after.play(&chosen).unwrap();
            sign * solve(&after)
        };
        sign * legal_moves(position).into_iter().map(lead).max().unwrap()
    })
}

#[test]
fn a_move_that_ends_the_game_is_proven() {
    let text = "x1xx2x/1-x1-x1/x5x/7/xx2xx1/2xoox1/1x1x1xx o 99 60";
    for nodes in [1, 3_000] {
        let asked = Request { lines: usize::MAX, ..request(text, nodes) };
        for line in analyze(&asked).lines {
            let mut after = asked.position.clone();
            after.play(&line.moves[0]).unwrap();
            if let Some(lead) = after.final_lead() {
                assert_eq!(line.evaluation, Evaluation::exact(lead), "{}", line.moves[0]);
            }
        }
    }
    assert_eq!(analyze(&request(text, 3_000)).lines[0].evaluation.proven, Some(Outcome::Draw));
}

#[test]
fn proofs_and_margins_agree_with_minimax_close_to_the_draw() {
    let mut results = Vec::new();
    let games =
        (0..24).map(|seed| sample_game([Game::Hexxagon, Game::Ataxx][seed % 2], seed as u64));
    let vacancies = |position: &Position| {
        position.shape().cells().filter(|&cell| position.symbol(cell) == '.').count()
    };
    for position in
        games.flat_map(|game| game.into_iter().filter(|position| vacancies(position) == 1).take(2))
    {
        for (quiet, blocked) in [(97, "pass"), (99, "pass"), (97, "fill")] {
            let fields: Vec<String> = position.to_string().split(' ').map(String::from).collect();
            let position = format!("{} {} {quiet}", fields[0], fields[1]);
            let position =
                Setup { position, blocked: blocked.into(), ..Setup::default() }.start().unwrap();
            for line in analyze(&Request {
                lines: 3,
                limits: Limits::nodes(200_000),
                ..Request::new(position.clone())
            })
            .lines
            {
                let mut after = position.clone();
                after.play(&line.moves[0]).unwrap();
                let exact = Evaluation::exact(solve(&after));
                assert_eq!(line.evaluation, exact, "{position}: {}", line.moves[0]);
                results.extend(line.evaluation.proven);
            }
        }
    }
    let outcomes = [Outcome::Draw, Outcome::Win(Side::First), Outcome::Win(Side::Second)];
    assert!(outcomes.iter().all(|outcome| results.contains(outcome)));
}

#[test]
fn an_open_position_is_not_called_proven() {
    assert_eq!(analyze(&request("xxxxx2/xxxxx2/xxxx3/7/7/7/5oo x", 3_000)).evaluation.proven, None);
}

#[test]
fn a_won_game_is_converted_even_close_to_the_draw() {
    for text in
        ["xxxxx2/xxxxx2/xxxx3/xxx4/7/7/5oo x 96", "xxxxx/xxxxxx/xxxxxxx/xxx5/9/8/7/4oo/3oo o 90"]
    {
        let mut position: Position = text.parse().unwrap();
        while let Some(chosen) =
            analyze(&Request { limits: Limits::nodes(3_000), ..Request::new(position.clone()) })
                .best_move()
        {
            position.play(chosen).unwrap();
        }
        assert_eq!(
            position.outcome(),
            Some(Outcome::Win(Side::First)),
            "{text} ended as {position}"
        );
    }
}

#[test]
fn a_draw_that_is_not_proven_best_is_still_a_draw() {
    let report = analyze(&request("ooooooo/ooooooo/7/7/7/7/x6 x 99", 2_000));
    assert!(report.evaluation.draw > 0.99 && report.depth > 2, "{report:?}");
}
