//! A stream of requests in, a stream of replies out.

use std::future::ready;
use std::time::Duration;

use futures_util::{FutureExt, Stream, StreamExt, stream};
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{AnalyzeBatchRequest, AnalyzeBatchResponse, AnalyzeRequest};
use tokio::sync::{OwnedSemaphorePermit, oneshot};
use tonic::Status;

use crate::{Analyst, Deadline, Priority, Refusal};

/// Enough that a worker finds its next item queued, even when replies leave in bursts.
const OPEN_ITEMS_PER_WORKER: usize = 4;
/// How long a shutdown goes on reading, so that items already on their way get their refusals.
const LINGER: Duration = Duration::from_millis(200);
const RETRY_HINT: Duration = Duration::from_secs(1);

impl Analyst {
    /// One reply for each item, in any order, on the workers that interactive searches leave free.
    ///
    /// Items are read only as fast as replies are. If `items` fails, or a shutdown or the deadline
    /// comes before its end, the items that were read get their replies and an error follows.
    pub fn batch<S>(
        &self,
        items: S,
        deadline: Deadline,
    ) -> Result<impl Stream<Item = Result<AnalyzeBatchResponse, Status>> + use<S>, Refusal>
    where
        S: Stream<Item = Result<AnalyzeBatchRequest, Status>> + Unpin,
    {
        let place = self.open_batch()?;
        let (failed, failure) = oneshot::channel();
        let analyst = self.clone();
        let replies = until_failure(items, self.clone().cutoff(deadline), failed)
            .map(move |item| analyst.clone().reply(item, deadline).map(Ok))
            .buffer_unordered(OPEN_ITEMS_PER_WORKER * self.workers());
        let ending = stream::once(failure).filter_map(move |failure| {
            let _held_to_the_end = &place;
            ready(failure.ok().map(Err))
        });
        Ok(replies.chain(ending))
    }

    /// Takes one of the places for open batches, until the permit is dropped.
    pub(crate) fn open_batch(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let most = self.0.capacity.batches;
        let permit = self.0.open_batches.clone().try_acquire_owned();
        permit.map_err(|_| {
            Refusal::busy("too many batches are open", "max-batches", most, RETRY_HINT)
        })
    }

    /// How many searches run at once.
    pub fn workers(&self) -> usize {
        self.0.capacity.workers.get()
    }

    async fn reply(self, item: AnalyzeBatchRequest, deadline: Deadline) -> AnalyzeBatchResponse {
        let AnalyzeBatchRequest { id, setup, limits, options } = item;
        let request = AnalyzeRequest { setup, limits, options };
        let outcome = match self.analyze(request, Priority::Batch, deadline).await {
            Ok(analysis) => Outcome::Analysis(analysis),
            Err(refusal) => Outcome::Error(refusal.into()),
        };
        AnalyzeBatchResponse { id, outcome: Some(outcome) }
    }

    /// Waits until no more items are to be read, and says why.
    async fn cutoff(self, deadline: Deadline) -> Refusal {
        let shutdown = self.0.draining.cancelled().then(|()| tokio::time::sleep(LINGER));
        tokio::select! {
            () = deadline.past() => Refusal::too_late(),
            () = shutdown => Refusal::shutting_down(),
        }
    }
}

/// The items up to the first error or the cutoff, which goes to `failed`.
fn until_failure<T>(
    items: impl Stream<Item = Result<T, Status>> + Unpin,
    cutoff: impl Future<Output = Refusal>,
    failed: oneshot::Sender<Status>,
) -> impl Stream<Item = T> {
    stream::unfold((items, Box::pin(cutoff), failed), |(mut items, mut cutoff, failed)| async {
        let next = tokio::select! {
            biased;
            refusal = &mut cutoff => Err(refusal.into()),
            item = items.next() => item?,
        };
        match next {
            Ok(item) => Some((item, (items, cutoff, failed))),
            Err(status) => {
                let _ = failed.send(status);
                None
            }
        }
    })
}
