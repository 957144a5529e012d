//! What a local batch writes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use super::{Desk, LOCAL_OUTPUT, assert_ends};
use crate::harness::{Process, sixfold, stdout_of};

#[test]
fn items_keep_their_order_and_errors_name_their_line() {
    let replies: Vec<Value> =
        LOCAL_OUTPUT.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for (line, reply) in (1..).zip(&replies) {
        let error = reply["error"]["message"].as_str().unwrap_or_default();
        assert_eq!(error.starts_with(&format!("line {line}: ")), matches!(line, 8 | 9), "{reply}");
        assert_eq!(reply["id"], if line == 8 { "bad".to_owned() } else { line.to_string() });
    }
    let alone = stdout_of(sixfold().args(["analyze", "--nodes", "30k", "--json"]));
    let mut alone: Value = serde_json::from_str(&alone).unwrap();
    alone.as_object_mut().unwrap().remove("elapsed").unwrap();
    assert_eq!(replies[0]["analysis"], alone);
}

#[test]
fn csv_has_a_row_an_item_and_no_formula_and_can_be_read_again() {
    let desk = Desk::with("id;fen\n=1+1;-5o/7/7/7/7/7/o5x x\n@bad;7/7\n");
    assert_ends(
        &mut desk.sixfold(&["batch", "in", "-o", "out.csv", "--nodes", "50"]),
        3,
        "2 items, 1 refused",
    );
    let table = fs::read_to_string(desk.path("out.csv")).unwrap();
    let rows: Vec<&str> = table.lines().collect();
    assert!(rows.len() == 3 && rows[0].starts_with("id,line,game,position,best_move,"), "{table}");
    assert!(rows[1].starts_with("'=1+1,2,ataxx,'-5o/7/7/7/7/7/o5x x 0 1,"), "{table}");
    assert!(
        rows[2].starts_with("'@bad,3,,") && rows[2].contains("line 3: setup.position"),
        "{table}"
    );

    assert_ends(
        &mut desk.sixfold(&["batch", "out.csv", "-o", "out", "--nodes", "50"]),
        3,
        "2 items",
    );
    assert_eq!(desk.replies()[0]["analysis"]["position"], "-5o/7/7/7/7/7/o5x x 0 1");
}

#[test]
fn a_pipe_gets_each_answer_before_its_next_question() {
    let mut command = sixfold();
    command.args(["batch", "-", "--nodes", "50"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut batch = Process::spawn(command.stderr(Stdio::null()));
    let mut answers = BufReader::new(batch.0.stdout.take().unwrap()).lines();
    for line in 1..=3 {
        writeln!(batch.0.stdin.as_ref().unwrap(), "x5o/7/7/7/7/7/o5x x").unwrap();
        assert!(
            answers.next().unwrap().unwrap().starts_with(&format!(r#"{{"id":"{line}","analysis""#))
        );
    }
}

#[test]
fn a_file_that_is_not_a_batchs_own_is_never_written() {
    let desk = Desk::with("x5o/7/7/7/7/7/o5x x\n");
    assert_ends(&mut desk.sixfold(&["batch", "in", "-o", "in"]), 2, "exists");
    fs::write(desk.path("out.resume"), "my notes").unwrap();
    assert_ends(&mut desk.batch(&[]), 2, "out.resume");
    assert_eq!(fs::read_to_string(desk.path("out.resume")).unwrap(), "my notes");
    assert_eq!(fs::read_to_string(desk.path("in")).unwrap(), "x5o/7/7/7/7/7/o5x x\n");
}
