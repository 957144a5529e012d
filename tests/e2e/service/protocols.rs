//! One port: gRPC, gRPC-Web and Connect.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use prost::Message;
use serde_json::json;
use sixfold_proto::v1::*;

use crate::harness::{Server, gzip, http, message};

const ANALYZE: &str = "/sixfold.v1.AnalysisService/Analyze";

fn framed(message: &impl Message) -> Vec<u8> {
    [&[0][..], &(message.encoded_len() as u32).to_be_bytes(), &message.encode_to_vec()].concat()
}

/// The flag and the payload of each gRPC-Web frame.
fn frames(mut body: &[u8]) -> Vec<(u8, &[u8])> {
    let mut frames = Vec::new();
    while let [flag, a, b, c, d, rest @ ..] = body {
        let (payload, rest) = rest.split_at(u32::from_be_bytes([*a, *b, *c, *d]) as usize);
        frames.push((*flag, payload));
        body = rest;
    }
    frames
}

#[tokio::test]
async fn every_protocol_gives_the_same_reply() {
    let server = Server::start(&[]);
    let json = json!({"setup": {"moves": ["a2"]}, "limits": {"nodes": 2000}, "options": {"explain": true}});
    let request: AnalyzeRequest = message(json.clone());
    let expected = server.analysis().analyze(request.clone()).await.unwrap().into_inner();

    let reply = http::call(server.address(), "AnalysisService/Analyze", &[], &json).await;
    assert_eq!((reply.status, reply.json()), (200, serde_json::to_value(&expected).unwrap()));
    assert_eq!(reply.headers["content-type"], "application/json");

    let packed = [("content-type", "application/json"), ("content-encoding", "gzip")];
    let same = http::send(server.address(), "POST", ANALYZE, &packed, gzip(json.to_string())).await;
    assert_eq!(same.body, reply.body);

    let proto = [("content-type", "application/proto")];
    let reply =
        http::send(server.address(), "POST", ANALYZE, &proto, request.encode_to_vec()).await;
    assert_eq!(AnalyzeResponse::decode(reply.body).unwrap(), expected);
    assert_eq!(http::send(server.address(), "POST", ANALYZE, &proto, "{}").await.status, 400);

    let web = [("content-type", "application/grpc-web+proto")];
    let reply = http::send(server.address(), "POST", ANALYZE, &web, framed(&request)).await;
    let [(0, payload), (0x80, trailers)] = frames(&reply.body)[..] else {
        panic!("{:?}", reply.body)
    };
    assert_eq!(AnalyzeResponse::decode(payload).unwrap(), expected);
    assert!(String::from_utf8_lossy(trailers).contains("grpc-status:0"));

    let text = [("content-type", "application/grpc-web-text")];
    let body = BASE64_STANDARD.encode(framed(&request));
    let same = http::send(server.address(), "POST", ANALYZE, &text, body).await;
    // Each frame has padding of its own.
    let bytes = same.body.chunks(4).flat_map(|group| BASE64_STANDARD.decode(group).unwrap());
    assert_eq!(bytes.collect::<Vec<_>>(), reply.body);
}

#[tokio::test]
async fn json_is_read_as_proto3_says() {
    let server = Server::start(&[]);
    let empty = http::call(server.address(), "RulesService/ListGames", &[], "").await;
    assert_eq!(empty.json()["games"][0]["name"], "hexxagon");

    let lenient = "\u{feff}{\"setup\": {\"game\": null}, \"seed\": \"7e3\", \"level\": 1.0}";
    let reply = http::call(server.address(), "AnalysisService/ChooseMove", &[], lenient).await;
    assert_eq!(reply.json()["seed"], "7000", "{}", reply.text());
}

#[tokio::test]
async fn a_json_error_has_a_code_a_message_and_details() {
    let server = Server::start(&[]);
    let cases = [
        (r#"{"setup": {"moves": ["a2", "e5"]}}"#, "setup.moves[1]", "ILLEGAL_MOVE"),
        (r#"{"limits": {"nodes": "many"}}"#, "limits.nodes", "BAD_NOTATION"),
        (r#"{"limits": {"time": "500ms"}}"#, "limits.time", "BAD_NOTATION"),
        (r#"{"setup": {"gaem": "ataxx"}}"#, "setup", "BAD_NOTATION"),
        ("{} {}", "request", "BAD_NOTATION"),
        ("nonsense", "request", "BAD_NOTATION"),
    ];
    for (body, field, reason) in cases {
        let reply = http::call(server.address(), "AnalysisService/Analyze", &[], body).await;
        let error = reply.json();
        assert_eq!((reply.status, &error["code"]), (400, &json!("invalid_argument")), "{error}");
        assert!(error["message"].as_str().unwrap().starts_with(field), "{error}");
        assert_eq!(error["details"][0]["type"], "google.rpc.BadRequest");
        assert_eq!(error["details"][1]["debug"]["reason"], reason);
    }
}

#[tokio::test]
async fn what_is_not_a_unary_call_gets_the_status_that_connect_prescribes() {
    let server = Server::start(&[]);
    let json = ("content-type", "application/json");
    let cases: [(_, _, http::Headers, _); _] = [
        ("GET", ANALYZE, &[], 405),
        ("POST", ANALYZE, &[("content-type", "application/x-www-form-urlencoded")], 415),
        ("POST", ANALYZE, &[("content-type", "application/grpc-web+json")], 415),
        ("POST", ANALYZE, &[json, ("content-encoding", "br")], 501),
        ("POST", ANALYZE, &[json, ("connect-timeout-ms", "soon")], 400),
        ("POST", "/sixfold.v1.AnalysisService/StreamAnalysis", &[json], 415),
        ("POST", "/sixfold.v1.AnalysisService/Nothing", &[json], 404),
        ("GET", "/nothing", &[], 404),
    ];
    for (method, path, headers, status) in cases {
        let reply = http::send(server.address(), method, path, headers, "").await;
        assert_eq!(reply.status, status, "{method} {path} {headers:?}");
    }
    let web = [("content-type", "application/grpc-web")];
    for path in ["/sixfold.v1.Nothing/Analyze", "/sixfold.v1.AnalysisService/Nothing"] {
        let reply = http::send(server.address(), "POST", path, &web, "").await;
        assert_eq!(reply.headers["grpc-status"], "12", "{path}");
    }
}

#[tokio::test]
async fn only_listed_origins_may_call_from_a_browser() {
    async fn allowed(server: &Server, origin: &str) -> bool {
        let asks = [
            ("origin", origin),
            ("access-control-request-method", "POST"),
            ("access-control-request-headers", "authorization"),
        ];
        let reply = http::send(server.address(), "OPTIONS", ANALYZE, &asks, "").await;
        reply.headers.get("access-control-allow-origin").is_some_and(|value| value == origin)
    }
    assert!(!allowed(&Server::start(&[]), "https://board.example").await);

    let server = Server::start(&["--cors-origin", "https://other.example,https://Board.example/"]);
    assert!(allowed(&server, "https://board.example").await);
    assert!(!allowed(&server, "https://board.example.net").await);
    let origin = [("origin", "https://board.example")];
    let refusal = http::call(server.address(), "RulesService/Describe", &origin, "?").await;
    assert_eq!(refusal.headers["access-control-allow-origin"], "https://board.example");
    assert!(
        refusal.headers["access-control-expose-headers"]
            .to_str()
            .unwrap()
            .contains("grpc-status-details-bin")
    );
}
