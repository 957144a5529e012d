//! A batch on replicas of the service.

use std::time::Duration;

use serde_json::json;
use sixfold_client::{Client, Config};
use sixfold_proto::v1::analyze_batch_response::Outcome;

use super::{BOOK, BOOK_OPTIONS, Desk, Running, assert_ends};
use crate::harness::{Server, eventually, message};

#[tokio::test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
async fn replicas_that_die_drain_or_are_busy_change_nothing() {
    let desk = Desk::with(&*BOOK);
    let start =
        |batches| Server::start(&["--workers", "1", "--cache-size", "0", "--max-batches", batches]);
    let [killed, drained, narrow] = ["64", "64", "4"].map(start);
    let addresses = [&killed, &drained, &narrow].map(Server::address).join(",");
    let batch = Running::start(desk.batch(&BOOK_OPTIONS).args(["--server", &addresses]));
    eventually("a replica has searched", async || killed.metric("nodes_total").await > 0.0).await;
    drop(killed);
    drained.process.signal("TERM");
    batch.matches_the_local_run(&desk);
}

#[test]
fn a_batch_without_a_server_fails_and_names_it() {
    let (desk, gone) = (Desk::with(&*BOOK), Server::start(&[]).address().to_owned());
    assert_ends(&mut desk.batch(&["--server", &gone, "--retry-for", "0s"]), 1, &gone);
}

#[tokio::test]
async fn a_bad_item_has_an_outcome_but_one_that_meets_another_engine_has_none() {
    let server = Server::start(&[]);
    let client =
        Client::new(Config::new([server.address()])).unwrap().with_patience(Duration::ZERO);
    let bad = client.analyze_batch(&[message(json!({"setup": {"game": "chess"}}))]).await;
    assert!(matches!(bad.unwrap()[..], [Outcome::Error(_)]));
    let pinned = client.analyze_batch(&[message(json!({"options": {"engine": "older"}}))]).await;
    assert_eq!(pinned.unwrap_err().code(), tonic::Code::FailedPrecondition);
}
