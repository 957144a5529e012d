//! What a caller without stubs has: streams as JSON lines, the OpenAPI document and pictures.

use super::*;
use crate::harness::{gzip, http, sixfold, stdout_of};

const LINES: &str = "application/x-ndjson";
const ACCEPT: http::Headers = &[("accept", LINES)];

fn lines(reply: &http::Reply) -> Vec<Value> {
    assert_eq!((reply.status, &reply.headers["content-type"]), (200, &LINES.parse().unwrap()));
    reply.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[tokio::test]
async fn a_stream_comes_as_one_message_a_line() {
    let server = Server::start(&[]);
    let request = json!({"setup": {"moves": ["a2", "a4", "b1"]}, "limits": {"depth": 2}});
    let asked = message::<ReviewGameRequest>(request.clone());
    let mut over_grpc = server.analysis().review_game(asked).await.unwrap().into_inner();
    let mut expected = Vec::new();
    while let Some(reply) = over_grpc.message().await.unwrap() {
        expected.push(json!(reply));
    }
    let review = http::call(server.address(), "AnalysisService/ReviewGame", ACCEPT, &request).await;
    assert_eq!((lines(&review), expected.len()), (expected, 4));

    let reply = http::call(server.address(), "AnalysisService/StreamAnalysis", ACCEPT, request);
    assert_eq!(lines(&reply.await).pop().unwrap()["analysis"]["stop"], "STOP_REASON_DEPTH");
}

#[tokio::test]
async fn a_refused_stream_has_its_status_and_a_forgotten_header_is_named() {
    let (server, rpc) = (Server::start(&[]), "AnalysisService/ReviewGame");
    let refused = http::call(server.address(), rpc, ACCEPT, json!({"setup": {"moves": ["e5"]}}));
    let refused = refused.await;
    assert_eq!((refused.status, &refused.json()["code"]), (400, &json!("invalid_argument")));

    let forgotten = http::call(server.address(), rpc, &[("accept", "*/*")], "{}").await;
    assert_eq!(forgotten.status, 415);
    assert!(forgotten.text().contains("accept: application/x-ndjson"), "{}", forgotten.text());
}

#[tokio::test]
async fn a_batch_is_sent_as_lines_and_an_unreadable_one_ends_it() {
    let server = Server::start(&[]);
    let item = |id: &str| json!({"id": id, "limits": {"nodes": 5}});
    let body = format!("\u{feff}{}\r\n\r\n{}\n{{\"id\": 3}}\n{}", item("a"), item("b"), item("c"));
    for (encoding, body) in [("gzip", gzip(&body)), ("identity", body.into_bytes())] {
        let headers = [("content-type", LINES), ("content-encoding", encoding)];
        let path = "/sixfold.v1.AnalysisService/AnalyzeBatch";
        let mut replies = lines(&http::send(server.address(), "POST", path, &headers, body).await);
        let ending = replies.pop().unwrap()["error"].take();
        assert!(ending["message"].as_str().unwrap().starts_with("line 4: id: "), "{ending}");
        replies.sort_by_key(|reply| reply["id"].to_string());
        assert_eq!(replies.iter().map(|reply| &reply["id"]).collect::<Vec<_>>(), ["a", "b"]);
    }
}

#[tokio::test]
async fn every_route_of_the_openapi_document_answers_as_it_says() {
    let server = Server::start(&["--max-time", "1ms"]);
    let document = http::get(server.address(), "/openapi.json", &[]).await.json();
    let text = document.to_string();
    for reference in text.split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
    let paths = document["paths"].as_object().unwrap();
    assert!(paths.contains_key("/sixfold.v1.JobService/ListResults"));
    // A watch has no end.
    for (path, route) in paths.iter().filter(|(path, _)| !path.ends_with("/Watch")) {
        let (method, operation) = route.as_object().unwrap().iter().next().unwrap();
        let only_type = |body: &Value| Some(body["content"].as_object()?.keys().next()?.clone());
        let sent = only_type(&operation["requestBody"]).unwrap_or_default();
        let promised = only_type(&operation["responses"]["200"]).unwrap();
        let headers = [("content-type", &*sent), ("accept", &promised)];
        let reply = http::send(server.address(), &method.to_uppercase(), path, &headers, "").await;
        let given = reply.headers["content-type"].to_str().unwrap();
        let is_answer = reply.status == 200 && given.starts_with(&promised);
        let is_refusal = reply.status == 400 || reply.text().contains("--queue");
        assert!(is_answer || is_refusal, "{path}: {} {given} {}", reply.status, reply.text());
    }
}

#[tokio::test]
async fn the_command_line_draws_what_the_service_does() {
    let (server, folder) = (Server::start(&[]), tempfile::tempdir().unwrap());
    let request = json!({"setup": {"moves": ["a2", "a4"]}, "marks": ["a1c3", "e5"]});
    let reply = http::call(server.address(), "RulesService/Render", &[], request).await.json();
    let show = |name| {
        let mut command = sixfold();
        command.args(["show", "--moves", "a2 a4", "--marks", "a1c3 e5", "-o", name]);
        command.current_dir(folder.path());
        command
    };
    stdout_of(&mut show("board.svg"));
    assert_eq!(reply["svg"], std::fs::read_to_string(folder.path().join("board.svg")).unwrap());
    assert_eq!(show("board.png").output().unwrap().status.code(), Some(2));

    let owners = ["show", "--game", "symple", "--size", "3", "--ownership", "-o", "-"];
    assert_eq!(stdout_of(sixfold().args(owners)).matches("class=\"owner ").count(), 9);
}
