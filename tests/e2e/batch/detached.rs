//! `batch --detach` and `jobs fetch`, through a server and straight on the queue.

use std::fs;
use std::process::Command;

use super::broker::{Broker, has_begun, worker};
use super::disguise::{disguised, earlier_engine};
use super::{BOOK, BOOK_OPTIONS, Desk, Running, assert_ends, run};
use crate::harness::{eventually, stdout_of};

const TABLE: &str = "id,moves,label\nfirst,a2,=1\nbad,e5,\"x,y\"\n,a2 a4,-3\ntoo,many,cells,here\n";

/// Returns the job's id.
fn detach(desk: &Desk, options: &[&str], host: [&str; 2]) -> String {
    stdout_of(desk.batch(options).args(host).arg("--detach")).trim().to_owned()
}

pub fn fetch(desk: &Desk, id: &str, out: &str, host: [&str; 2]) -> Command {
    desk.sixfold(&[&["jobs", "fetch", id, "-o", out], &host[..]].concat())
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_job_made_either_way_is_listed_and_fetched_both_ways_without_its_input() {
    let (desk, broker) = (Desk::with(TABLE), Broker::start(&[]).await);
    let (server, _worker, url) = (broker.server(&[]), broker.worker(), broker.url());
    let hosts = [["--server", server.address()], ["--queue", &url]];
    let options = ["--nodes", "50", "--keep-columns"];
    let ids = hosts.map(|host| detach(&desk, &options, host));
    assert_eq!(hosts.map(|host| detach(&desk, &options, host)), ids);
    for local in ["local.csv", "local.jsonl"] {
        assert_eq!(run(desk.sixfold(&["batch", "in", "-o", local]).args(options)).0, 3);
    }
    for (id, host) in ids.iter().flat_map(|id| hosts.map(|host| (id, host))) {
        let elsewhere = Desk::with("");
        for name in ["local.csv", "local.jsonl"] {
            assert_ends(&mut fetch(&elsewhere, &id[..6], name, host), 3, "4 items, 2 refused");
            assert_eq!(elsewhere.read(name), desk.read(name));
        }
    }
    let lists = hosts.map(|host| stdout_of(desk.sixfold(&["jobs", "--json"]).args(host)));
    assert!(lists[0] == lists[1] && lists[0].matches("\"done\"").count() == 2, "{lists:?}");
    assert_ends(&mut fetch(&desk, &ids[0], "in", hosts[0]), 2, "no in.resume");
    assert_ends(desk.sixfold(&["jobs", "delete", &ids[1][..6]]).args(hosts[0]), 0, &ids[1]);
    assert_ends(&mut fetch(&desk, &ids[1], "gone.csv", hosts[0]), 2, "no job");
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_fetch_of_a_cancelled_job_keeps_what_there_is_and_is_resumed() {
    let (desk, broker) = (Desk::with(&*BOOK), Broker::start(&[]).await);
    let server = broker.server(&["--max-message-size=1KB"]);
    let (host, worker) = (["--server", server.address()], broker.worker());
    let id = detach(&desk, &BOOK_OPTIONS, host);
    let fetching = Running::start(&mut fetch(&desk, &id, "out", host));
    has_begun(&worker).await;
    worker.process.signal("STOP");
    eventually("results are written", async || !desk.output().is_empty()).await;
    stdout_of(desk.sixfold(&["jobs", "cancel", &id]).args(host));
    let (status, stderr) = fetching.end();
    assert!(status == 1 && stderr.contains("of 200 items"), "{stderr}");

    worker.process.signal("CONT");
    assert_eq!(detach(&desk, &BOOK_OPTIONS, host), id);
    Running::start(&mut fetch(&desk, &id, "out", host)).matches_the_local_run(&desk);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_replica_a_worker_and_the_broker_are_killed_midway() {
    let (desk, mut broker) = (Desk::with(&*BOOK), Broker::start(&[]).await);
    // Small messages make many parts.
    let [taker, heir] = [(); 2].map(|()| broker.server(&["--max-message-size=1KB"]));
    let mut parts = broker.client().await.subscribe("sixfold.v1.receipt.>").await.unwrap();
    let mut upload = desk.batch(&BOOK_OPTIONS);
    upload.args(["--server", taker.address(), "--detach", "--retry-for", "0s"]);
    let uploading = Running::start(&mut upload);
    for _ in 0..3 {
        futures_util::StreamExt::next(&mut parts).await;
    }
    drop(taker);
    let (status, stderr) = uploading.end();
    assert!(status == 1 && stderr.contains("the same command goes on"), "{stderr}");
    assert_eq!(broker.jobs()[0]["state"], "receiving");

    let host = ["--server", heir.address()];
    let id = detach(&desk, &BOOK_OPTIONS, host);
    fs::remove_file(desk.path("in")).unwrap();
    let (fetching, victim) = (Running::start(&mut fetch(&desk, &id, "out", host)), broker.worker());
    has_begun(&victim).await;
    drop(victim);
    let worker = broker.worker();
    has_begun(&worker).await;
    worker.process.signal("STOP");
    assert_eq!(broker.jobs()[0]["state"], "running");
    broker.kill();
    worker.process.signal("CONT");
    broker.restart().await;
    fetching.matches_the_local_run(&desk);
    assert_eq!(broker.jobs().len(), 1);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_service_queues_again_what_the_broker_has_lost() {
    let (desk, broker) = (Desk::with(TABLE), Broker::start(&[]).await);
    let server = broker.server(&[]);
    let host = ["--server", server.address()];
    let id = detach(&desk, &["--nodes", "50"], host);
    assert_eq!(broker.stream("WORK").await.purge().await.unwrap().purged, 1);
    let _worker = broker.worker();
    assert_ends(&mut fetch(&desk, &id, "first", host), 3, "4 items");
    assert_eq!(broker.stream("RESULTS").await.purge().await.unwrap().purged, 1);
    assert_ends(&mut fetch(&desk, &id, "again", host), 3, "4 items");
    assert_eq!(desk.read("again"), desk.read("first"));
    broker.stream("ITEMS").await.purge().await.unwrap();
    assert_ends(&mut fetch(&desk, &id, "never", host), 1, "lacks some items");
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_job_passes_to_a_new_engine_once_the_old_has_no_workers() {
    let (desk, broker) = (Desk::with(TABLE), Broker::start(&[]).await);
    let old_queue = ["--queue", &disguised(&broker.url()["nats://".len()..])];
    let id = detach(&desk, &["--nodes", "50"], old_queue);
    assert_eq!(broker.jobs()[0]["engine"], earlier_engine());
    let (server, _worker) = (broker.server(&[]), worker(&["--queue", &broker.url()]));
    assert_ends(&mut fetch(&desk, &id, "out", ["--server", server.address()]), 3, "4 items");
    assert_eq!(broker.jobs()[0]["engine"], sixfold_search::ENGINE);
}
