//! `show`, `analyze`, `perft` and `bench`, as somebody at a terminal uses them.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{Process, Server, sixfold, stdout_of};

const SETUPS: [&[&str]; 7] = [
    &["--layout", "classic", "--moves", "a2 a5c5 a3"],
    &["-x4o/xxo4/7/3-3/7/7/o5x o 3 9"],
    &["xxxxxxx/7/7/7/7/7/7 o"],
    &["--game", "hexsymple", "--moves", "j10 c3 m12", "--penalty", "4"],
    &["--game", "hexsymple", "--size", "2", "--moves", "a1"],
    &["--game", "symple", "--size", "11", "--moves", "b2 f6 b1"],
    &["--game", "symple", "--size", "2"],
];

fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&stdout_of(sixfold().args(arguments).arg("--json"))).unwrap()
}

/// The exit status and stderr.
fn failure(arguments: &[&str]) -> (Option<i32>, String) {
    let output = sixfold().args(arguments).output().unwrap();
    assert!(output.stdout.is_empty());
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn from_file(text: impl AsRef<[u8]>, options: &[&str]) -> Value {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("saved");
    fs::write(&path, text).unwrap();
    json(&[&["show", "--file", path.to_str().unwrap()], options].concat())
}

#[test]
fn whatever_is_drawn_reads_back() {
    let commands: [&[&str]; 2] =
        [&["show"], &["analyze", "--nodes", "20", "--lines", "2", "--explain"]];
    for setup in SETUPS {
        let state = json(&[&["show"], setup].concat());
        for command in commands {
            let text = stdout_of(sixfold().args(command).args(setup));
            let read = from_file(&text, &[]);
            assert_eq!(
                [&read["game"], &read["position"]],
                [&state["game"], &state["position"]],
                "{text}"
            );
        }
    }
}

#[test]
fn pending_stones_read_back_as_stones() {
    let cases = [("hexsymple", "a1 c3 e5", "c2"), ("symple", "a1 c3 c1", "b3")];
    for (game, moves, pending) in cases {
        let setup = ["--game", game, "--size", "3", "--moves", moves, "--pending", pending];
        let state = json(&[&["show"], &setup[..]].concat());
        for command in [&["show"][..], &["analyze", "--nodes", "20", "--explain"]] {
            let text = stdout_of(sixfold().args(command).args(setup));
            let contents = |state: &Value| {
                let cells = state["cells"].as_array().unwrap().iter();
                cells.map(|cell| cell["content"].clone()).collect::<Vec<_>>()
            };
            assert!(text.contains(" B "), "{text}");
            assert_eq!(contents(&from_file(&text, &[])), contents(&state), "{text}");
        }
    }
}

#[test]
fn a_record_gives_any_of_its_positions() {
    let record =
        "[Blocked \"fill\"]\r\n\r\n1. g2 a2 *\r\n\r\n[Variant \"hexxagon\"]\r\n\r\n1. a2 *\r\n";
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(record.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(from_file(utf16, &[])["position"], "x5o/7/7/7/7/o5x/o5x x 0 2");
    let early = from_file(record, &["--ply", "1", "--moves", "b1"]);
    assert_eq!([&early["position"], &early["blocked"]], ["x5o/7/7/7/7/6x/oo4x x 0 2", "fill"]);
    assert_eq!(from_file(record, &["--game-number", "2"])["game"], "hexxagon");
}

#[test]
fn perft_ends_in_the_number_alone() {
    assert_eq!(stdout_of(sixfold().args(["perft", "3", "--game", "ataxx"])), "6460\n");
}

#[test]
fn bad_input_has_status_2_and_says_where() {
    let cases: [(&[&str], &str); 6] = [
        (&["show", "--moves", "a2 e5"], "move 2"),
        (&["show", "x5o/7/7/7/7/7/o5x x", "--turn", "o"], "turn"),
        (&["show", "--file", "no-such-file"], "no-such-file"),
        (&["analyze", "--game", "symple", "--depth", "2"], "depth"),
        (&["analyze", "--nodse", "2"], "--nodes"),
        (&["bench", "--set", "nonsense=1"], "nonsense"),
    ];
    for (arguments, wanted) in cases {
        let (status, message) = failure(arguments);
        assert!(status == Some(2) && message.contains(wanted), "{arguments:?}: {message}");
    }
}

#[test]
fn colour_gives_way_to_no_color_and_a_closed_pipe_is_no_error() {
    let is_coloured = |no_color| {
        stdout_of(sixfold().arg("show").env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color))
            .contains('\x1b')
    };
    assert_eq!([is_coloured(""), is_coloured("1")], [true, false]);

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = sixfold().arg("show").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
async fn ctrl_c_prints_what_the_server_has_found() {
    let server = Server::start(&["--workers", "2"]);
    let arguments = ["analyze", "--time", "4m", "--json", "--server", server.address()];
    let mut analyze = Process::spawn(sixfold().args(arguments).stdout(Stdio::piped()));
    server.reaches("busy_workers", 1).await;
    // A whole call later, the first snapshots are long on their way.
    json(&["analyze", "--nodes", "500k", "--server", server.address()]);
    analyze.signal("INT");
    assert!(analyze.exit().await.success());
    let mut text = String::new();
    analyze.0.stdout.take().unwrap().read_to_string(&mut text).unwrap();
    assert!(text.contains("bestMove") && text.contains("STOP_REASON_STOPPED"), "{text}");
    server.reaches("busy_workers", 0).await;
}

#[test]
fn a_server_is_reached_with_tls_and_a_token_past_a_dead_replica() {
    let folder = TempDir::new().unwrap();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let files = [
        ("crt", made.cert.pem()),
        ("key", made.signing_key.serialize_pem()),
        ("token", "a-token-for-this-test\n".into()),
    ];
    let [certificate, key, token] = files.map(|(name, text)| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    });
    let options = ["--tls-cert", &certificate, "--tls-key", &key, "--token-file", &token];
    let (live, dead) = (Server::start(&options), Server::start(&options).address().to_owned());
    let both = format!("{dead},{}", live.address());
    let call = [
        "analyze",
        "--nodes",
        "2k",
        "--retry-for",
        "0s",
        "--server",
        &both,
        "--tls-ca",
        &certificate,
    ];

    let without_time = |mut analysis: Value| {
        analysis["elapsed"].take();
        analysis
    };
    let here = without_time(json(&call[..3]));
    // Each process picks its first replica at random.
    for _ in 0..6 {
        assert_eq!(without_time(json(&[&call[..], &["--token-file", &token]].concat())), here);
    }
    let (status, message) = failure(&call);
    assert!(status == Some(1) && message.contains("token"), "{message}");
    let (status, message) = failure(&[&call[..6], &[&dead]].concat());
    assert!(status == Some(1) && message.contains(&dead), "{message}");
}
