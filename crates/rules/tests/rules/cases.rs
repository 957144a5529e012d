//! Expected values from other programs.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{ErrorKind, Position, Setup};

use crate::setup;

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/cases/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn cases<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let cases: Vec<T> =
        read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

#[derive(Debug, Deserialize)]
struct Start {
    game: String,
    position: String,
    #[serde(default)]
    balance: String,
}

impl Start {
    fn setup(&self) -> Setup {
        Setup { balance: self.balance.clone(), ..setup(&self.game, &self.position) }
    }
}

fn scores(position: &Position) -> [i32; 2] {
    [position.scores().first, position.scores().second]
}

#[test]
fn perft_counts_match() {
    #[derive(Deserialize)]
    struct Case {
        #[serde(flatten)]
        start: Start,
        counts: Vec<u64>,
    }
    for Case { start, counts } in cases("perft.jsonl") {
        let position = start.setup().start().unwrap();
        for (depth, &count) in (1..).zip(&counts) {
            assert_eq!(position.perft(depth), count, "{start:?} at depth {depth}");
            if let Position::Flip(flip) = &position
                && depth <= 4
            {
                assert_eq!(flip.perft(depth, CpuPath::Portable), count, "portable, {start:?}");
            }
        }
    }
}

#[test]
fn whole_games_end_as_their_referees_said() {
    #[derive(Deserialize)]
    struct Case {
        #[serde(flatten)]
        start: Start,
        moves: Vec<String>,
        r#final: String,
        scores: [i32; 2],
    }
    for case in cases::<Case>("games.jsonl") {
        let played = Setup { moves: case.moves.clone(), ..case.start.setup() }.resolve().unwrap();
        assert_eq!(played.position.to_string(), case.r#final);
        assert_eq!(scores(&played.position), case.scores, "{}", case.r#final);
        assert!(played.position.outcome().is_some(), "{}", case.r#final);
        assert_eq!(played.moves.iter().map(ToString::to_string).collect::<Vec<_>>(), case.moves);
    }
}

#[test]
fn single_turns_are_judged_rightly() {
    #[derive(Deserialize)]
    struct Case {
        #[serde(flatten)]
        start: Start,
        r#move: String,
        legal: bool,
        why: String,
        scores: Option<[i32; 2]>,
    }
    for case in cases::<Case>("turns.jsonl") {
        let played = Setup { moves: vec![case.r#move], ..case.start.setup() }.resolve();
        let verdict =
            played.map(|played| Some(scores(&played.position))).map_err(|error| error.kind);
        let expected = if case.legal { Ok(case.scores) } else { Err(ErrorKind::IllegalMove) };
        assert_eq!(verdict, expected, "{}", case.why);
    }
}

#[test]
fn pasted_diagrams_are_read() {
    #[derive(Deserialize)]
    struct Case {
        file: String,
        turn: String,
        position: String,
    }
    for Case { file, turn, position } in cases("diagrams/expected.jsonl") {
        let diagram = read(&format!("diagrams/{file}"));
        let read = Setup { turn, ..setup("", &diagram) }.start().unwrap();
        assert_eq!(read.to_string(), position, "{file}");
    }
}
