//! The files of `deploy/`, each read by its real tool.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::harness::kubernetes::Cluster;
use crate::harness::{Server, http, repository, sixfold, stdout_of};

#[test]
#[ignore = "needs docker-compose"]
fn the_compose_file_is_valid_and_its_files_exist() {
    let mut command = Command::new("docker-compose");
    command.arg("-f").arg(repository("deploy/compose.yaml")).args(["config", "--format", "json"]);
    let services =
        serde_json::from_str::<Value>(&stdout_of(&mut command)).unwrap()["services"].take();
    let build = &services["replica"]["build"];
    let dockerfile =
        format!("{}/{}", build["context"].as_str().unwrap(), build["dockerfile"].as_str().unwrap());
    for path in [&dockerfile, services["proxy"]["volumes"][0]["source"].as_str().unwrap()] {
        assert!(fs::exists(path).unwrap(), "{path}");
    }
}

#[tokio::test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
async fn kubernetes_accepts_the_manifests() {
    let cluster = Cluster::start().await;
    stdout_of(
        cluster.kubectl().args(["apply", "-f"]).arg(repository("deploy/kubernetes/namespace.yaml")),
    );
    // The namespace warns of any pod that its security level would refuse.
    let dry_run = ["apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "-k"];
    let applied = stdout_of(cluster.kubectl().args(dry_run).arg(repository("deploy/kubernetes")));
    for kind in
        ["configmap", "deployment", "service", "horizontalpodautoscaler", "poddisruptionbudget"]
    {
        assert!(applied.contains(kind), "{applied}");
    }
    let queue = repository("deploy/kubernetes/queue");
    assert!(stdout_of(cluster.kubectl().args(dry_run).arg(&queue)).contains("statefulset"));
    let job = queue.join("example-job.yaml");
    assert!(stdout_of(cluster.kubectl().args(&dry_run[..4]).arg("-f").arg(job)).contains("job"));
}

#[test]
#[ignore = "needs promtool"]
fn the_alerts_fire_when_they_should() {
    let tests = repository("deploy/prometheus/alerts.test.yaml");
    assert!(
        stdout_of(Command::new("promtool").args(["test", "rules"]).arg(tests)).contains("SUCCESS")
    );
}

/// The words of a file that begin with `prefix`. There has to be one.
fn names_in(path: &str, prefix: &str) -> Vec<String> {
    let text = fs::read_to_string(repository(path)).unwrap();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let names: Vec<_> = words
        .filter(|word| word.starts_with(prefix) && *word != prefix)
        .map(str::to_owned)
        .collect();
    assert!(!names.is_empty(), "{path}");
    names
}

#[tokio::test]
async fn the_alerts_and_the_manual_name_metrics_that_exist() {
    let server = Server::start(&[]);
    http::call(server.address(), "RulesService/ListGames", &[], "").await;
    let page = http::get(server.address(), "/metrics", &[]).await.text();
    for path in ["deploy/prometheus/alerts.yaml", "docs/deployment.md"] {
        for name in names_in(path, "sixfold_") {
            assert!(page.contains(&name), "{path} names {name}");
        }
    }
}

#[test]
fn the_deployments_set_options_that_exist() {
    let help = stdout_of(sixfold().args(["serve", "--help"]));
    let of_the_proxy = names_in("deploy/proxy/haproxy.cfg", "SIXFOLD_");
    for path in [
        "deploy/Dockerfile",
        "deploy/compose.yaml",
        "deploy/kubernetes/replicas.yaml",
        "deploy/kubernetes/proxy.yaml",
    ] {
        for name in names_in(path, "SIXFOLD_") {
            // The help hides the value of a variable that may hold a password.
            let is_known = ["=", "]"].iter().any(|end| help.contains(&format!("{name}{end}")));
            assert!(is_known || of_the_proxy.contains(&name), "{path} sets {name}");
        }
    }
}
