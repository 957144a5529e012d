//! The documentation's commands, as they stand.

use std::fs;
use std::process::Command;

use crate::harness::{Server, repository, stdout_of};

pub const DOCUMENTED_ADDRESS: &str = "127.0.0.1:50051";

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
