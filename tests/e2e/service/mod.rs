//! `sixfold serve`, as its callers and operators meet it.

mod access;
mod caps;
mod deadlines;
mod games;
mod load;
#[cfg(target_os = "linux")]
mod memory;
mod operation;
mod plain;
mod promises;
mod protocols;

use futures_util::stream;
use serde_json::{Value, json};
use sixfold_proto::rpc::{self, BadRequest, ErrorInfo};
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::*;
use tokio::task::JoinHandle;
use tonic::{Code, Status, Streaming};

use crate::harness::{Server, message};

const BUSY_INTERACTIVE: &str = r#"busy_workers{priority="interactive""#;
const BUSY_BATCH: &str = r#"busy_workers{priority="batch""#;

/// A search that outlasts any test.
fn endless() -> Value {
    json!({"limits": {"time": "200s"}})
}

fn nodes(nodes: u64) -> Value {
    json!({"limits": {"nodes": nodes}})
}

async fn analyze(server: &Server, request: Value) -> Result<Analysis, Status> {
    let response = server.analysis().analyze(message::<AnalyzeRequest>(request)).await?;
    Ok(response.into_inner().analysis.unwrap())
}

/// Calls `Analyze` in the background. Aborting the task cancels the call.
fn begin(server: &Server, request: Value) -> JoinHandle<Result<Analysis, Status>> {
    let (mut client, request) = (server.analysis(), message::<AnalyzeRequest>(request));
    tokio::spawn(async move { Ok(client.analyze(request).await?.into_inner().analysis.unwrap()) })
}

async fn open_stream(server: &Server, request: Value) -> Streaming<StreamAnalysisResponse> {
    let request = message::<StreamAnalysisRequest>(request);
    server.analysis().stream_analysis(request).await.unwrap().into_inner()
}

/// Reads a stream to its end. The last snapshot, and only the last, has to have a stop reason.
async fn snapshots(mut stream: Streaming<StreamAnalysisResponse>) -> Vec<Analysis> {
    let mut all = Vec::new();
    while let Some(response) = stream.message().await.unwrap() {
        all.push(response.analysis.unwrap());
    }
    assert_eq!(all.iter().position(|snapshot| snapshot.stop != 0), Some(all.len() - 1));
    all
}

/// Requests as batch items, each with its index for an id.
fn items(
    requests: impl IntoIterator<Item = Value>,
) -> stream::Iter<std::vec::IntoIter<AnalyzeBatchRequest>> {
    let item = |(index, request): (usize, Value)| AnalyzeBatchRequest {
        id: index.to_string(),
        ..message(request)
    };
    stream::iter(requests.into_iter().enumerate().map(item).collect::<Vec<_>>())
}

async fn open_batch(
    server: &Server,
    requests: impl IntoIterator<Item = Value>,
) -> Streaming<AnalyzeBatchResponse> {
    server.analysis().analyze_batch(items(requests)).await.unwrap().into_inner()
}

/// Reads a batch to its end: one outcome for each of the first items, and the call's own status.
async fn outcomes(
    mut stream: Streaming<AnalyzeBatchResponse>,
) -> (Vec<Result<Analysis, rpc::Status>>, Code) {
    let mut replies = Vec::new();
    let ending = loop {
        match stream.message().await {
            Ok(Some(reply)) => {
                replies.push((reply.id.parse::<usize>().unwrap(), reply.outcome.unwrap()))
            }
            Ok(None) => break Code::Ok,
            Err(status) => break status.code(),
        }
    };
    replies.sort_by_key(|&(index, _)| index);
    assert!(replies.iter().map(|&(index, _)| index).eq(0..replies.len()));
    let outcomes = replies.into_iter().map(|(_, outcome)| match outcome {
        Outcome::Analysis(analysis) => Ok(analysis),
        Outcome::Error(status) => Err(status),
    });
    (outcomes.collect(), ending)
}

fn timeless(analysis: Analysis) -> Analysis {
    Analysis { elapsed: None, ..analysis }
}

/// A refusal, taken apart.
#[derive(Debug)]
struct Refused {
    code: Code,
    field: String,
    info: ErrorInfo,
    may_retry: bool,
}

impl Refused {
    fn from(status: impl Into<rpc::Status>) -> Self {
        let status = status.into();
        let violation =
            status.detail::<BadRequest>().and_then(|mut bad| bad.field_violations.pop());
        Self {
            code: status.code.into(),
            field: violation.unwrap_or_default().field,
            info: status.detail().unwrap_or_default(),
            may_retry: status.retry_delay().is_some(),
        }
    }

    #[track_caller]
    fn assert_busy(&self, cap: &str) {
        assert_eq!(
            (self.code, &*self.info.reason, self.may_retry),
            (Code::ResourceExhausted, "BUSY", true)
        );
        assert_eq!(self.info.metadata["cap"], cap);
    }
}
