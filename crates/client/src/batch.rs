//! Many positions on one short stream, which is opened again for those that go unanswered.

use sixfold_proto::rpc;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{AnalyzeBatchRequest, AnalyzeRequest};
use tonic::{Code, Status};

use crate::calls::analysis_service;
use crate::retry::{Retries, is_transient};
use crate::{Channel, Client};

impl Client {
    /// The outcome of each request, in order. One that a shutdown, a proxy's deadline or a broken
    /// connection cuts short is sent again, so an error among them is the request's own.
    ///
    /// Patience starts anew with each answer, and never runs out on replicas that are only busy.
    pub async fn analyze_batch(&self, requests: &[AnalyzeRequest]) -> Result<Vec<Outcome>, Status> {
        let mut outcomes = vec![None; requests.len()];
        let mut retries = Retries::new(self);
        loop {
            let (replica, missing_before) = (self.replicas.pick(), missing(&outcomes));
            let ending = fill(replica.channel(), requests, &mut outcomes).await;
            if missing(&outcomes) == 0 {
                return Ok(outcomes.into_iter().flatten().collect());
            }
            let failure = ending.err().unwrap_or(Status::unavailable("some items got no reply"));
            if missing(&outcomes) < missing_before {
                retries = Retries::new(self);
            } else if failure.code() == Code::ResourceExhausted {
                retries.renew_patience();
            }
            retries.pause(replica, as_outage(failure)).await?;
        }
    }
}

fn missing(outcomes: &[Option<Outcome>]) -> usize {
    outcomes.iter().filter(|outcome| outcome.is_none()).count()
}

/// Sends the requests that have no outcome yet, each with its index for an id.
async fn fill(
    channel: Channel,
    requests: &[AnalyzeRequest],
    outcomes: &mut [Option<Outcome>],
) -> Result<(), Status> {
    let open = requests.iter().enumerate().filter(|(index, _)| outcomes[*index].is_none());
    let items = open.map(|(index, request)| {
        let AnalyzeRequest { setup, limits, options } = request.clone();
        AnalyzeBatchRequest { id: index.to_string(), setup, limits, options }
    });
    let items = tokio_stream::iter(items.collect::<Vec<_>>());
    let mut replies = analysis_service(channel).analyze_batch(items).await?.into_inner();
    let mut ending = Ok(());
    while let Some(reply) = replies.message().await? {
        let slot = reply.id.parse().ok().and_then(|index: usize| outcomes.get_mut(index));
        let slot = slot.ok_or_else(|| Status::internal("a reply has an id that was never sent"))?;
        match reply.outcome {
            Some(Outcome::Error(error)) if was_cut_short(&error) => ending = Err(error.into()),
            outcome => *slot = outcome,
        }
    }
    ending
}

/// An item that crashes the search would do so again.
fn was_cut_short(error: &rpc::Status) -> bool {
    Code::from(error.code) != Code::Internal && is_transient(&as_outage(error.clone().into()))
}

/// A batch sets no deadline and cancels nothing, so either is the doing of something on the way.
fn as_outage(status: Status) -> Status {
    match status.code() {
        Code::DeadlineExceeded | Code::Cancelled => Status::unavailable(status.message()),
        _ => status,
    }
}
