//! The queue, and how batches share the workers.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use futures_util::StreamExt;

use super::*;
use crate::harness::{eventually, http};

#[tokio::test]
async fn the_queue_takes_a_burst_of_64_and_refuses_the_next_at_once() {
    let server = Server::start(&["--workers", "1"]);
    let running = begin(&server, endless());
    server.reaches("busy_workers", 1).await;
    let burst: Vec<_> = (1..=64).map(|budget| begin(&server, nodes(budget))).collect();
    server.reaches("queue_depth", 64).await;

    Refused::from(analyze(&server, nodes(100)).await.unwrap_err()).assert_busy("max-queue");
    let json = http::call(server.address(), "AnalysisService/Analyze", &[], nodes(100)).await;
    assert_eq!((json.status, json.headers.contains_key("retry-after")), (429, true));
    server.rules().describe(DescribeRequest::default()).await.expect("the rules never wait");

    running.abort();
    for call in burst {
        call.await.unwrap().unwrap();
    }
}

#[tokio::test]
async fn a_batch_uses_every_worker_and_gives_way() {
    let server = Server::start(&["--workers", "2"]);
    let _batch = open_batch(&server, vec![endless(); 100]).await;
    server.reaches(BUSY_BATCH, 2).await;
    assert_eq!(analyze(&server, nodes(1000)).await.unwrap().stop(), StopReason::Nodes);
    server.reaches(BUSY_BATCH, 2).await;
    let started = server.metric(r#"queue_wait_seconds_count{priority="batch""#).await;
    assert_eq!(started, 2.0, "no item was started again");
}

#[tokio::test]
async fn a_paused_item_keeps_its_answer() {
    let server = Server::start(&["--workers", "1", "--cache-size", "0"]);
    let item = nodes(2_000_000);
    let expected = timeless(analyze(&server, item.clone()).await.unwrap());
    let batch = open_batch(&server, vec![item; 50]).await;
    let (mut replies, mut paused) = (batch.enumerate(), false);
    // An item may end just before it would have paused, so this goes on until one has.
    while !paused {
        server.reaches(BUSY_BATCH, 1).await;
        let interactive = begin(&server, endless());
        server.reaches(BUSY_INTERACTIVE, 1).await;
        server.reaches(BUSY_BATCH, 0).await;
        paused = server.metric("paused_searches").await == 1.0;
        interactive.abort();
        server.reaches(BUSY_INTERACTIVE, 0).await;
    }
    let started = server.metric(r#"queue_wait_seconds_count{priority="batch""#).await as usize;
    while let Some((index, reply)) = replies.next().await {
        let Some(Outcome::Analysis(analysis)) = reply.unwrap().outcome else {
            panic!("item {index} failed")
        };
        assert_eq!(timeless(analysis), expected);
        if index + 1 >= started {
            return;
        }
    }
    panic!("the batch ended early");
}

#[tokio::test]
async fn a_batch_that_is_not_read_holds_back_its_sender_and_nobody_else() {
    let server = Server::start(&["--workers", "1"]);
    let sent = Arc::new(AtomicUsize::new(0));
    let counter = sent.clone();
    let item = AnalyzeBatchRequest { id: "x".repeat(4000), ..message(nodes(1)) };
    let unending = stream::repeat(item).inspect(move |_| _ = counter.fetch_add(1, Relaxed));
    let mut client = server.analysis();
    let mut replies = client.analyze_batch(unending).await.unwrap().into_inner();

    let mut stuck_at = 0;
    eventually("the sender is held back", async || {
        stuck_at = sent.load(Relaxed);
        tokio::time::sleep(Duration::from_millis(300)).await;
        stuck_at > 0 && sent.load(Relaxed) == stuck_at
    })
    .await;
    assert!(stuck_at < 2000, "{stuck_at} items are buffered");
    client.analyze(message::<AnalyzeRequest>(nodes(10))).await.expect("the connection has room");
    for _ in 0..stuck_at + 100 {
        replies.message().await.unwrap().unwrap();
    }
}

#[tokio::test]
async fn a_batch_of_many_small_items_answers_each_once() {
    let server = Server::start(&["--workers", "2", "--cache-size", "0"]);
    let (all, ending) = outcomes(open_batch(&server, vec![nodes(1); 3000]).await).await;
    assert_eq!((all.iter().flatten().count(), ending), (3000, Code::Ok));
}
