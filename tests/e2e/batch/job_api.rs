//! The job service, called with plain JSON.

use std::fs;

use serde_json::{Value, json};

use super::Desk;
use super::broker::Broker;
use crate::harness::{Server, eventually, free_address, http};

/// One caller of one replica.
#[derive(Clone, Copy)]
struct Api<'a>(&'a Server, &'a str);

impl Api<'_> {
    async fn send(self, method: &str, body: Value) -> http::Reply {
        let (rpc, bearer) = (format!("JobService/{method}"), format!("Bearer {}", self.1));
        http::call(self.0.address(), &rpc, &[("authorization", &bearer)], body).await
    }

    async fn call(self, method: &str, body: Value) -> Value {
        let reply = self.send(method, body).await;
        assert_eq!(reply.status, 200, "{method}: {}", reply.text());
        reply.json()
    }

    async fn refuses(self, method: &str, body: Value, code: &str, saying: &str) {
        let error = self.send(method, body).await.json();
        let is_so = error["code"] == code && error["message"].as_str().unwrap().contains(saying);
        assert!(is_so, "{method}: {error}");
        let mut details = error["details"].as_array().into_iter().flatten();
        assert!(details.any(|detail| detail["debug"]["reason"].is_string()), "{method}: {error}");
    }

    async fn create(self, body: Value) -> Value {
        self.call("CreateJob", body).await["job"]["id"].take()
    }

    async fn job(self, id: &Value) -> Value {
        self.call("GetJob", json!({"job": id})).await["job"].take()
    }

    /// Every page of a list, joined.
    async fn all(self, method: &str, mut request: Value, field: &str) -> Vec<Value> {
        let mut all = Vec::new();
        eventually("the last page has come", async || {
            let mut page = self.call(method, request.clone()).await;
            let entries = page[field].as_array().cloned().unwrap_or_default();
            assert!(entries.len() as u64 <= request["pageSize"].as_u64().unwrap());
            all.extend(entries);
            request["pageToken"] = page["nextPageToken"].take();
            request["pageToken"].is_null()
        })
        .await;
        all
    }

    async fn results(self, id: &Value) -> Vec<Value> {
        self.all("ListResults", json!({"job": id, "pageSize": 3}), "results").await
    }
}

fn items(ids: std::ops::Range<u32>) -> Vec<Value> {
    ids.map(|id| json!({"id": id.to_string(), "limits": {"nodes": 10 + id}})).collect()
}

fn ids(entries: &[Value]) -> String {
    entries.iter().map(|entry| entry["id"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn without_a_queue_or_its_broker_the_service_says_so_and_analysis_goes_on() {
    let (bare, job) = (Server::start(&[]), json!({"items": items(0..1)}));
    Api(&bare, "").refuses("CreateJob", job.clone(), "unimplemented", "serve --queue").await;
    let orphan = Server::start(&["--queue", &format!("nats://me:s3cret@{}", free_address())]);
    Api(&orphan, "").refuses("CreateJob", job, "unavailable", "cannot connect to the broker").await;
    let one_node = json!({"limits": {"nodes": 1}});
    assert_eq!(
        http::call(orphan.address(), "AnalysisService/Analyze", &[], one_node).await.status,
        200
    );
    assert!(!orphan.log_text().contains("s3cret"));
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn any_replica_answers_for_a_job_whose_bad_items_fail_alone() {
    let broker = Broker::start(&[]).await;
    let servers = [(); 2].map(|()| broker.server(&["--max-nodes", "1000"]));
    let (one, other) = (Api(&servers[0], ""), Api(&servers[1], ""));
    let mut all = items(0..8);
    all[2]["setup"] = json!({"moves": ["e5"]});
    all[3]["limits"] = json!({"nodes": 1001});
    all[5]["options"] = json!({"engine": "another"});
    all[6]["options"] = json!({"engine": sixfold_search::ENGINE});
    let request = json!({"name": "book", "items": all});
    let id = one.create(request.clone()).await;
    assert_eq!(other.create(request).await, id);
    let job = other.job(&id).await;
    assert_eq!([&job["state"], &job["itemCount"]], [&json!("JOB_STATE_WAITING"), &json!(8)]);
    assert!(job["problem"].as_str().unwrap().contains("no worker") && job["expireTime"].is_null());

    let _worker = broker.worker();
    let results = other.results(&id).await;
    assert_eq!(ids(&results), "0 1 2 3 4 5 6 7");
    let error = |index: usize| results[index]["error"]["message"].as_str().unwrap();
    assert!(error(2).starts_with("setup.moves[0]") && error(3).contains("max-nodes"));
    assert!(error(5).starts_with("options.engine") && results[6]["analysis"].is_object());
    let alone = json!({"limits": all[7]["limits"]});
    let mut alone = http::call(one.0.address(), "AnalysisService/Analyze", &[], alone).await.json();
    alone["analysis"].as_object_mut().unwrap().remove("elapsed");
    assert_eq!(results[7]["analysis"], alone["analysis"]);
    let job = one.job(&id).await;
    assert!(job["state"] == "JOB_STATE_DONE" && job["expireTime"].is_string(), "{job}");

    let second = one.create(json!({"items": items(0..2)})).await;
    let page = one.call("ListResults", json!({"job": id, "pageSize": 1})).await;
    let stray = json!({"job": second, "pageToken": page["nextPageToken"]});
    one.refuses("ListResults", stray, "invalid_argument", "page_token").await;
    one.refuses("ListJobs", json!({"pageSize": -1}), "invalid_argument", "page_size").await;
    let listed = one.all("ListJobs", json!({"pageSize": 1}), "jobs").await;
    assert_eq!(listed.iter().map(|job| &job["id"]).collect::<Vec<_>>(), [&id, &second]);
    one.call("DeleteJob", json!({"job": id})).await;
    other.refuses("GetJob", json!({"job": id}), "not_found", "no job").await;
    other.refuses("DeleteJob", json!({"job": "*"}), "not_found", "no job").await;
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_worker_keeps_the_time_cap_of_the_replica_that_took_the_job() {
    let broker = Broker::start(&[]).await;
    let (server, _worker) = (broker.server(&["--max-time", "10ms"]), broker.worker());
    let api = Api(&server, "");
    let id = api.create(json!({"items": [{"limits": {"depth": 60}}]})).await;
    assert_eq!(api.results(&id).await[0]["analysis"]["stop"], "STOP_REASON_TIME");
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn parts_are_safe_to_repeat_and_a_cancelled_job_is_taken_up() {
    let broker = Broker::start(&[]).await;
    let (server, worker) = (broker.server(&[]), broker.worker());
    let (api, first) = (Api(&server, ""), json!({"items": items(0..2), "more": true}));
    let id = api.create(first.clone()).await;
    let part = |ids: std::ops::Range<u32>, more: bool| json!({"job": id, "offset": ids.start, "items": items(ids), "more": more});
    let is_caught_up = async || api.job(&id).await["progress"] == 1.0;
    eventually("the first part is done", is_caught_up).await;
    let page = api.call("ListResults", json!({"job": id})).await;
    assert!(page["results"][1]["id"] == "1" && page["nextPageToken"].is_string(), "{page}");
    drop(worker);

    api.refuses("AddItems", part(3..5, true), "out_of_range", "offset").await;
    for _ in 0..2 {
        assert_eq!(api.call("AddItems", part(2..5, true)).await["nextOffset"], 5);
    }
    for other_part in [part(2..4, true), part(3..5, true), part(2..2, false)] {
        api.refuses("AddItems", other_part, "already_exists", "another part").await;
    }
    assert_eq!(api.job(&id).await["state"], "JOB_STATE_RECEIVING");
    let cancelled = api.call("CancelJob", json!({"job": id})).await;
    assert_eq!(cancelled["job"]["state"], "JOB_STATE_CANCELLED");
    assert_eq!(ids(&api.results(&id).await), "0 1");
    api.refuses("AddItems", part(5..5, false), "failed_precondition", "cancelled").await;

    assert_eq!(api.create(first).await, id);
    for _ in 0..2 {
        api.call("AddItems", part(5..5, false)).await;
    }
    api.refuses("AddItems", part(5..6, false), "failed_precondition", "last part").await;
    let _worker = broker.worker();
    assert_eq!(ids(&api.results(&id).await), "0 1 2 3 4");
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_token_has_its_own_jobs_and_caps() {
    let (desk, broker) = (Desk::with(""), Broker::start(&[]).await);
    fs::write(desk.path("tokens"), "ann\nbob\n").unwrap();
    let tokens = format!("--token-file={}", desk.path("tokens").display());
    let server =
        broker.server(&[&tokens, "--max-job-items=4", "--max-jobs=2", "--max-stored-size=5KB"]);
    let (ann, bob, job) = (Api(&server, "ann"), Api(&server, "bob"), json!({"items": items(0..3)}));
    let id = ann.create(job.clone()).await;
    for method in ["GetJob", "ListResults", "AddItems", "CancelJob", "DeleteJob"] {
        bob.refuses(method, json!({"job": id}), "not_found", "no job").await;
    }
    let open = broker.server(&[]);
    for stranger in [bob, Api(&open, "")] {
        assert_eq!(stranger.call("ListJobs", json!({})).await, json!({}));
    }
    assert_ne!(bob.create(job.clone()).await, id);
    assert_eq!(broker.jobs().len(), 2);

    let create = |count| json!({"items": items(0..count)});
    ann.refuses("CreateJob", create(0), "invalid_argument", "items").await;
    ann.refuses("CreateJob", create(5), "invalid_argument", "max-job-items").await;
    let wordy = json!({"items": [{"options": {"lines": 10}}]});
    ann.refuses("CreateJob", wordy.clone(), "resource_exhausted", "max-stored-size").await;
    ann.create(create(1)).await;
    ann.refuses("CreateJob", create(2), "resource_exhausted", "max-jobs").await;
    assert_eq!(ann.create(job).await, id);
    ann.call("DeleteJob", json!({"job": id})).await;
    ann.create(wordy).await;
}

#[tokio::test]
#[ignore = "needs nats-server"]
async fn a_job_that_has_ended_or_was_abandoned_expires_and_leaves_nothing() {
    let broker = Broker::start(&[]).await;
    let server = broker.server(&["--keep-jobs", "2s"]);
    let (api, job) = (Api(&server, ""), json!({"items": items(0..2)}));
    let waiting = api.create(job.clone()).await;
    let abandoned = api.create(json!({"items": items(0..1), "more": true})).await;
    let is_gone = async || api.send("GetJob", json!({"job": abandoned})).await.status == 404;
    eventually("the abandoned job has expired", is_gone).await;
    assert_eq!(api.job(&waiting).await["state"], "JOB_STATE_WAITING");

    let _worker = broker.worker();
    for name in ["JOBS", "WORK", "ITEMS", "RESULTS"] {
        let is_empty = async || broker.stream(name).await.cached_info().state.messages == 0;
        eventually(&format!("{name} is empty"), is_empty).await;
    }
    assert_eq!(api.create(job).await, waiting);
}
