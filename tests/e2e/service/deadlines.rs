//! A search ends just before its caller gives up.
//!
//! What a call gets depends on whether its search began before the deadline. No timeout makes sure
//! of that on every machine, so each test learns the order from the server, and checks by it.

use std::time::Duration;

use futures_util::StreamExt;
use tonic::Request;

use super::*;
use crate::harness::{PATIENCE, http};

const SEARCHES_BEGUN: &str = "queue_wait_seconds_count";

/// The reply to the first call whose search began in time. Each call has twice the time of the last.
async fn begun_in_time<T>(server: &Server, call: impl AsyncFn(Duration) -> Option<T>) -> T {
    let mut timeout = Duration::from_millis(100);
    while timeout < PATIENCE {
        let begun = server.metric(SEARCHES_BEGUN).await;
        let reply = call(timeout).await;
        server.reaches("busy_workers", 0).await;
        match reply {
            Some(reply) if server.metric(SEARCHES_BEGUN).await > begun => return reply,
            _ => timeout *= 2,
        }
    }
    panic!("no search began in time");
}

/// gRPC's client keeps the deadline too, until the response begins. None if it gave up.
async fn grpc<M, R>(
    call: impl AsyncFnOnce(Request<M>) -> Result<tonic::Response<R>, Status>,
    message: M,
    timeout: Duration,
) -> Option<R> {
    let mut request = Request::new(message);
    request.set_timeout(timeout);
    match call(request).await {
        Err(status) if status.code() == Code::Cancelled => None,
        response => Some(response.unwrap().into_inner()),
    }
}

async fn analyze_within(server: &Server, timeout: Duration) -> http::Reply {
    let headers = [("connect-timeout-ms", &*timeout.as_millis().to_string())];
    http::call(server.address(), "AnalysisService/Analyze", &headers, endless()).await
}

#[tokio::test]
async fn a_call_returns_what_it_has() {
    let server = Server::start(&[]);
    let reply =
        begun_in_time(&server, async |timeout| Some(analyze_within(&server, timeout).await));
    let analysis: Analysis = message(reply.await.json()["analysis"].take());
    assert_eq!((analysis.stop(), analysis.reproducible), (StopReason::Deadline, false));
    assert!(!analysis.best_move.is_empty());
}

#[tokio::test]
async fn a_stream_ends_with_what_it_has() {
    let server = Server::start(&[]);
    let last = begun_in_time(&server, async |timeout| {
        let call = async |request| server.analysis().stream_analysis(request).await;
        let stream = grpc(call, message::<StreamAnalysisRequest>(endless()), timeout).await?;
        stream.collect::<Vec<_>>().await.pop()
    });
    assert_eq!(last.await.unwrap().analysis.unwrap().stop(), StopReason::Deadline);
}

#[tokio::test]
async fn a_call_that_is_still_waiting_fails_and_leaves_the_queue() {
    let server = Server::start(&["--workers", "1"]);
    let _running = begin(&server, endless());
    server.reaches("busy_workers", 1).await;
    let reply = analyze_within(&server, Duration::from_millis(50)).await;
    assert_eq!((reply.status, &reply.json()["code"]), (504, &json!("deadline_exceeded")));
    assert_eq!(server.metric("queue_depth").await, 0.0);
}

#[tokio::test]
async fn a_batch_item_that_is_cut_short_never_passes_for_a_result() {
    let server = Server::start(&["--workers", "1"]);
    // The first item is then in the cache, and takes no worker.
    analyze(&server, nodes(1)).await.unwrap();
    let all = begun_in_time(&server, async |timeout| {
        let call = async |request| server.analysis().analyze_batch(request).await;
        let replies = grpc(call, items([nodes(1), endless(), endless()]), timeout).await?;
        let (all, _) = outcomes(replies).await;
        (all.len() == 3).then_some(all)
    });
    let codes: Vec<_> = all
        .await
        .into_iter()
        .map(|item| item.err().map(|status| Code::from(status.code)))
        .collect();
    assert_eq!(codes, [None, Some(Code::DeadlineExceeded), Some(Code::DeadlineExceeded)]);
}
