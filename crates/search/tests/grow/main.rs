//! The grow engine, tested through the crate's public interface.

mod endgames;
mod limits;
mod lines;
mod network;
mod options;
mod promises;
mod strategy;
mod turns;

use std::time::Duration;

use sixfold_rules::{Move, Position, Setup, grow};
use sixfold_search::{Explanation, GrowExplanation, Limits, Report, Request};

fn start(game: &str, size: u32, penalty: u32) -> Position {
    Setup { game: game.into(), size, penalty, ..Setup::default() }.start().unwrap()
}

fn inner(position: &Position) -> &grow::Position {
    let Position::Grow(inner) = position else { panic!("{position} is no grow position") };
    inner
}

fn request(position: &Position, nodes: u64) -> Request {
    Request { limits: Limits::nodes(nodes), ..Request::new(position.clone()) }
}

fn first_moves(report: &Report) -> Vec<Move> {
    report.lines.iter().map(|line| line.moves[0].clone()).collect()
}

fn explanation(report: &Report) -> &GrowExplanation {
    let Some(Explanation::Grow(explanation)) = &report.explanation else { panic!("{report:?}") };
    explanation
}

/// Every report that the tests see keeps its budget, and has legal, different lines, best first.
fn checked(request: &Request, mut report: Report) -> Report {
    assert!((1..=request.lines).contains(&report.lines.len()));
    assert!(report.nodes <= request.limits.nodes.unwrap_or(u64::MAX));
    assert_eq!(report.evaluation, report.lines[0].evaluation);
    for (index, line) in report.lines.iter().enumerate() {
        let mut position = request.position.clone();
        for turn in &line.moves {
            assert_eq!(position.parse_move(&turn.to_string()).as_ref(), Ok(turn));
            position.play(turn).unwrap();
        }
        let first = &line.moves[0];
        assert!(report.lines[..index].iter().all(|earlier| earlier.moves[0] != *first));
        assert!(request.pending.iter().all(|cell| first.targets().any(|target| target == *cell)));
        assert!(request.only.is_empty() || request.only.contains(first));
        assert!(!request.avoid.contains(first));
        assert!((0.0..=1.0).contains(&(line.evaluation.first_win + line.evaluation.draw)));
    }
    let shares = report.lines.iter().map(|line| line.evaluation.share(request.position.turn()));
    assert!(shares.is_sorted_by(|better, worse| better + 1e-9 >= *worse), "{report:?}");
    report.elapsed = Duration::ZERO;
    report
}

fn analyze(request: &Request) -> Report {
    checked(request, sixfold_search::analyze(request, &mut ()).unwrap())
}

/// The positions of a game of the engine against itself, and last the full board.
fn self_play(start: Position, nodes: u64) -> Vec<Position> {
    let next = |position: &Position| {
        let mut next = position.ending().is_none().then(|| position.clone())?;
        next.play(&analyze(&request(position, nodes)).lines[0].moves[0]).unwrap();
        Some(next)
    };
    std::iter::successors(Some(start), next).collect()
}

/// The first position of a quick game with at most this many vacant cells.
fn stage(start: Position, vacancies: usize) -> Position {
    let mut game = self_play(start, 4).into_iter();
    game.find(|position| inner(position).vacant().len() <= vacancies).unwrap()
}

fn legal_turns(position: &Position) -> Vec<Move> {
    let mut turns = Vec::new();
    inner(position).for_each_turn(|turn| turns.extend(turn.to_move()));
    turns
}
