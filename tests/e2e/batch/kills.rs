//! Whatever dies in the middle of a job, the output is that of the local run.

use super::broker::{Broker, worker};
use super::{BOOK, BOOK_OPTIONS, Desk, Running};
use crate::harness::{Server, eventually, free_address, sixfold, stdout_of};

fn submit(desk: &Desk, url: &str) -> Running {
    Running::start(desk.batch(&BOOK_OPTIONS).args(["--queue", url, "--retry-for", "1m"]))
}

/// A job that has written some results, and whose worker is stopped in its tracks with more to do.
/// A worker that gets to the end first is given the job again.
async fn frozen_midway(url: &str, broker: &Broker) -> (Desk, Running, Server) {
    for _ in 0..5 {
        let desk = Desk::with(&*BOOK);
        let batch = submit(&desk, url);
        eventually("the job is queued", async || batch.stderr().contains("on the queue")).await;
        let worker = worker(&["--queue", url]);
        eventually("results are written", async || !desk.output().is_empty()).await;
        worker.process.signal("STOP");
        let job = broker.jobs().remove(0);
        if job["state"] == "running" {
            return (desk, batch, worker);
        }
        batch.matches_the_local_run(&desk);
        stdout_of(sixfold().args(["jobs", "delete", job["id"].as_str().unwrap(), "--queue", url]));
    }
    panic!("the job was always done before its worker could be stopped")
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_worker_is_killed() {
    let broker = Broker::start(&[]).await;
    let (desk, batch, victim) = frozen_midway(&broker.url(), &broker).await;
    drop(victim);
    let _heir = broker.worker();
    batch.matches_the_local_run(&desk);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_submitter_is_killed() {
    let broker = Broker::start(&[]).await;
    let (desk, batch, worker) = frozen_midway(&broker.url(), &broker).await;
    drop(batch);
    worker.process.signal("CONT");
    submit(&desk, &broker.url()).matches_the_local_run(&desk);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_broker_is_killed() {
    let mut broker = Broker::start(&[]).await;
    let (desk, batch, worker) = frozen_midway(&broker.url(), &broker).await;
    broker.kill();
    worker.process.signal("CONT");
    worker.reaches("batch_broker_connected", 0).await;
    broker.restart().await;
    batch.matches_the_local_run(&desk);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_broker_loses_its_disk() {
    let mut broker = Broker::start(&[]).await;
    let (desk, batch, worker) = frozen_midway(&broker.url(), &broker).await;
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
    let urls = nodes.iter().map(Broker::url).collect::<Vec<_>>().join(",");
    let (desk, batch, worker) = frozen_midway(&urls, &nodes[0]).await;

    let info = nodes[0].stream("WORK").await.cached_info().clone();
    assert_eq!(info.config.num_replicas, 3);
    let leader: usize = info.cluster.unwrap().leader.unwrap().parse().unwrap();
    nodes[leader].kill();
    worker.process.signal("CONT");
    batch.matches_the_local_run(&desk);
}
