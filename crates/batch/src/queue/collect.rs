//! Waiting for a job's results, and sending again the chunks that will never have any.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_queue::chunks::{DesiredState, OPEN_CALLS};

use super::submission::Submission;
use crate::Error;
use crate::chunk::{Chunk, Evaluated};
use crate::progress::Problems;

const POLL_INTERVAL: Duration = Duration::from_millis(50);
const AUDIT_INTERVAL: Duration = Duration::from_secs(1);

struct Collector<'a> {
    job: Submission<'a>,
    problems: Problems,
}

impl<'a> Submission<'a> {
    pub fn collect(self, chunks: BoxStream<'a, Result<Chunk, Error>>) -> Evaluated<'a> {
        let collector = Arc::new(Collector { job: self, problems: Problems::default() });
        let (ahead, last) = (Arc::clone(&collector), Arc::clone(&collector));
        let look = move |chunk| {
            let collector = Arc::clone(&ahead);
            async move { collector.outcomes(&chunk).await.map(|found| (chunk, found)) }
        };
        let wait = move |(chunk, found)| {
            let collector = Arc::clone(&collector);
            async move {
                match found {
                    Some(outcomes) => Ok((chunk, outcomes)),
                    None => collector.wait_for(&chunk).await.map(|outcomes| (chunk, outcomes)),
                }
            }
        };
        let end =
            stream::once(async move { last.sign_off().await }).filter_map(|()| async { None });
        // Many chunks are looked for at once, but only the first that is missing is waited for.
        chunks.map_ok(look).try_buffered(OPEN_CALLS).and_then(wait).chain(end).boxed()
    }
}

impl Collector<'_> {
    async fn outcomes(&self, chunk: &Chunk) -> Result<Option<Vec<Outcome>>, Error> {
        let (key, count) = (self.job.key(chunk), chunk.dropped_requests + chunk.request_count());
        let outcomes = self.job.queue.outcomes(key, count).await?;
        Ok(outcomes.map(|mut outcomes| outcomes.split_off(chunk.dropped_requests)))
    }

    async fn wait_for(&self, chunk: &Chunk) -> Result<Vec<Outcome>, Error> {
        let mut audited = Instant::now();
        loop {
            if let Some(outcomes) = self.outcomes(chunk).await? {
                return Ok(outcomes);
            }
            tokio::time::sleep(POLL_INTERVAL).await;
            if audited.elapsed() >= AUDIT_INTERVAL {
                self.audit(chunk).await?;
                audited = Instant::now();
            }
        }
    }

    /// Finds out why a chunk has no results yet. Where one was lost, others will have been too.
    async fn audit(&self, chunk: &Chunk) -> Result<(), Error> {
        let Submission { queue, reporter, id, record, .. } = &self.job;
        // In this order, since cancelling also empties the queue.
        let is_lost = queue.is_lost(self.job.key(chunk)).await?;
        match queue.record(id).await?.map(|record| record.wish) {
            Some(DesiredState::Cancel) => Err(Error::Place(format!("job {id} was cancelled"))),
            Some(DesiredState::Delete) => Err(Error::Place(format!("job {id} was deleted"))),
            Some(DesiredState::Run) if !is_lost => {
                self.problems.tell(queue.problem(id, record).await?, *reporter);
                Ok(())
            }
            Some(DesiredState::Run) | None => {
                reporter.note("The broker has lost some work: sending it again.");
                self.job.send(chunk.index).await
            }
        }
    }

    /// The job is done from now on, whatever the broker loses. The results count for more than this.
    async fn sign_off(&self) {
        let queue = self.job.queue.clone().with_patience(Duration::ZERO);
        let _ = queue.amend(&self.job.id, |record| record.collected = record.chunks).await;
    }
}
