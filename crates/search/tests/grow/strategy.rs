//! The ideas of the game, each in a position that was composed to show it.

use sixfold_rules::{Cell, Move, Position};

use crate::{analyze, request};

const NODES: u64 = 4_000;

/// Checks one line of the form `expect WHAT [CELLS]`.
fn meets(turn: &Move, expectation: &str) -> bool {
    let (what, cells) = expectation.split_once(' ').unwrap_or((expectation, ""));
    let cells: Vec<Cell> = cells.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    let is_played = turn.targets().any(|cell| cells.contains(&cell));
    match what {
        "place" => matches!(turn, Move::Place(_)),
        "grow" => matches!(turn, Move::Grow(_)),
        "balance" => matches!(turn, Move::Balance { .. }),
        "one-of" => is_played,
        "none-of" => !is_played,
        _ => panic!("unknown expectation {what}"),
    }
}

#[test]
fn the_engine_finds_each_idea() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/grow/strategy.txt");
    let text = std::fs::read_to_string(path).unwrap();
    let mut misses = Vec::new();
    for case in text.strip_prefix("# ").unwrap().split("\n# ") {
        let (idea, rest) = case.split_once('\n').unwrap();
        let (diagram, expectations) = rest.split_once("\nexpect ").unwrap();
        let position: Position = diagram.parse().unwrap();
        let turn = analyze(&request(&position, NODES)).lines.remove(0).moves.remove(0);
        if !expectations.split("\nexpect ").all(|expectation| meets(&turn, expectation.trim())) {
            misses.push(format!("{idea}: it played {turn}"));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}
