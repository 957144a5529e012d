//! A batch while servers or workers of two engine versions run side by side.

use std::io::Write;
use std::process::Stdio;

use sixfold_search::ENGINE;

use super::broker::{Broker, worker};
use super::disguise::{disguised, earlier_engine};
use super::{Desk, Running, assert_ends};
use crate::harness::{Server, eventually, sixfold, stdout_of};

const ITEM: &str = "x5o/7/7/7/7/7/o5x x\n";
const OPTIONS: [&str; 4] = ["--nodes", "9", "--chunk-size", "1"];

fn engines(desk: &Desk) -> Vec<String> {
    let replies = desk.replies();
    replies.iter().map(|reply| reply["analysis"]["engine"].as_str().unwrap().to_owned()).collect()
}

fn piped(desk: &Desk, servers: &str, flags: &[&str]) -> Running {
    let mut command = desk.sixfold(&["batch", "-", "-o", "out", "--retry-for", "2s"]);
    command.args(OPTIONS).args(["--server", servers]).args(flags);
    Running::start(command.stdin(Stdio::piped()))
}

fn feed(batch: &Running, items: usize) {
    batch.process.0.stdin.as_ref().unwrap().write_all(ITEM.repeat(items).as_bytes()).unwrap();
}

async fn has_written(desk: &Desk, items: usize) {
    eventually("the items are written", async || desk.output().matches('\n').count() == items)
        .await;
}

/// Two items go to an old replica, six to an old and a new one, and two to the new one alone.
async fn through_an_upgrade_of_servers(desk: &Desk, flags: &[&str]) -> (i32, String) {
    let [old, new] = [(); 2].map(|()| Server::start(&["--workers", "1"]));
    let old_address = disguised(old.address());
    let batch = piped(desk, &old_address, flags);
    feed(&batch, 2);
    has_written(desk, 2).await;
    drop(batch);

    let mut batch = piped(desk, &format!("{old_address},{}", new.address()), flags);
    feed(&batch, 8);
    has_written(desk, 8).await;
    drop(old);
    feed(&batch, 2);
    drop(batch.process.0.stdin.take());
    batch.end()
}

#[tokio::test]
async fn a_batch_keeps_to_its_engine_until_the_last_replica_of_it_is_gone() {
    let desk = Desk::with("");
    let (status, stderr) = through_an_upgrade_of_servers(&desk, &[]).await;
    assert!(status == 0 && stderr.contains(&format!("and now {ENGINE} from item 9")), "{stderr}");
    assert_eq!(engines(&desk), [vec![earlier_engine(); 8], vec![ENGINE.to_owned(); 2]].concat());
}

#[tokio::test]
async fn with_one_engine_a_batch_ends_when_the_last_replica_of_it_is_gone() {
    let desk = Desk::with("");
    let (status, stderr) = through_an_upgrade_of_servers(&desk, &["--one-engine"]).await;
    assert!(status == 2 && stderr.contains("would mix"), "{stderr}");
    assert_eq!(engines(&desk), vec![earlier_engine(); 8]);
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn an_upgraded_submitter_takes_no_work_away_from_old_workers() {
    let (desk, broker) = (Desk::with(ITEM.repeat(6)), Broker::start(&[]).await);
    let old_url = format!("nats://{}", disguised(&format!("127.0.0.1:{}", broker.port)));
    let id = stdout_of(desk.batch(&OPTIONS).args(["--queue", &old_url, "--detach"]));
    let mut upgraded = desk.batch(&[&OPTIONS[..], &["--queue", &broker.url()]].concat());
    let batch = Running::start(&mut upgraded);
    eventually("the job is taken up", async || batch.stderr().contains("on the queue")).await;

    let _old_worker = worker(&["--queue", &old_url]);
    let (status, stderr) = batch.end();
    assert!(status == 0 && stderr.contains(id.trim()), "{stderr}");
    assert_eq!(engines(&desk), vec![earlier_engine(); 6]);

    assert_ends(sixfold().args(["jobs", "delete", id.trim(), "--queue", &broker.url()]), 0, "");
    assert_eq!(broker.stream("WORK").await.cached_info().state.messages, 0);
}
