//! Brokers that are full, limited or oddly set up, and commands that miss their job.

use async_nats::jetstream;
use async_nats::jetstream::stream::{Config, DiscardPolicy};

use super::broker::Broker;
use super::detached::fetch;
use super::{Desk, Running, assert_ends, run};
use crate::harness::{eventually, free_address, stdout_of};

const START: &str = "x5o/7/7/7/7/7/o5x x\n";

async fn broker_with(config: &str) -> Broker {
    let desk = Desk::with(config);
    Broker::start(&["-c", desk.path("in").to_str().unwrap()]).await
}

async fn says(batch: &Running, words: &str) {
    eventually(&format!("it says {words:?}"), async || batch.stderr().contains(words)).await;
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_changed_flag_and_a_missing_worker_are_named() {
    let (desk, broker) = (Desk::with(START), Broker::start(&[]).await);
    let batch = |nodes| desk.batch(&["--queue", &broker.url(), "--nodes", nodes]);
    let id = stdout_of(batch("10").arg("--detach"));
    assert_eq!(broker.jobs()[0]["state"], "waiting");
    let collecting = Running::start(&mut batch("20"));
    says(&collecting, &format!("second job: job {}", id.trim())).await;
    says(&collecting, "limits.nodes 10 (now 20)").await;
    says(&collecting, "no worker of engine").await;
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_job_whose_only_worker_died_with_its_chunk_is_waiting() {
    let (desk, broker) = (Desk::with(START), Broker::start(&[]).await);
    stdout_of(&mut desk.batch(&["--queue", &broker.url(), "--time", "1h", "--detach"]));
    let worker = broker.worker();
    worker.reaches("batch_held_chunks", 1).await;
    assert_eq!(broker.jobs()[0]["state"], "running");
    drop(worker);
    eventually("the job waits", async || broker.jobs()[0]["state"] == "waiting").await;
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_limited_results_stream_loses_nothing_and_says_that_it_is_full() {
    let (desk, broker) = (Desk::with(START.repeat(6)), Broker::start(&[]).await);
    let jetstream = jetstream::new(broker.client().await);
    let limited = Config {
        name: "SIXFOLD_V1_RESULTS".into(),
        subjects: vec!["sixfold.v1.result.*.*".into(), "sixfold.v1.part.*.*".into()],
        max_messages_per_subject: 1,
        max_messages: 3,
        discard: DiscardPolicy::Old,
        ..Config::default()
    };
    jetstream.create_stream(limited).await.unwrap();
    let options = ["--queue", &broker.url(), "--nodes", "9", "--chunk-size", "1"];
    let (batch, _worker) = (Running::start(&mut desk.batch(&options)), broker.worker());
    says(&batch, "the broker is full").await;
    let (job, info) =
        (broker.jobs().remove(0), broker.stream("RESULTS").await.cached_info().clone());
    assert!(job["state"] == "waiting" && job["problem"].as_str().unwrap().contains("full"));
    assert_eq!((info.state.first_sequence, info.state.messages), (1, 3));

    jetstream.update_stream(Config { max_messages: -1, ..info.config }).await.unwrap();
    assert_eq!((batch.end().0, desk.replies().len()), (0, 6));
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_full_broker_refuses_a_job_and_lets_it_be_deleted() {
    let desk = Desk::with(START.repeat(9000));
    for way in 0..2 {
        // NATS 2.9.10 counts what is purged as used until it restarts, so this one stays full.
        let broker = broker_with("jetstream { max_file_store: 100KB }").await;
        let (server, url) = (broker.server(&[]), broker.url());
        let host = [["--server", server.address()], ["--queue", &url]][way];
        let mut detach = desk.batch(&["--nodes", "9", "--detach", "--retry-for", "0s"]);
        assert_ends(detach.args(host), 1, "the broker is full");
        let id = broker.jobs()[0]["id"].as_str().unwrap().to_owned();
        stdout_of(desk.sixfold(&["jobs", "delete", &id]).args(host));
        assert!(broker.jobs().is_empty());
    }
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_small_max_payload_is_kept_to_or_named() {
    let (desk, broker) = (Desk::with(START.repeat(300)), broker_with("max_payload: 8KB").await);
    let (server, _worker, url) = (broker.server(&[]), broker.worker(), broker.url());
    let batch = |options: &[&str]| desk.batch(&[&["--nodes", "9"], options].concat());
    assert_ends(&mut batch(&["--queue", &url]), 1, "max_payload of 8192");
    assert_ends(&mut batch(&["--queue", &url, "--chunk-size", "100"]), 0, "300 items");
    let host = ["--server", server.address()];
    let id = stdout_of(batch(&host).arg("--detach"));
    assert_eq!(run(&mut fetch(&desk, id.trim(), "fetched", host)).0, 0);
    assert!(desk.read("fetched") == desk.output());
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_leaf_node_is_no_cluster() {
    let hub_address = free_address();
    let _hub = broker_with(&format!("leafnodes {{ listen: \"{hub_address}\" }}")).await;
    let remotes = format!("remotes: [{{ url: \"nats://{hub_address}\" }}]");
    let config =
        format!("server_name: leaf\njetstream {{ domain: leaf }}\nleafnodes {{ {remotes} }}");
    let (desk, leaf) = (Desk::with(START), broker_with(&config).await);
    assert!(leaf.client().await.server_info().cluster.is_some());
    let _worker = leaf.worker();
    assert_ends(&mut desk.batch(&["--queue", &leaf.url(), "--nodes", "9"]), 0, "1 item");
}
