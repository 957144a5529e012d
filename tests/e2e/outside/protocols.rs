//! Other people's implementations of gRPC and Connect.

use std::process::Command;

use serde_json::{Deserializer, Value, json};

use crate::harness::{Server, eventually, repository, stdout_of};

/// Runs a function of `grpcio_caller.py`.
pub fn grpcio(address: &str, scenario: &str) -> Command {
    let mut command = Command::new("python3");
    command.arg(repository("tests/e2e/outside/grpcio_caller.py")).args([address, scenario]);
    command
}

#[test]
#[ignore = "needs Python with grpcio"]
fn grpcio_may_pack_its_requests() {
    stdout_of(&mut grpcio(Server::start(&[]).address(), "gzip"));
}

#[tokio::test]
#[ignore = "needs Python with grpcio"]
async fn grpcio_retries_when_the_server_says_and_only_then() {
    let server = Server::start(&["--max-streams", "1"]);
    stdout_of(&mut grpcio(server.address(), "pushback"));
    let refused = |cap: &str| {
        let says = |line: &Value| line["error"].as_str().is_some_and(|error| error.contains(cap));
        server.log().into_iter().filter(says).count()
    };
    eventually("each try is logged", async || refused("max-streams") == 3).await;
    assert_eq!(refused("max-message-size"), 1);
}

#[test]
#[ignore = "needs buf"]
fn buf_curl_streams_in_every_protocol() {
    let server = Server::start(&[]);
    for protocol in ["connect", "grpc", "grpcweb"] {
        let buf = |rpc: &str, data: String| {
            let mut command = Command::new("buf");
            command.args(["curl", "--http2-prior-knowledge", "--protocol", protocol, "-d", &data]);
            command.arg(format!("{}/sixfold.v1.AnalysisService/{rpc}", server.url));
            command
        };
        let replies = |rpc, data| -> Vec<Value> {
            let printed = stdout_of(&mut buf(rpc, data));
            Deserializer::from_str(&printed).into_iter().map(Result::unwrap).collect()
        };
        let game = json!({"setup": {"moves": ["a2", "a4"]}, "limits": {"depth": 2}}).to_string();
        assert_eq!(replies("ReviewGame", game.clone())[2]["summary"]["game"], "hexxagon");
        assert_eq!(replies("AnalyzeBatch", game.repeat(3)).len(), 3);

        let illegal = json!({"setup": {"moves": ["e5"]}}).to_string();
        let refused = buf("StreamAnalysis", illegal).output().unwrap();
        let error: Value = serde_json::from_slice(&refused.stderr).unwrap();
        assert_eq!(error["code"], "invalid_argument", "{protocol}");
        assert_eq!(error["details"][0]["type"], "google.rpc.BadRequest", "{protocol}");
    }
}
