//! Other programs' files and names, from the command line and the API.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use sixfold_proto::v1::ReadTextRequest;
use sixfold_proto::v1::file_service_client::FileServiceClient;

use crate::harness::{Server, gzip, http, repository, run_with_input as run, sixfold, stdout_of};

#[test]
fn a_review_keeps_a_windows_name_and_shows_it_harmlessly() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pgn").display().to_string();
    let pgn =
        [&b"[Black \"Ren\xe9e\"]\r\n"[..], "[White \"a\u{202e}b\"]\r\n1. g2 *".as_bytes()].concat();
    let (status, table, errors) = run(&["review", "-", "--nodes", "5", "-o", &path], gzip(pgn));
    assert_eq!(status, Some(0), "{errors}");
    assert!(table.contains(r"Renée (x) against a\u{202e}b (o)"), "{table}");
    assert!(fs::read_to_string(&path).unwrap().contains("[Black \"Renée\"]"));
}

#[test]
fn what_is_not_read_or_written_is_named() {
    let review = ["review", "-"];
    let cases: [(&[&str], &[u8], &str); _] = [
        (&review, b"PK\x03\x04\0\0", "a workbook or a zip archive, but Sixfold reads PGN"),
        (&review, b"(;GM[20];B[a2])", "an SGF record, but Sixfold reads PGN"),
        (&review, b"x5o/7/7/7/7/7/o5x x", "is a position"),
        (&review, b"3/3/3 w\n3/3/3 b", "lists positions"),
        (&["show", "--file", "-"], b"g2\n\0", "line 2: this is not text"),
        (&["review", "-", "-o", "/dev/null/a.xlsx"], b"g2", "not as .xlsx"),
        (&["show", "--file", "\u{9b}\u{1b}[2J"], b"", r"\u{9b}\u{1b}[2J"),
        (&["review", "a.pgn", "b\u{202e}.pgn"], b"", r"unexpected argument 'b\u{202e}.pgn'"),
    ];
    for (arguments, input, saying) in cases {
        let (status, _, errors) = run(arguments, input);
        assert!(status == Some(2) && errors.contains(saying), "{arguments:?}: {errors}");
    }
}

#[test]
fn every_command_speaks_abstractplay() {
    let theirs = |arguments: &str, input: &str| {
        let arguments: Vec<_> =
            arguments.split(' ').chain(["--notation", "abstractplay"]).collect();
        let (_, shown, errors) = run(&arguments, input);
        shown + &errors
    };
    for (arguments, input, saying) in [
        ("show --game hexxagon --file - --moves a5^c5", "a1-b1", "x3o/6/7/8/o7x/8/4o2/x5/x4 x 1 2"),
        ("show --holes b1", "", "/8/7/-5/x3o"),
        ("analyze --nodes 9 --only a1^c3 --explain", "", "Best move: a1^c3"),
        ("review - --game hexxagon --nodes 9 --json", "a1-b1", r#""played":"a1-b1""#),
        ("batch - --nodes 9 --keep-columns --game hexxagon", "a1^c3 *", r#""played":"a1^c3""#),
        ("batch - --nodes 9", r#"{"options": {"only": ["b1"]}}"#, r#""bestMove":"a1-b1""#),
        ("play --side both", "b1\na5 c5\n", "Moves: a1-b1 a5^c5"),
    ] {
        let shown = theirs(arguments, input);
        assert!(shown.contains(saying), "{arguments}: {shown}");
    }
    let drawn = theirs("analyze --moves b1 --nodes 9 --explain", "");
    assert!(run(&["show", "--file", "-"], drawn).1.contains("/8/7/x5/x3o o 0 1"));
    for arguments in
        [&["show", "--moves", "a1-b1"][..], &["review", "-", "--game", "hexxagon", "--nodes", "9"]]
    {
        assert!(run(arguments, "a1-b1").2.contains("Sixfold's were assumed"), "{arguments:?}");
    }
}

#[test]
fn two_cells_at_the_prompt_are_a_jump_from_a_stone_and_else_refused() {
    let (_, shown, errors) = run(&["play", "--side", "both"], "c4 g6\na1 c3\n");
    assert!(errors.contains("one move at a time") && shown.ends_with("Moves: a1c3\n"), "{errors}");
}

#[tokio::test]
async fn the_api_names_cells_as_each_request_asks() {
    let server = Server::start(&[]);
    let call = async |rpc, body: Value| http::call(server.address(), rpc, &[], body).await.json();
    let setup = json!({"notation": "abstractplay", "moves": ["b1"]});
    let state = &call("RulesService/Describe", json!({"setup": setup})).await["state"];
    assert_eq!([&state["moves"][0], &state["cells"][0]["name"]], ["a1-b1", "i1"]);
    assert_eq!(state["flipMoves"][0]["move"], state["legalMoves"][0]);
    let chosen = call("AnalysisService/ChooseMove", json!({"setup": setup, "level": 1})).await;
    assert!(state["legalMoves"].as_array().unwrap().contains(&chosen["move"]), "{chosen}");
    // The same search twice, so that the second would be answered from the cache.
    for (notation, only) in [("", "i5g5"), ("abstractplay", "a1^c1")] {
        let request = json!({"setup": {"notation": notation}, "limits": {"nodes": 9}, "options": {"only": [only]}});
        assert_eq!(call("AnalysisService/Analyze", request).await["analysis"]["bestMove"], only);
    }
    let request = json!({"text": "a1-b1", "defaults": {"game": "hexxagon"}});
    let game = &call("RulesService/ParseRecord", request).await["games"][0];
    assert!(game["notes"][0].as_str().unwrap().contains("assumed"), "{game}");
}

#[tokio::test]
async fn the_api_decodes_a_file_within_its_cap() {
    let server = Server::start(&[]);
    let mut files = FileServiceClient::new(server.channel());
    let reply = files.read_text(ReadTextRequest { content: gzip(b"{\xe9} g2\r") }).await;
    assert_eq!(reply.unwrap().into_inner().text, "{é} g2\n");
    let refusal = files.read_text(ReadTextRequest { content: gzip("a".repeat(2 << 20)) }).await;
    assert!(refusal.unwrap_err().message().contains("max-message-size"));
}

#[test]
#[ignore = "needs Python with the ataxx package"]
fn the_ataxx_package_reads_whole_games_that_sixfold_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pgn");
    let moves = ["g1e1 a1a3 e1g1 a3a1"; 10].join(" ");
    let games = format!("{moves} *\n[FEN \"x5o/7/7/3-3/7/7/o5x o\"]\n{{ A note }} a2? (b1) g2 *");
    let input = folder.path().join("in.pgn");
    fs::write(&input, games).unwrap();
    stdout_of(
        sixfold().args(["review", "--nodes", "200", "--no-glyphs", "-o"]).args([&path, &input]),
    );
    let script = repository("tests/e2e/ataxx_pgn.py");
    assert_eq!(
        stdout_of(Command::new("python3").args([&script, &path])),
        format!("{moves}\na2 g2\n")
    );
}
