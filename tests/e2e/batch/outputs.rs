//! The format of an output, and the user's own columns in it.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use flate2::read::MultiGzDecoder;
use serde_json::{Value, json};

use super::{BOOK, Desk, Running, assert_ends, run};
use crate::harness::{eventually, gzip, released};

const START: &str = "x5o/7/7/7/7/7/o5x x";

fn written(desk: &Desk, out: &str, options: &[&str]) -> String {
    let arguments = [&["batch", "in", "--nodes", "5", "-o", out], options].concat();
    assert_ends(&mut desk.sixfold(&arguments), 0, "0 refused");
    desk.read(out)
}

#[test]
fn an_ending_gets_its_format_or_a_refusal() {
    let desk = Desk::with(gzip(format!("{START}\n{START}\n")));
    let table = written(&desk, "out.csv", &[]);
    assert_eq!(written(&desk, "out.TSV", &[]), table.replace(',', "\t"));
    written(&desk, "out.csv.gz", &[]);
    let mut unpacked = String::new();
    let packed = fs::File::open(desk.path("out.csv.gz")).unwrap();
    MultiGzDecoder::new(packed).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, table);
    for name in ["out.xlsx", "out.parquet.gz", "out.csv.zst"] {
        assert_ends(&mut desk.sixfold(&["batch", "in", "-o", name]), 2, "does not write");
        assert!(!desk.path(name).exists());
    }
}

#[test]
fn an_output_of_the_release_goes_on_as_json_lines_under_any_name() {
    let desk = Desk::with(fs::read(released("book.jsonl")).unwrap());
    fs::copy(released("half.jsonl"), desk.path("out.tsv")).unwrap();
    fs::copy(released("half.jsonl.resume"), desk.path("out.tsv.resume")).unwrap();
    assert_ends(&mut desk.sixfold(&["batch", "in", "-o", "out.tsv"]), 3, "11 items");
    let is_json = |line: &&str| serde_json::from_str::<Value>(line).is_ok();
    assert_eq!(desk.read("out.tsv").lines().filter(is_json).count(), 11);
}

#[test]
fn own_columns_are_carried_and_no_separator_lets_a_formula_out() {
    let id = "a;=1+1\u{9b}\u{202e}";
    let desk = Desk::with(format!("id,fen,nodes,label\n{id},{START},-3.5,b;@c\n"));
    let table = written(&desk, "out.csv", &["--keep-columns"]);
    let [header, row] = table.lines().collect::<Vec<_>>().try_into().unwrap();
    assert!(header.ends_with(",error,lead_error,seed,input_nodes,label"), "{table}");
    assert!(row.starts_with(&format!("\"{id}\",")) && row.ends_with(",-3.5,\"b;'@c\""), "{table}");

    let line = written(&desk, "out", &["--keep-columns=label"]);
    assert!(line.is_ascii(), "{line}");
    let reply = &desk.replies()[0];
    assert_eq!([&reply["id"], &reply["columns"]], [&json!(id), &json!({"label": "b;@c"})]);
    assert_ends(&mut desk.batch(&["--nodes", "5"]), 2, "other limits or options");
    let plain = ["batch", "in", "--nodes", "5"];
    assert_ends(desk.sixfold(&plain).stdout(Stdio::null()), 0, r#"Ignoring "nodes", "label""#);
}

#[test]
fn a_table_has_the_columns_of_every_line_of_a_file() {
    let desk = Desk::with(format!("{START}\n{START}; D1 16\n{START} | -3 | 0.5\n"));
    let table = written(&desk, "out.csv", &["--keep-columns", "--chunk-size", "1"]);
    let ends = [",error,lead_error,seed,D1,score,result", ",,,,", ",,16,,", ",,,-3,0.5"];
    assert_eq!(table.lines().count(), ends.len());
    assert!(table.lines().zip(ends).all(|(line, end)| line.ends_with(end)), "{table}");
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
async fn a_resumed_table_keeps_the_columns_of_its_header() {
    let rows = [json!({"fen": START, "a": 1, "b": 2}), json!({"fen": START, "b": 3, "c": 4})];
    let desk = Desk::with(format!("{}\n{}\n", rows[0], rows[1]));
    let command =
        |file| desk.sixfold(&["batch", file, "-o", "out.csv", "--nodes", "5", "--keep-columns"]);
    let batch = Running::start(command("-").stdin(Stdio::piped()));
    writeln!(batch.process.0.stdin.as_ref().unwrap(), "{}", rows[0]).unwrap();
    eventually("a row is written", async || desk.read("out.csv").ends_with(",1,2\n")).await;
    batch.process.signal("INT");
    batch.end();
    assert_ends(&mut command("in"), 0, "The header lacks \"c\"");
    assert!(desk.read("out.csv").ends_with(",,3\n"));
}

#[tokio::test]
async fn an_input_that_is_overwritten_stops_the_run() {
    let desk = Desk::with(BOOK.repeat(20));
    let batch = Running::start(&mut desk.batch(&["--nodes", "100k", "--chunk-size", "1"]));
    eventually("an item is written", async || !desk.output().is_empty()).await;
    fs::write(desk.path("in"), START).unwrap();
    let (status, stderr) = batch.end();
    assert!(status == 2 && stderr.contains("in: it was changed during the run"), "{stderr}");
    assert!(desk.read("out.resume").contains(r#""finished":false"#));
    assert!(run(&mut desk.batch(&["--nodes", "100k"])).1.contains("another input"));
}
