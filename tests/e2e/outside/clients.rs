//! The documentation's commands and the example clients, as they stand.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::Once;

use serde_json::Value;

use crate::harness::{Process, Server, repository, stdout_of};

const DOCUMENTED_ADDRESS: &str = "127.0.0.1:50051";

/// Runs each line of a page that calls `program`. Only the port differs from what the page says.
fn run_documented(page: &str, program: &str) -> Vec<String> {
    let server = Server::start(&[]);
    let text = fs::read_to_string(repository(page)).unwrap().replace("\\\n", "");
    let commands = text.lines().filter(|line| line.split(' ').next() == Some(program));
    let outputs: Vec<_> = commands
        .map(|line| {
            assert!(line.contains(DOCUMENTED_ADDRESS), "{line}");
            stdout_of(
                Command::new("sh")
                    .args(["-c", &line.replace(DOCUMENTED_ADDRESS, server.address())]),
            )
        })
        .collect();
    assert!(!outputs.is_empty(), "{page} has no {program} line");
    outputs
}

fn check_documented(program: &str) {
    let readme = run_documented("README.md", program);
    assert!(readme.iter().any(|output| output.contains("\"bestMove\"")), "{readme:?}");
    for output in readme.into_iter().chain(run_documented("docs/api.md", program)) {
        assert!(!output.is_empty() && !output.contains("\"code\""), "{output}");
    }
}

#[test]
#[ignore = "needs curl"]
fn the_documented_curl_lines_work() {
    check_documented("curl");
}

#[test]
#[ignore = "needs grpcurl"]
fn the_documented_grpcurl_lines_work() {
    check_documented("grpcurl");
}

#[test]
#[ignore = "needs grpcurl"]
fn grpcurl_finds_every_service_and_prints_error_details() {
    let server = Server::start(&[]);
    let listed = stdout_of(Command::new("grpcurl").args(["-plaintext", server.address(), "list"]));
    for service in
        ["sixfold.v1.AnalysisService", "sixfold.v1.RulesService", "grpc.health.v1.Health"]
    {
        assert!(listed.lines().any(|line| line == service), "{listed}");
    }
    let bad = [
        "-plaintext",
        "-d",
        r#"{"setup": {"moves": ["e5"]}}"#,
        server.address(),
        "sixfold.v1.RulesService/Describe",
    ];
    let printed =
        String::from_utf8(Command::new("grpcurl").args(bad).output().unwrap().stderr).unwrap();
    assert!(printed.contains(r#""reason": "ILLEGAL_MOVE""#), "{printed}");
}

pub fn python(script: &str) -> Command {
    static GENERATE: Once = Once::new();
    GENERATE.call_once(|| _ = stdout_of(&mut Command::new(repository("examples/python/generate"))));
    let mut command = Command::new("python3");
    command.arg(script).current_dir(repository("examples/python"));
    command
}

#[test]
#[ignore = "needs Python with grpcio"]
fn the_python_client_analyses_and_reads_a_refusal() {
    let server = Server::start(&[]);
    let lines = stdout_of(python("analyze.py").args([server.address(), "a2"]));
    assert_eq!(lines.lines().filter(|line| line.starts_with("x wins")).count(), 3, "{lines}");
    let refused = python("analyze.py").args([server.address(), "a2", "e5"]).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("check setup.moves[1]: "));
}

/// Runs the Python batch on many positions and one bad one, and calls `midway` when some are done.
pub fn check_python_batch(addresses: &[&str], midway: impl FnOnce()) {
    // More than the example sends at once, so that work is left at the midway point.
    let count = 380 * addresses.len();
    let mut python = Process::spawn(
        python("batch.py").args(addresses).stdin(Stdio::piped()).stdout(Stdio::piped()),
    );
    // They fit in the pipe, and each differs from the others in its move number.
    let positions = (1..count).map(|number| format!("x5o/7/7/7/7/7/o5x x 0 {number}\n"));
    let input: String = positions.chain(["nonsense\n".to_owned()]).collect();
    python.0.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();

    let lines = BufReader::new(python.0.stdout.take().unwrap()).lines();
    let mut replies = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let mut all: Vec<_> = replies.by_ref().take(1).collect();
    midway();
    all.extend(replies);
    assert!(python.0.wait().unwrap().success());

    all.sort_by_key(|reply| reply["id"].as_str().unwrap().parse::<usize>().unwrap());
    assert_eq!(all.len(), count);
    assert_eq!(all.pop().unwrap()["error"]["code"], 3);
    for (reply, number) in all.iter().zip(1..) {
        assert_eq!(reply["analysis"]["position"], format!("x5o/7/7/7/7/7/o5x x 0 {number}"));
        assert_eq!(reply["analysis"]["stop"], "STOP_REASON_NODES");
    }
}

#[test]
#[ignore = "needs Python with grpcio"]
fn the_python_batch_outlives_a_replica() {
    let [stays, leaves] = [(); 2].map(|()| Server::start(&["--workers", "1"]));
    check_python_batch(&[stays.address(), leaves.address()], || leaves.process.signal("TERM"));
    for server in [stays, leaves] {
        assert!(server.log().iter().any(|line| line["span"]["method"] == "AnalyzeBatch"));
    }
}

#[test]
#[ignore = "needs Node.js and the example's packages"]
fn the_typescript_client_plays_streams_and_reads_a_refusal() {
    let (server, folder) = (Server::start(&[]), repository("examples/typescript"));
    stdout_of(Command::new("npm").args(["run", "build"]).current_dir(&folder));
    let output =
        stdout_of(Command::new("node").args(["dist/client.js", &server.url]).current_dir(&folder));
    for expected in [", x has ", "depth 1: ", "depth 5: ", "check setup.moves[0]: "] {
        assert!(output.contains(expected), "{output}");
    }
}
