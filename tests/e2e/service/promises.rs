//! The four promises: one answer, one viewpoint, nothing unwatched, and bad input fails alone.

use std::sync::atomic::AtomicBool;

use super::*;
use crate::harness::http;

fn in_process(request: &Value) -> Analysis {
    timeless(sixfold_analysis::analyze(message(request.clone()), &AtomicBool::new(false)).unwrap())
}

#[tokio::test]
async fn one_answer_in_process_on_any_replica_and_in_any_order() {
    let setups = [
        json!({"moves": ["a2", "a4"]}),
        json!({"game": "ataxx", "blocked": "fill"}),
        json!({"game": "hexsymple", "size": 4, "moves": ["c3", "e5"]}),
        json!({"game": "symple", "size": 5, "moves": ["b2", "d4", "b4", "e1"], "pending": ["a2"]}),
    ];
    let request = |nodes, setup| json!({"setup": setup, "limits": {"nodes": nodes}, "options": {"lines": 2, "explain": true}});
    let requests: Vec<_> = [1, 37, 400, 3000]
        .iter()
        .flat_map(|nodes| setups.iter().map(move |setup| request(nodes, setup)))
        .collect();
    let expected: Vec<_> = requests.iter().map(in_process).collect();
    assert!(
        expected.iter().all(|analysis| analysis.reproducible && !analysis.best_move.is_empty())
    );

    let single = Server::start(&["--workers", "1", "--cache-size", "0"]);
    for index in (1..requests.len()).flat_map(|b| [b - 1, b, b - 1]) {
        assert_eq!(
            timeless(analyze(&single, requests[index].clone()).await.unwrap()),
            expected[index]
        );
    }
    let other = Server::start(&["--workers", "3"]);
    let (batch, _) = outcomes(open_batch(&other, requests.iter().rev().cloned()).await).await;
    assert_eq!(
        batch.into_iter().rev().map(|item| timeless(item.unwrap())).collect::<Vec<_>>(),
        expected
    );
    for (request, expected) in requests.into_iter().zip(expected) {
        let streamed = snapshots(open_stream(&other, request).await).await.pop().unwrap();
        assert_eq!(timeless(streamed), expected);
    }
}

#[tokio::test]
async fn the_cache_tells_apart_whatever_affects_the_answer() {
    let server = Server::start(&[]);
    let (grow, small) = ("b1b/4/2w2/4/3 b 4", json!({"nodes": 300}));
    let requests = [
        json!({"limits": small}),
        json!({"limits": {"nodes": 301}}),
        json!({"limits": {"nodes": 300, "depth": 1}}),
        json!({"limits": {"nodes": 300, "time": "100s"}}),
        json!({"limits": small, "setup": {"blocked": "fill"}}),
        json!({"limits": small, "setup": {"position": "x3o/6/7/8/o7x/8/7/6/x3o x 99 1"}}),
        json!({"limits": small, "options": {"lines": 2}}),
        json!({"limits": small, "options": {"only": ["b1"]}}),
        json!({"limits": small, "options": {"avoid": ["b1"]}}),
        json!({"limits": small, "options": {"explain": true}}),
        json!({"limits": small, "setup": {"position": grow}}),
        json!({"limits": small, "setup": {"position": grow, "balance": "all"}}),
        json!({"limits": small, "setup": {"position": grow, "pending": ["b1"]}}),
    ];
    for hits in [0, requests.len()] {
        for request in &requests {
            assert_eq!(
                timeless(analyze(&server, request.clone()).await.unwrap()),
                in_process(request)
            );
        }
        assert_eq!(server.metric("cache_hits_total").await, hits as f64);
    }
    let unrepeatable =
        [json!({"limits": {"time": "0.01s"}}), json!({"limits": small, "options": {"threads": 2}})];
    for request in unrepeatable.iter().chain(&unrepeatable) {
        assert!(!analyze(&server, request.clone()).await.unwrap().reproducible);
    }
    assert_eq!(server.metric("cache_hits_total").await, requests.len() as f64);
}

#[tokio::test]
async fn one_viewpoint_whoever_is_to_move() {
    let server = Server::start(&[]);
    let cases = [
        ("xxxxxxx/xxxxxxx/xxxxxxx/7/7/7/6o", ["x", "o"], 1.0),
        ("ooooooo/ooooooo/ooooooo/7/7/7/6x", ["x", "o"], -1.0),
        ("www/wwww/wwwww/4/b1b", ["w", "b"], 1.0),
        ("bbb/bbbb/bbbbb/4/w1w", ["w", "b"], -1.0),
    ];
    for (position, turns, sign) in cases {
        for turn in turns {
            let request =
                json!({"setup": {"position": position, "turn": turn}, "limits": {"nodes": 2000}});
            let evaluation = analyze(&server, request).await.unwrap().evaluation.unwrap();
            let favours = [evaluation.first_lead(), evaluation.first_win() - 0.5];
            assert!(
                favours.iter().all(|favour| sign * favour > 0.0),
                "{position} {turn}: {evaluation:?}"
            );
        }
    }
}

#[tokio::test]
async fn whoever_drops_a_request_stops_its_search() {
    let server = Server::start(&["--workers", "1"]);
    let frees = async |leave: Box<dyn FnOnce()>| {
        server.reaches("busy_workers", 1).await;
        leave();
        server.reaches("busy_workers", 0).await;
        server.reaches("queue_depth", 0).await;
    };
    let unary = begin(&server, endless());
    frees(Box::new(move || unary.abort())).await;

    let stream =
        open_stream(&server, json!({"setup": {"game": "hexsymple"}, "limits": {"time": "200s"}}))
            .await;
    frees(Box::new(move || drop(stream))).await;

    let batch = open_batch(&server, vec![endless(); 10]).await;
    frees(Box::new(move || drop(batch))).await;

    let address = server.address().to_owned();
    let json = tokio::spawn(async move {
        http::call(&address, "AnalysisService/Analyze", &[], endless()).await
    });
    frees(Box::new(move || json.abort())).await;
    server.reaches(r#"requests_total{method="Analyze",code="canceled""#, 2).await;
}

#[tokio::test]
async fn a_caller_that_stops_reading_loses_its_worker() {
    let server = Server::start(&["--workers", "1"]);
    // A window that one snapshot fills stands in for buffers that many have filled.
    let endpoint = tonic::transport::Endpoint::from_shared(server.url.clone()).unwrap();
    let channel = endpoint.initial_stream_window_size(64).connect().await.unwrap();
    let mut client = analysis_service_client::AnalysisServiceClient::new(channel);
    let stream = client.stream_analysis(message::<StreamAnalysisRequest>(endless())).await.unwrap();
    server.reaches("busy_workers", 1).await;
    server.reaches("busy_workers", 0).await;
    assert_eq!(snapshots(stream.into_inner()).await.pop().unwrap().stop(), StopReason::Stopped);
}

#[tokio::test]
async fn bad_input_fails_alone_and_says_where() {
    let server = Server::start(&[]);
    let twice = json!({"position": "w1w/4/2b2/4/3 w 6", "moves": ["b1,b2,b4"]});
    let cases = [
        (json!({"setup": {"game": "chess"}}), "setup.game", "BAD_SETUP"),
        (json!({"setup": {"game": "é".repeat(100_000)}}), "setup.game", "BAD_SETUP"),
        (
            json!({"setup": {"position": "x3o/7/7/8/o7x/8/7/6/x3o"}}),
            "setup.position",
            "BAD_NOTATION",
        ),
        (json!({"setup": {"moves": ["a2", "?"]}}), "setup.moves[1]", "BAD_NOTATION"),
        (json!({"setup": twice}), "setup.moves[0]", "ILLEGAL_MOVE"),
        (json!({"setup": {"position": "wb/bb", "moves": ["a1"]}}), "setup.moves[0]", "GAME_OVER"),
        (
            json!({"setup": {"game": "symple", "pending": ["a1", "c3"]}}),
            "setup.pending[1]",
            "ILLEGAL_MOVE",
        ),
        (json!({"setup": {"game": "symple"}, "limits": {"depth": 3}}), "limits.depth", "BAD_SETUP"),
        (json!({"limits": {"time": "-1s"}}), "limits.time", "BAD_SETUP"),
        (json!({"options": {"only": ["a2", "e5"]}}), "options.only[1]", "ILLEGAL_MOVE"),
        (json!({"options": {"only": ["a2"], "avoid": ["a2"]}}), "options.avoid", "BAD_SETUP"),
        (json!({"options": {"engine": "é".repeat(100_000)}}), "options.engine", "ENGINE_MISMATCH"),
    ];
    let mixed = cases.iter().flat_map(|(request, ..)| [request.clone(), nodes(10)]);
    let (batch, ending) = outcomes(open_batch(&server, mixed).await).await;
    assert_eq!((batch.len(), ending), (2 * cases.len(), Code::Ok));

    for ((request, field, reason), pair) in cases.into_iter().zip(batch.chunks(2)) {
        let alone = rpc::Status::from(analyze(&server, request).await.unwrap_err());
        assert_eq!((pair[0].as_ref(), pair[1].is_ok()), (Err(&alone), true));
        assert!(alone.message.starts_with(field), "{alone:?}");
        let refused = Refused::from(alone);
        let code = if reason == "ENGINE_MISMATCH" {
            Code::FailedPrecondition
        } else {
            Code::InvalidArgument
        };
        assert_eq!((refused.code, &*refused.field, &*refused.info.reason), (code, field, reason));
    }
    let metadata = Refused::from(batch[8].clone().unwrap_err()).info.metadata;
    assert_eq!((&*metadata["move_index"], &*metadata["cells"]), ("0", "b1,b2"));
}
