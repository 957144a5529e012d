//! The queue's files in `deploy/`, each read by its real tool. Its manifests share the API server
//! of the service's.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::broker::Broker;
use super::{Desk, assert_ends};
use crate::harness::{Process, free_address, http, repository, sixfold, stdout_of};

/// It begins as a number would, which the broker must not take it for.
const PASSWORD: &str = "1e5k0ffee";

fn compose() -> Command {
    let mut command = Command::new("docker-compose");
    command.arg("-f").arg(repository("deploy/compose.queue.yaml"));
    command.args(["config", "--format", "json"]).env_remove("QUEUE_PASSWORD");
    command
}

#[tokio::test]
#[ignore = "needs docker-compose and nats-server"]
async fn the_brokers_of_the_compose_file_form_a_cluster_that_asks_for_its_password() {
    assert_ends(&mut compose(), 1, "QUEUE_PASSWORD");
    let config = stdout_of(compose().env("QUEUE_PASSWORD", PASSWORD));
    let services = serde_json::from_str::<Value>(&config).unwrap()["services"].take();
    let (clients, routes) = ([(); 3].map(|()| free_address()), [(); 3].map(|()| free_address()));
    let on_loopback = |text: &Value| {
        (0..3).fold(text.as_str().unwrap().to_owned(), |text, node| {
            text.replace(&format!("broker-{node}:4222"), &clients[node].to_string())
                .replace(&format!("broker-{node}:6222"), &routes[node].to_string())
        })
    };
    let _brokers = [0, 1, 2].map(|node| {
        let service = &services[format!("broker-{node}")];
        let config = fs::read_to_string(service["volumes"][0]["source"].as_str().unwrap()).unwrap();
        let config = config
            .replace("port: 4222", &format!("listen: \"{}\"", clients[node]))
            .replace("port: 6222", &format!("listen: \"{}\"", routes[node]))
            .replace("http_port: 8222", "")
            .replace("/data", "data")
            // This setting came with NATS 2.10, and Debian 12 has 2.9.
            .replace("sync_interval: always", "");
        let (desk, mut broker) = (Desk::with(config), Command::new("nats-server"));
        let variables = service["environment"].as_object().unwrap();
        broker.envs(variables.iter().map(|(name, value)| (name, on_loopback(value))));
        broker.args(["-c", "in"]).current_dir(&desk.0).stderr(Stdio::null());
        (Process::spawn(&mut broker), desk)
    });
    let url = on_loopback(&services["worker"]["environment"]["SIXFOLD_QUEUE"]);
    stdout_of(sixfold().args(["jobs", "--retry-for", "1m", "--queue", &url]));
    assert_ends(sixfold().args(["jobs", "--queue", &clients[0].to_string()]), 1, "authorization");
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn the_autoscaler_and_the_manual_name_metrics_that_exist() {
    let broker = Broker::start(&[]).await;
    let page = http::get(broker.worker().address(), "/metrics", &[]).await.text();
    assert!(!page.contains("sixfold_open_requests"), "an alert takes that for a replica");
    for path in ["deploy/kubernetes/queue/workers.yaml", "docs/jobs.md"] {
        let text = fs::read_to_string(repository(path)).unwrap();
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let names: Vec<_> = words.filter(|word| word.starts_with("sixfold_batch_")).collect();
        assert!(
            !names.is_empty() && names.iter().all(|name| page.contains(name)),
            "{path}: {names:?}"
        );
    }
}
