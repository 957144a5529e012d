//! A search ends just before its caller gives up.

use std::time::Duration;

use tonic::Request;

use super::*;
use crate::harness::http;

fn within_two_seconds<T>(message: T) -> Request<T> {
    let mut request = Request::new(message);
    request.set_timeout(Duration::from_secs(2));
    request
}

async fn hurried(server: &Server, millis: &str) -> http::Reply {
    http::call(
        server.address(),
        "AnalysisService/Analyze",
        &[("connect-timeout-ms", millis)],
        endless(),
    )
    .await
}

#[tokio::test]
async fn a_call_returns_what_it_has() {
    let analysis = hurried(&Server::start(&[]), "1000").await.json()["analysis"].take();
    let analysis: Analysis = message(analysis);
    assert_eq!((analysis.stop(), analysis.reproducible), (StopReason::Deadline, false));
    assert!(!analysis.best_move.is_empty());
}

#[tokio::test]
async fn a_stream_ends_with_what_it_has() {
    let server = Server::start(&[]);
    let request = within_two_seconds(message::<StreamAnalysisRequest>(endless()));
    let stream = server.analysis().stream_analysis(request).await.unwrap().into_inner();
    assert_eq!(snapshots(stream).await.pop().unwrap().stop(), StopReason::Deadline);
}

#[tokio::test]
async fn a_call_that_is_still_waiting_fails_and_leaves_the_queue() {
    let server = Server::start(&["--workers", "1"]);
    let _running = begin(&server, endless());
    server.reaches("busy_workers", 1).await;
    let reply = hurried(&server, "50").await;
    assert_eq!((reply.status, &reply.json()["code"]), (504, &json!("deadline_exceeded")));
    assert_eq!(server.metric("queue_depth").await, 0.0);
}

#[tokio::test]
async fn a_batch_item_that_is_cut_short_never_passes_for_a_result() {
    let server = Server::start(&["--workers", "1"]);
    let request = within_two_seconds(items([nodes(1), endless(), endless()]));
    let (all, _) =
        outcomes(server.analysis().analyze_batch(request).await.unwrap().into_inner()).await;
    let codes: Vec<_> =
        all.into_iter().map(|item| item.err().map(|status| Code::from(status.code))).collect();
    assert_eq!(codes, [None, Some(Code::DeadlineExceeded), Some(Code::DeadlineExceeded)]);
}
