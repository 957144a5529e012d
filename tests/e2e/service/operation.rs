//! Logs, metrics and shutting down.

use futures_util::StreamExt;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use super::*;
use crate::harness::{eventually, http};

#[tokio::test]
async fn a_call_is_logged_with_its_ids_and_its_text_stays_data() {
    let server = Server::start(&[]);
    let (trace, span) = ("0123456789abcdef0123456789abcdef", "0123456789abcdef");
    let traceparent = format!("00-{trace}-{span}-01");
    let ids = [("x-request-id", "mine-1"), ("traceparent", &traceparent)];
    let awkward = json!({"setup": {"ga\n\"me\u{1b}\u{9b}\u{202e}": 1}});
    let reply = http::call(server.address(), "RulesService/Describe", &ids, awkward).await;
    assert_eq!(reply.headers["x-request-id"], "mine-1");
    let line = server.logged(|line| line["span"]["request_id"] == "mine-1").await;
    assert_eq!([&line["span"]["trace_id"], &line["span"]["parent_span_id"]], [trace, span]);
    assert_eq!([&line["span"]["method"], &line["code"]], ["Describe", "invalid_argument"]);
    assert_eq!(line["error"], reply.json()["message"]);
    assert!(server.log_text().is_ascii());

    let reply =
        http::call(server.address(), "RulesService/Describe", &[("x-request-id", "a \"b\"")], "")
            .await;
    let fresh = reply.headers["x-request-id"].to_str().unwrap();
    assert_eq!(fresh.len(), 32);
    server.logged(|line| line["span"]["request_id"] == fresh && line["code"] == "ok").await;
}

#[tokio::test]
async fn metrics_count_what_happened() {
    let server = Server::start(&["--workers", "3"]);
    let searched = analyze(&server, nodes(5000)).await.unwrap().nodes;
    analyze(&server, nodes(5000)).await.unwrap();
    analyze(&server, json!({"setup": {"game": "go"}})).await.unwrap_err();
    let expected = [
        (r#"requests_total{method="Analyze",code="ok""#, 2),
        (r#"requests_total{method="Analyze",code="invalid_argument""#, 1),
        ("request_duration_seconds_count", 3),
        ("queue_wait_seconds_count", 1),
        ("nodes_total", searched as u32),
        ("cache_hits_total", 1),
        ("cache_misses_total", 1),
        ("workers", 3),
    ];
    for (name, value) in expected {
        server.reaches(name, value).await;
    }
}

#[tokio::test]
async fn health_lists_every_service() {
    let server = Server::start(&[]);
    let mut health = sixfold_proto::health::health_client::HealthClient::new(server.channel());
    let list = health.list(sixfold_proto::health::HealthListRequest {}).await.unwrap().into_inner();
    for name in ["", "sixfold.v1.AnalysisService", "sixfold.v1.RulesService"] {
        assert_eq!(list.statuses[name].status, ServingStatus::Serving as i32);
    }
}

#[tokio::test]
async fn an_old_connection_is_replaced_and_its_calls_go_on() {
    let server = Server::start(&["--max-connection-age", "200ms"]);
    let channel = server.channel();
    let mut analysis = analysis_service_client::AnalysisServiceClient::new(channel.clone());
    let mut rules = rules_service_client::RulesServiceClient::new(channel);
    let (open, later) = tokio::sync::mpsc::channel(1);
    let batch = analysis.analyze_batch(tokio_stream::wrappers::ReceiverStream::new(later)).await;
    eventually("the channel has had three connections", async || {
        // A call that meets the end of a connection may be turned back unread.
        let _ = rules.list_games(ListGamesRequest {}).await;
        let log = server.log();
        let peers = log.iter().filter_map(|line| line["span"]["peer"].as_str());
        peers.collect::<std::collections::HashSet<_>>().len() >= 3
    })
    .await;
    open.send(AnalyzeBatchRequest { id: "0".into(), ..message(nodes(5)) }).await.unwrap();
    drop(open);
    let (replies, ending) = outcomes(batch.unwrap().into_inner()).await;
    assert_eq!((replies.len(), ending), (1, Code::Ok));
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
async fn a_watch_of_an_unknown_service_says_so_and_lasts_until_the_shutdown() {
    let server = Server::start(&[]);
    let request = HealthCheckRequest { service: "nothing".into() };
    let mut watch = HealthClient::new(server.channel()).watch(request).await.unwrap().into_inner();
    assert_eq!(watch.message().await.unwrap().unwrap().status(), ServingStatus::ServiceUnknown);
    server.process.signal("TERM");
    assert_eq!(watch.message().await.unwrap(), None);
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
async fn a_shutdown_turns_health_fails_batches_and_returns_what_searches_have() {
    let mut server = Server::start(&["--workers", "2", "--shutdown-grace", "500ms"]);
    let mut health = HealthClient::new(server.channel())
        .watch(HealthCheckRequest::default())
        .await
        .unwrap()
        .into_inner();
    assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::Serving);
    let still_open = items(vec![endless(); 20]).chain(stream::pending());
    let batch = server.analysis().analyze_batch(still_open).await.unwrap().into_inner();
    let (unary, stream) = (begin(&server, endless()), open_stream(&server, endless()).await);
    server.reaches(BUSY_INTERACTIVE, 2).await;
    eventually("eight items are open", async || {
        server.metric("queue_depth").await + server.metric("paused_searches").await == 8.0
    })
    .await;

    server.process.signal("TERM");
    assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::NotServing);
    let (all, ending) = outcomes(batch).await;
    // How many more get a reply of their own depends on the clock.
    assert_eq!((all.len() >= 8, ending), (true, Code::Unavailable));
    for refused in all.into_iter().map(|item| Refused::from(item.unwrap_err())) {
        assert_eq!((refused.code, refused.may_retry), (Code::Unavailable, true));
    }
    for analysis in [unary.await.unwrap().unwrap(), snapshots(stream).await.pop().unwrap()] {
        assert_eq!((analysis.stop(), analysis.reproducible), (StopReason::Stopped, false));
        assert!(!analysis.best_move.is_empty());
    }
    assert!(server.process.exit().await.success());
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
async fn a_search_that_ends_within_the_grace_is_not_cut_short() {
    let mut server = Server::start(&["--shutdown-grace", "100s"]);
    let stream = open_stream(&server, json!({"limits": {"time": "1s"}})).await;
    server.process.signal("TERM");
    assert_eq!(snapshots(stream).await.pop().unwrap().stop(), StopReason::Time);
    assert!(server.process.exit().await.success());
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
async fn calls_are_served_during_the_delay_and_a_second_signal_ends_it() {
    let mut server = Server::start(&["--shutdown-delay", "100s"]);
    server.process.signal("TERM");
    eventually("health fails", async || {
        http::get(server.address(), "/healthz", &[]).await.status == 503
    })
    .await;
    analyze(&server, nodes(10)).await.unwrap();
    server.process.signal("INT");
    assert_eq!(server.process.exit().await.code(), Some(1));
}
