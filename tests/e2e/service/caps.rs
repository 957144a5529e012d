//! Every cap refuses with its name.

use tokio_stream::wrappers::ReceiverStream;

use super::*;
use crate::harness::{eventually, http, sixfold};

#[tokio::test]
async fn a_request_over_a_cap_is_refused_and_one_at_it_is_not() {
    let caps = "--workers 2 --max-nodes 1000 --max-time 5s --max-lines 3 --max-moves 2";
    let server = Server::start(&caps.split(' ').collect::<Vec<_>>());
    let three = ["a2", "a4", "b1"];
    let cases = [
        (nodes(1001), "limits.nodes", "max-nodes", "1000"),
        (json!({"limits": {"time": "5.001s"}}), "limits.time", "max-time", "5s"),
        (json!({"limits": {"depth": 101}}), "limits.depth", "max-depth", "100"),
        (json!({"options": {"lines": 4}}), "options.lines", "max-lines", "3"),
        (json!({"setup": {"moves": three}}), "setup.moves", "max-moves", "2"),
        (json!({"options": {"avoid": three}}), "options.avoid", "max-moves", "2"),
    ];
    for (request, field, cap, limit) in cases {
        let status = analyze(&server, request).await.unwrap_err();
        assert!(status.message().contains(cap), "{status}");
        let Refused { code, field: blamed, info, may_retry } = Refused::from(status);
        assert_eq!(
            (code, &*blamed, &*info.reason, may_retry),
            (Code::InvalidArgument, field, "OVER_LIMIT", false)
        );
        assert_eq!([&info.metadata["cap"], &info.metadata["limit"]], [cap, limit]);
    }
    let at_every_cap = json!({
        "setup": {"moves": three[..2]},
        "limits": {"nodes": 1000, "time": "5s"},
        "options": {"lines": 3, "threads": 1000},
    });
    assert_eq!(analyze(&server, at_every_cap).await.unwrap().lines.len(), 3);
}

#[tokio::test]
async fn the_time_cap_ends_a_search_that_has_no_time_limit() {
    let deep = json!({"limits": {"depth": 60}});
    let server = Server::spawn(
        sixfold().args(["serve", "--listen", "127.0.0.1:0"]).env("SIXFOLD_MAX_TIME", "50ms"),
    );
    let analysis = analyze(&server, deep).await.unwrap();
    assert_eq!((analysis.stop(), analysis.reproducible), (StopReason::Time, false));
}

#[tokio::test]
async fn an_oversized_message_is_refused_in_every_protocol() {
    let server = Server::start(&["--max-message-size", "1KiB"]);
    let large = json!({"setup": {"position": " ".repeat(2000)}});
    let Refused { code, info, may_retry, .. } =
        Refused::from(analyze(&server, large.clone()).await.unwrap_err());
    assert_eq!(
        (code, &*info.metadata["cap"], may_retry),
        (Code::ResourceExhausted, "max-message-size", false)
    );

    let json = http::call(server.address(), "AnalysisService/Analyze", &[], &large).await.json();
    assert_eq!(json["details"][1]["debug"]["metadata"]["cap"], "max-message-size");

    let (earlier, ending) = outcomes(open_batch(&server, [nodes(1), nodes(2), large]).await).await;
    assert_eq!((earlier.iter().flatten().count(), ending), (2, Code::ResourceExhausted));
}

#[tokio::test]
async fn open_calls_and_batches_are_capped() {
    let server = Server::start(&["--workers", "1", "--max-streams", "2", "--max-batches", "1"]);
    let mut client = server.analysis();
    let (open, no_items) = tokio::sync::mpsc::channel(1);
    let _batch = client.analyze_batch(ReceiverStream::new(no_items)).await.unwrap();
    Refused::from(client.analyze_batch(items([])).await.unwrap_err()).assert_busy("max-batches");
    server.reaches("open_requests", 1).await;

    let _stream = open_stream(&server, endless()).await;
    Refused::from(analyze(&server, nodes(1)).await.unwrap_err()).assert_busy("max-streams");
    drop(open);
    eventually("a batch is let in", async || {
        server.analysis().analyze_batch(items([])).await.is_ok()
    })
    .await;
}

#[tokio::test]
async fn a_connection_over_the_cap_is_told_so() {
    let server = Server::start(&["--max-connections", "1"]);
    let mut first = server.rules();
    first.list_games(ListGamesRequest {}).await.unwrap();
    Refused::from(analyze(&server, nodes(1)).await.unwrap_err()).assert_busy("max-connections");
    assert_eq!(http::get(server.address(), "/healthz", &[]).await.status, 200);
    drop(first);
    eventually("a connection is let in", async || analyze(&server, nodes(1)).await.is_ok()).await;
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs ulimit")]
async fn a_low_limit_on_open_files_is_raised_or_reported() {
    let under = |limit: &str| {
        let script = format!("ulimit {limit}; exec \"$0\" serve --listen 127.0.0.1:0");
        let binary = env!("CARGO_BIN_EXE_sixfold");
        Server::spawn(std::process::Command::new("sh").args(["-c", &script, binary]))
    };
    let server = under("-S -n 32");
    let mut callers: Vec<_> = (0..40).map(|_| server.rules()).collect();
    for caller in &mut callers {
        let call = caller.list_games(ListGamesRequest {});
        tokio::time::timeout(crate::harness::PATIENCE, call).await.unwrap().unwrap();
    }
    under("-n 32").logged(|line| line["allowed"] == 32 && line["needed"] == 1000).await;
}

#[tokio::test]
async fn an_answer_that_the_table_cap_changes_is_not_called_reproducible() {
    let server = Server::start(&["--max-table-size", "16MiB"]);
    // The budget sizes the table, and the ending is solved long before that is spent.
    let ending = json!({"position": "xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxxxx2/xxxxx1o x"});
    for (nodes, is_usual) in [(4_000_000, true), (5_000_000, false)] {
        let request = json!({"setup": ending, "limits": {"nodes": nodes}});
        assert_eq!(analyze(&server, request).await.unwrap().reproducible, is_usual);
    }
}
