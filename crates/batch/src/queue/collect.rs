//! Waiting for a job's results, and sending again the chunks that will never have any.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sixfold_analysis::ENGINE;
use sixfold_proto::v1::analyze_batch_response::Outcome;

use super::jobs::Wish;
use super::submission::{OPEN_CALLS, Sending, Submission};
use crate::Error;
use crate::chunk::Chunk;
use crate::place::Evaluated;

const POLL_INTERVAL: Duration = Duration::from_millis(50);
const AUDIT_INTERVAL: Duration = Duration::from_secs(1);
/// A lane's counts lag, so it takes this many audits in a row to believe that it has stopped.
const AUDITS_TO_BE_SURE: u32 = 5;

/// For how many audits in a row each thing has been so.
#[derive(Default)]
struct Signs {
    lane_is_empty: u32,
    no_workers: u32,
}

struct Collector<'a> {
    job: Submission<'a>,
    has_warned: AtomicBool,
}

impl<'a> Submission<'a> {
    pub fn collect(self, chunks: BoxStream<'a, Result<Chunk, Error>>) -> Evaluated<'a> {
        let collector = Arc::new(Collector { job: self, has_warned: AtomicBool::new(false) });
        let ahead = Arc::clone(&collector);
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
        // Many chunks are looked for at once, but only the first that is missing is waited for.
        chunks.map_ok(look).try_buffered(OPEN_CALLS).and_then(wait).boxed()
    }
}

impl Collector<'_> {
    async fn outcomes(&self, chunk: &Chunk) -> Result<Option<Vec<Outcome>>, Error> {
        let (key, count) = (self.job.key(chunk), chunk.dropped_requests + chunk.request_count());
        let outcomes = self.job.queue.outcomes(key, count).await?;
        Ok(outcomes.map(|mut outcomes| outcomes.split_off(chunk.dropped_requests)))
    }

    async fn wait_for(&self, chunk: &Chunk) -> Result<Vec<Outcome>, Error> {
        let (mut audited, mut signs) = (Instant::now(), Signs::default());
        loop {
            if let Some(outcomes) = self.outcomes(chunk).await? {
                return Ok(outcomes);
            }
            tokio::time::sleep(POLL_INTERVAL).await;
            if audited.elapsed() >= AUDIT_INTERVAL {
                self.check_wanted().await?;
                self.audit(chunk, &mut signs).await?;
                audited = Instant::now();
            }
        }
    }

    async fn check_wanted(&self) -> Result<(), Error> {
        let Submission { queue, id, record, .. } = &self.job;
        match queue.record(id).await?.map(|record| record.wish) {
            Some(Wish::Run) => Ok(()),
            Some(Wish::Cancel) => Err(Error::Place(format!("job {id} was cancelled"))),
            Some(Wish::Delete) => Err(Error::Place(format!("job {id} was deleted"))),
            None => queue.put_record(id, record).await,
        }
    }

    /// Finds out why a chunk has no results yet. Where one was lost, others will have been too.
    async fn audit(&self, chunk: &Chunk, signs: &mut Signs) -> Result<(), Error> {
        let (job, key) = (&self.job, self.job.key(chunk));
        let loads = job.queue.loads().await?;
        let tally = |count: u32, is_so: bool| if is_so { count + 1 } else { 0 };
        let is_empty =
            loads.get(key.lane()).is_some_and(|lane| lane.waiting + lane.with_workers == 0);
        let is_deserted = loads.iter().all(|lane| lane.with_workers + lane.idle_workers == 0);
        signs.lane_is_empty = tally(signs.lane_is_empty, is_empty);
        signs.no_workers = tally(signs.no_workers, is_deserted);

        if signs.no_workers == AUDITS_TO_BE_SURE && !self.has_warned.swap(true, Ordering::Relaxed) {
            job.observer
                .note(&format!("Waiting for a worker of engine {ENGINE}: none is connected."));
        }
        let sending = match signs.lane_is_empty {
            AUDITS_TO_BE_SURE.. => Sending::MissingOrStuckIn(key.lane()),
            _ => Sending::Missing,
        };
        if job.is_due(key, sending).await? {
            // Cancelling also empties the queue, and may have happened just now.
            self.check_wanted().await?;
            job.observer.note("The broker has lost some work: sending it again.");
            job.send(chunk.index, sending).await?;
            signs.lane_is_empty = 0;
        }
        Ok(())
    }
}
