//! The queue's files in `deploy/`, each read by its real tool. Its manifests share the API server
//! of the service's.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::Desk;
use super::broker::Broker;
use crate::harness::{http, repository, stdout_of};

#[test]
#[ignore = "needs docker-compose"]
fn the_compose_file_has_three_brokers_with_their_configuration() {
    let mut command = Command::new("docker-compose");
    command
        .arg("-f")
        .arg(repository("deploy/compose.queue.yaml"))
        .args(["config", "--format", "json"]);
    let config: Value = serde_json::from_str(&stdout_of(&mut command)).unwrap();
    for broker in ["broker-0", "broker-1", "broker-2"] {
        let source = config["services"][broker]["volumes"][0]["source"].as_str().unwrap();
        assert!(fs::exists(source).unwrap(), "{source}");
    }
}

#[test]
#[ignore = "needs nats-server"]
fn the_brokers_configuration_is_valid() {
    let config = fs::read_to_string(repository("deploy/kubernetes/queue/nats.conf")).unwrap();
    // This setting came with NATS 2.10, and Debian 12 has 2.9.
    let desk = Desk::with(config.replace("sync_interval: always", ""));
    stdout_of(
        Command::new("nats-server")
            .args(["-t", "-c"])
            .arg(desk.path("in"))
            .env("BROKER_NAME", "b0"),
    );
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_autoscaler_and_the_manual_name_metrics_that_exist() {
    let broker = Broker::start(&[]).await;
    let page = http::get(broker.worker().address(), "/metrics", &[]).await.text();
    for path in ["deploy/kubernetes/queue/workers.yaml", "docs/batch.md"] {
        let text = fs::read_to_string(repository(path)).unwrap();
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let names: Vec<_> = words.filter(|word| word.starts_with("sixfold_batch_")).collect();
        assert!(
            !names.is_empty() && names.iter().all(|name| page.contains(name)),
            "{path}: {names:?}"
        );
    }
}
