//! Each file of `tests/cases/foreign` has its right reading wherever it is read.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Server, gzip, http, repository, run_with_input};

struct Case {
    name: String,
    text: String,
    expected: Value,
}

impl Case {
    fn all() -> Vec<Self> {
        let read = |name: &str| fs::read_to_string(repository("tests/cases/foreign").join(name));
        let case = |line| {
            let expected: Value = serde_json::from_str(line).unwrap();
            let name = expected["file"].as_str().unwrap().to_owned();
            Self { text: read(&name).unwrap(), name, expected }
        };
        let cases: Vec<_> = read("expected.jsonl").unwrap().lines().map(case).collect();
        assert_eq!(cases.len(), 15);
        cases
    }

    /// What the user has to add. One list of moves is legal under both namings.
    fn options(&self) -> Vec<&str> {
        let given = self.expected["args"].as_str().unwrap_or_default().split_whitespace();
        let naming = self.name.contains("ambiguous").then_some(["--notation", "abstractplay"]);
        given.chain(naming.into_iter().flatten()).collect()
    }

    /// The command's JSON, for the file as Windows and gzip would leave it.
    fn run(&self, command: &str) -> Vec<Value> {
        let arguments: Vec<_> = command.split(' ').chain(self.options()).collect();
        let saved = gzip(format!("\u{feff}{}", self.text.replace('\n', "\r\n")));
        let (status, output, errors) = run_with_input(&arguments, saved);
        assert_eq!(status, Some(0), "{}: {errors}", self.name);
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A turn with its growth in Sixfold's order. The cases have it as it was played.
fn in_order(turn: &str) -> String {
    let (growth, balance) = turn.split_at(turn.find('+').unwrap_or(turn.len()));
    let mut cells: Vec<_> = growth.split(',').collect();
    cells.sort_by_key(|cell| (&cell[..1], cell.len(), *cell));
    cells.join(",") + balance
}

#[test]
fn the_command_line_finds_each_position() {
    for case in Case::all() {
        let Case { name, expected, .. } = &case;
        if let Some(positions) = expected["positions"].as_array() {
            let replies = case.run("batch - --nodes 1");
            let found = replies.iter().map(|reply| &reply["analysis"]["position"]);
            assert!(found.eq(positions), "{name}: {replies:?}");
            let last = case.run(&format!("show --json --file - --game-number {}", positions.len()));
            assert_eq!(Some(&last[0]["position"]), positions.last(), "{name}");
            continue;
        }
        assert_eq!(case.run("show --json --file -")[0]["position"], expected["position"], "{name}");
        if expected["moves"].is_string() {
            let last = case.run("batch - --nodes 1").pop().unwrap();
            assert_eq!(last["analysis"]["position"], expected["position"], "{name}");
        }
    }
}

#[tokio::test]
async fn the_api_finds_each_game_with_its_players_and_result() {
    let server = Server::start(&[]);
    for case in Case::all() {
        let (name, expected, options) = (&case.name, &case.expected, case.options());
        let defaults: Value = options.chunks(2).map(|pair| (&pair[0][2..], pair[1])).collect();
        let request = json!({"text": case.text, "defaults": defaults});
        let reply = http::call(server.address(), "RulesService/ParseRecord", &[], request).await;
        let games = reply.json()["games"].as_array().unwrap().clone();
        let starts: Vec<_> = games.iter().map(|game| game["start"]["position"].clone()).collect();
        let start = expected.get("start").unwrap_or(&expected["position"]);
        assert_eq!(&json!(starts), expected.get("positions").unwrap_or(&json!([start])), "{name}");

        let turns = |moves: &str| moves.split(' ').map(in_order).collect::<Vec<_>>();
        let moves = expected["moves"].as_str().map(turns);
        let result = match expected["result"].as_str() {
            Some("1-0") => json!("OUTCOME_FIRST_WINS"),
            Some("0-1") => json!("OUTCOME_SECOND_WINS"),
            _ => Value::Null,
        };
        assert_eq!(
            ["mainLine", "firstPlayer", "secondPlayer", "result"].map(|field| &games[0][field]),
            [&json!(moves), &expected["first"], &expected["second"], &result],
            "{name}"
        );
    }
}
