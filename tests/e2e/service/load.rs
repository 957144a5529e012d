//! The queue, and how batches share the workers.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use futures_util::StreamExt;

use super::*;
use crate::harness::{eventually, http};

const BATCH_ITEMS_BEGUN: &str = r#"queue_wait_seconds_count{priority="batch""#;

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
    let started = server.metric(BATCH_ITEMS_BEGUN).await;
    assert_eq!(started, 2.0, "no item was started again");
}

#[tokio::test]
async fn a_paused_item_keeps_its_answer() {
    let server = Server::start(&["--workers", "1", "--cache-size", "0"]);
    let item = nodes(50_000);
    let expected = timeless(analyze(&server, item.clone()).await.unwrap());
    // The batch has no end and is read all along, so it is at work however fast the machine is.
    let unending = stream::repeat(message::<AnalyzeBatchRequest>(item));
    let replies = server.analysis().analyze_batch(unending).await.unwrap().into_inner();
    let checked = Cell::new(0.0);
    let check_replies = replies.for_each(async |reply| {
        let Some(Outcome::Analysis(analysis)) = reply.unwrap().outcome else {
            panic!("an item failed")
        };
        assert_eq!(timeless(analysis), expected);
        checked.set(checked.get() + 1.0);
    });
    let pause_one = async {
        // An item may end just before it would have paused, so this goes on until one has.
        eventually("an item has paused", async || interrupts_an_item(&server).await).await;
        let begun = server.metric(BATCH_ITEMS_BEGUN).await;
        eventually("it has its reply", async || checked.get() >= begun).await;
    };
    tokio::select! {
        () = check_replies => panic!("the batch ended"),
        () = pause_one => {}
    }
}

/// Takes the only worker from a batch for a moment, and tells whether an item had to pause.
async fn interrupts_an_item(server: &Server) -> bool {
    server.reaches(BUSY_BATCH, 1).await;
    let interactive = begin(server, endless());
    server.reaches(BUSY_INTERACTIVE, 1).await;
    server.reaches(BUSY_BATCH, 0).await;
    let has_paused = server.metric("paused_searches").await == 1.0;
    interactive.abort();
    server.reaches(BUSY_INTERACTIVE, 0).await;
    has_paused
}

#[tokio::test]
async fn a_batch_that_is_not_read_holds_back_its_sender_and_nobody_else() {
    const MOST_BUFFERED: usize = 2000;
    let server = Server::start(&["--workers", "1", "--cache-size", "0"]);
    let sent = Arc::new(AtomicUsize::new(0));
    let counter = sent.clone();
    let item = AnalyzeBatchRequest { id: "x".repeat(4000), ..message(nodes(1)) };
    let unending = stream::repeat(item.clone()).inspect(move |_| _ = counter.fetch_add(1, Relaxed));
    let mut client = server.analysis();
    let mut unread = client.analyze_batch(unending).await.unwrap().into_inner();

    // Batches take turns, so one that was not held back would keep up with this one.
    let rival = stream::repeat(item).take(2 * MOST_BUFFERED);
    let replies = client.analyze_batch(rival).await.expect("the connection has room").into_inner();
    assert_eq!(replies.map(Result::unwrap).count().await, 2 * MOST_BUFFERED);
    let buffered = sent.load(Relaxed);
    assert!(buffered < MOST_BUFFERED, "{buffered} items are buffered");
    for _ in 0..buffered + 100 {
        unread.message().await.unwrap().unwrap();
    }
}

#[tokio::test]
async fn a_batch_of_many_small_items_answers_each_once() {
    let server = Server::start(&["--workers", "2", "--cache-size", "0"]);
    let (all, ending) = outcomes(open_batch(&server, vec![nodes(1); 3000]).await).await;
    assert_eq!((all.iter().flatten().count(), ending), (3000, Code::Ok));
}
