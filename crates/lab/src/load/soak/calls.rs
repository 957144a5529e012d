//! The kinds of call, and what each must get.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use futures_util::{TryStreamExt, stream};
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{Analysis, AnalyzeRequest, StreamAnalysisRequest};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tonic::Code;

use super::case::Case;
use crate::load::server::Server;

const LONGEST_WAIT_MILLIS: u64 = 20;
const JSON_HEAD: &str = "POST /sixfold.v1.AnalysisService/Analyze HTTP/1.1\r\nhost: localhost\r\n\
    content-type: application/json\r\ncontent-length: 30\r\n\r\n";
const JSON_BODY: &str = r#"{"limits": {"time": "100.0s"}}"#;
const HTTP2_PREFACE: &str = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";

#[derive(Clone, Copy, Debug)]
pub enum Call {
    Unary,
    Stream,
    BatchWithBadItem,
    IllegalMove,
    CancelledUnary,
    CancelledStream,
    CancelledBatch,
    /// A JSON call whose connection is closed during the search.
    HungUp,
    /// A request that breaks off, or turns into noise.
    Malformed,
}

impl Call {
    pub const ALL: [Self; 9] = [
        Self::Unary,
        Self::Stream,
        Self::BatchWithBadItem,
        Self::IllegalMove,
        Self::CancelledUnary,
        Self::CancelledStream,
        Self::CancelledBatch,
        Self::HungUp,
        Self::Malformed,
    ];

    pub async fn make(self, server: &Server, case: &Case, random: &mut Rng) -> Result<()> {
        let wait = Duration::from_millis(random.u64(..=LONGEST_WAIT_MILLIS));
        match self {
            Self::Unary => case.check(unary(server, case.request.clone()).await?),
            Self::Stream => case.check(last_snapshot(server, case.request.clone()).await?),
            Self::BatchWithBadItem => {
                match &batch(server, vec![case.illegal(), case.request.clone()]).await?[..] {
                    [Outcome::Error(_), Outcome::Analysis(good)] => case.check(Some(good.clone())),
                    other => bail!("the batch gave {other:?}"),
                }
            }
            Self::IllegalMove => {
                let code = unary(server, case.illegal()).await.map_err(|status| status.code());
                ensure!(code == Err(Code::InvalidArgument), "the reply was {code:?}");
                Ok(())
            }
            Self::CancelledUnary => cancel(wait, unary(server, case.endless())).await,
            Self::CancelledStream => cancel(wait, last_snapshot(server, case.endless())).await,
            Self::CancelledBatch => cancel(wait, batch(server, vec![case.endless(); 5])).await,
            Self::HungUp => send(server, [JSON_HEAD, JSON_BODY].concat().as_bytes(), wait).await,
            Self::Malformed => send(server, &malformed(random), wait).await,
        }
    }
}

async fn unary(server: &Server, request: AnalyzeRequest) -> tonic::Result<Option<Analysis>> {
    Ok(server.client().analyze(request).await?.into_inner().analysis)
}

async fn last_snapshot(server: &Server, request: AnalyzeRequest) -> Result<Option<Analysis>> {
    let AnalyzeRequest { setup, limits, options } = request;
    let request = StreamAnalysisRequest { setup, limits, options };
    let snapshots = server.client().stream_analysis(request).await?.into_inner();
    Ok(snapshots.try_fold(None, async |_, snapshot| Ok(snapshot.analysis)).await?)
}

/// The outcomes, in the order of the requests.
async fn batch(server: &Server, requests: Vec<AnalyzeRequest>) -> Result<Vec<Outcome>> {
    let items = stream::iter(crate::load::batch::items(&requests));
    let replies = server.client().analyze_batch(items).await?.into_inner();
    let mut replies: Vec<_> = replies.try_collect().await?;
    replies.sort_by(|one, other| one.id.cmp(&other.id));
    replies.into_iter().map(|reply| reply.outcome.context("an item had no outcome")).collect()
}

async fn cancel<T, E>(wait: Duration, call: impl Future<Output = Result<T, E>>) -> Result<()>
where
    E: Into<anyhow::Error>,
{
    // A flip game may be proven sooner, which ends the search.
    timeout(wait, call).await.map_or(Ok(()), |ended| ended.map(drop).map_err(Into::into))
}

async fn send(server: &Server, bytes: &[u8], wait: Duration) -> Result<()> {
    let mut connection = TcpStream::connect(server.address).await?;
    connection.write_all(bytes).await?;
    sleep(wait).await;
    Ok(())
}

fn malformed(random: &mut Rng) -> Vec<u8> {
    let opening = if random.bool() { JSON_HEAD } else { HTTP2_PREFACE };
    let kept = if random.bool() { opening.len() } else { random.usize(..opening.len()) };
    let noise = random.usize(..200);
    opening.bytes().take(kept).chain(std::iter::repeat_with(|| random.u8(..)).take(noise)).collect()
}
