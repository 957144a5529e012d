//! Whatever dies in the middle of a job, the output is that of the local run.

use super::broker::{Broker, has_begun, worker};
use super::{BOOK, BOOK_OPTIONS, Desk, Running};
use crate::harness::{Server, eventually, free_address};

fn submit(desk: &Desk, url: &str) -> Running {
    Running::start(desk.batch(&BOOK_OPTIONS).args(["--queue", url, "--retry-for", "1m"]))
}

/// Stops the worker in its tracks, so that the job is still unfinished when something is killed.
async fn freeze_midway(worker: &Server, broker: &Broker) {
    has_begun(worker).await;
    worker.process.signal("STOP");
    assert_eq!(broker.jobs()[0]["state"], "running");
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_worker_is_killed() {
    let (desk, broker) = (Desk::with(&*BOOK), Broker::start(&[]).await);
    let (batch, victim) = (submit(&desk, &broker.url()), broker.worker());
    freeze_midway(&victim, &broker).await;
    drop(victim);
    let _heir = broker.worker();
    batch.matches_the_local_run(&desk);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_submitter_is_killed() {
    let (desk, broker) = (Desk::with(&*BOOK), Broker::start(&[]).await);
    let (batch, worker) = (submit(&desk, &broker.url()), broker.worker());
    eventually("the worker is midway", async || worker.metric("batch_chunks_total").await >= 8.0)
        .await;
    freeze_midway(&worker, &broker).await;
    eventually("results are written", async || !desk.output().is_empty()).await;
    drop(batch);
    worker.process.signal("CONT");
    submit(&desk, &broker.url()).matches_the_local_run(&desk);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_broker_is_killed() {
    let (desk, mut broker) = (Desk::with(&*BOOK), Broker::start(&[]).await);
    let (batch, worker) = (submit(&desk, &broker.url()), broker.worker());
    freeze_midway(&worker, &broker).await;
    broker.kill();
    worker.process.signal("CONT");
    worker.reaches("batch_broker_connected", 0).await;
    broker.restart().await;
    batch.matches_the_local_run(&desk);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_broker_loses_its_disk() {
    let (desk, mut broker) = (Desk::with(&*BOOK), Broker::start(&[]).await);
    let (batch, worker) = (submit(&desk, &broker.url()), broker.worker());
    eventually("results are written", async || !desk.output().is_empty()).await;
    freeze_midway(&worker, &broker).await;
    broker.kill();
    broker.store = tempfile::tempdir().unwrap();
    broker.restart().await;
    worker.process.signal("CONT");
    batch.matches_the_local_run(&desk);
    assert_eq!(broker.jobs()[0]["state"], "done");
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_leading_node_of_three_is_killed() {
    let routes = [(); 3].map(|()| format!("nats://{}", free_address()));
    let mut nodes = Vec::new();
    for (name, route) in ["0", "1", "2"].into_iter().zip(&routes) {
        let all = routes.join(",");
        let options =
            ["--name", name, "--cluster_name", "test", "--cluster", route, "--routes", &all];
        nodes.push(Broker::start(&options).await);
    }
    let (desk, urls) =
        (Desk::with(&*BOOK), nodes.iter().map(Broker::url).collect::<Vec<_>>().join(","));
    let batch = submit(&desk, &urls);
    eventually("the job is queued", async || batch.stderr().contains("on the queue")).await;
    let worker = worker(&["--queue", &urls]);
    freeze_midway(&worker, &nodes[0]).await;

    let info = nodes[0].stream("WORK").await.cached_info().clone();
    assert_eq!(info.config.num_replicas, 3);
    let leader: usize = info.cluster.unwrap().leader.unwrap().parse().unwrap();
    nodes[leader].kill();
    worker.process.signal("CONT");
    batch.matches_the_local_run(&desk);
}
