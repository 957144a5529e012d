//! Jobs and workers on a broker that stays up.

use std::fs;
use std::process::Command;

use async_nats::jetstream::AckKind;
use async_nats::jetstream::consumer::PullConsumer;
use futures_util::{StreamExt, TryStreamExt};

use super::broker::{Broker, worker};
use super::resume::stalled_after;
use super::{BOOK, BOOK_OPTIONS, Desk, Running, assert_ends, run};
use crate::harness::{PATIENCE, eventually, http, sixfold, stdout_of};

const ONE_ITEM: &str = "x5o/7/7/7/7/7/o5x x\n";

fn queued(desk: &Desk, broker: &Broker, options: &[&str]) -> Command {
    desk.batch(&[options, &["--queue", &broker.url()]].concat())
}

fn detach(desk: &Desk, broker: &Broker, options: &[&str]) -> String {
    stdout_of(queued(desk, broker, options).arg("--detach")).trim().to_owned()
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_detached_job_is_overtaken_cancelled_taken_up_elsewhere_and_deleted() {
    let broker = Broker::start(&[]).await;
    let (here, small) = (Desk::with(&*BOOK), Desk::with(ONE_ITEM));
    let id = detach(&here, &broker, &BOOK_OPTIONS);
    let state =
        || broker.jobs().into_iter().find(|job| job["id"] == id).map(|job| job["state"].clone());
    let manage =
        |action| stdout_of(sixfold().args(["jobs", action, &id[..6], "--queue", &broker.url()]));
    detach(&small, &broker, &["--nodes", "9"]);
    let mut results = broker.client().await.subscribe("sixfold.v1.result.>").await.unwrap();
    let worker = broker.worker();
    let first_results = results.by_ref().take(10).any(async |result| !result.subject.contains(&id));
    assert!(tokio::time::timeout(PATIENCE, first_results).await.unwrap());

    worker.process.signal("STOP");
    manage("cancel");
    assert_eq!(state().unwrap(), "cancelled");
    worker.process.signal("CONT");
    let elsewhere = Desk::with(BOOK.replace('\n', "\r\n"));
    // A local run has written part of a chunk already.
    drop(stalled_after(10, &elsewhere).await);
    Running::start(&mut queued(&elsewhere, &broker, &BOOK_OPTIONS))
        .matches_the_local_run(&elsewhere);
    assert_eq!(state().unwrap(), "done");

    manage("delete");
    assert_eq!((state(), broker.jobs().len()), (None, 1));
    assert_ends(sixfold().args(["jobs", "delete", "*", "--queue", &broker.url()]), 2, "no job");
    assert_ends(&mut queued(&small, &broker, &["--nodes", "9"]), 0, "1 item");
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_long_chunk_is_held_handed_back_at_sigterm_and_dropped_at_a_cancel() {
    let (desk, broker) = (Desk::with(ONE_ITEM), Broker::start(&[]).await);
    let mut acks = broker.client().await.subscribe("$JS.ACK.>").await.unwrap();
    let (batch, mut first) =
        (Running::start(&mut queued(&desk, &broker, &["--time", "1h"])), broker.worker());
    let ack = tokio::time::timeout(PATIENCE, acks.next()).await.unwrap().unwrap();
    assert_eq!(ack.payload, "+WPI");
    assert_eq!(http::get(first.address(), "/healthz", &[]).await.status, 200);
    first.reaches("batch_queued_chunks", 1).await;
    first.process.signal("TERM");
    assert!(first.process.exit().await.success());
    assert_eq!(broker.jobs()[0]["chunksDone"], 0);
    assert_eq!(broker.stream("WORK").await.cached_info().state.first_sequence, 2);

    let second = broker.worker();
    second.reaches("batch_held_chunks", 1).await;
    let id = broker.jobs()[0]["id"].as_str().unwrap().to_owned();
    stdout_of(sixfold().args(["jobs", "cancel", &id, "--queue", &broker.url()]));
    second.reaches("busy_workers", 0).await;
    let (status, stderr) = batch.end();
    assert!(
        status == 1 && stderr.contains("was cancelled") && desk.output().is_empty(),
        "{stderr}"
    );
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_lost_chunk_is_sent_again_and_large_results_arrive_whole() {
    let row = r#"{"game": "symple", "size": 19, "moves": "c3"}"#;
    let (desk, broker) = (Desk::with(format!("{row}\n").repeat(200)), Broker::start(&[]).await);
    let options = ["--nodes", "1", "--explain"];
    let batch = Running::start(&mut queued(&desk, &broker, &options));
    eventually("the job is queued", async || batch.stderr().contains("on the queue")).await;
    assert_eq!(broker.stream("WORK").await.purge().await.unwrap().purged, 1);
    let _worker = broker.worker();
    assert_eq!(batch.end().0, 0);

    let through_the_queue = desk.output();
    fs::remove_file(desk.path("out")).unwrap();
    assert_eq!(run(&mut desk.batch(&options)).0, 0);
    assert!(desk.output() == through_the_queue && through_the_queue.len() > 2 << 20);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_chunk_that_keeps_failing_ends_as_error_items() {
    let (desk, broker) = (Desk::with(ONE_ITEM.repeat(3)), Broker::start(&[]).await);
    let mut opener = broker.worker();
    opener.logged(|line| line["message"] == "working").await;
    let lane = format!("{}-lane0", sixfold_search::ENGINE.replace('.', "_"));
    let stream = broker.stream("WORK").await;
    eventually("the lane is open", async || stream.consumer_info(&lane).await.is_ok()).await;
    opener.process.signal("TERM");
    opener.process.exit().await;

    let options = ["--nodes", "9", "--chunk-size", "3"];
    detach(&desk, &broker, &options);
    let lane: PullConsumer = stream.get_consumer(&lane).await.unwrap();
    for _ in 0..5 {
        let mut pulled = lane.batch().max_messages(1).expires(PATIENCE).messages().await.unwrap();
        pulled
            .try_next()
            .await
            .unwrap()
            .unwrap()
            .double_ack_with(AckKind::Nak(None))
            .await
            .unwrap();
    }
    let _worker = broker.worker();
    assert_ends(&mut queued(&desk, &broker, &options), 3, "3 items, 3 refused");
    assert!(desk.output().contains("line 3: 5 workers took"));
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_broker_may_ask_for_tls_a_password_or_a_key() {
    let desk = Desk::with(ONE_ITEM);
    let file = |name: &str, text: &str| {
        fs::write(desk.path(name), text).unwrap();
        desk.path(name).to_str().unwrap().to_owned()
    };
    let (made, user) = (
        rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap(),
        nkeys::KeyPair::new_user(),
    );
    let (certificate, key) =
        (file("crt", &made.cert.pem()), file("key", &made.signing_key.serialize_pem()));
    let config = format!(
        "tls {{ cert_file: {certificate:?}, key_file: {key:?}, ca_file: {certificate:?}, verify: true, timeout: 30 }}
         authorization {{ timeout: 30, users: [{{ user: me, password: \"p@ss\" }}, {{ nkey: {} }}] }}",
        user.public_key()
    );
    let broker = Broker::start(&["-c", &file("nats.conf", &config)]).await;
    let tls = ["--queue-ca", &certificate, "--queue-cert", &certificate, "--queue-key", &key];
    let url = |login: &str| format!("tls://{login}127.0.0.1:{}", broker.port);
    let seed = file("seed", &user.seed().unwrap());
    let _worker =
        worker(&[&tls[..], &["--queue", &url(""), "--queue-credentials", &seed]].concat());

    let (status, stderr) = run(desk.batch(&tls).args(["--queue", &url("me:mistyped@")]));
    assert!(
        status == 1 && stderr.contains("authorization") && !stderr.contains("mistyped"),
        "{stderr}"
    );
    assert_ends(
        desk.batch(&tls).args(["--nodes", "9", "--queue", &url("me:p%40ss@")]),
        0,
        "1 item",
    );
}
