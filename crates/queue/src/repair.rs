//! Finding the chunks that will never have results, and queueing them again.

use std::collections::BTreeSet;
use std::ops::Range;

use futures_util::{StreamExt, TryStreamExt, stream};
use sixfold_analysis::ENGINE;

use crate::broker::OPEN_CALLS;
use crate::jobs::ChunkStates;
use crate::layout::{ChunkKey, LANES};
use crate::messages::Work;
use crate::record::{DesiredState, Record};
use crate::{Error, Job, Queue};

impl Queue {
    /// Whether the chunk has no results, and no worker of this engine version is going to get it.
    pub async fn is_lost(&self, key: ChunkKey<'_>) -> Result<bool, Error> {
        // In this order, since a chunk has its results before it leaves the queue.
        let is_coming = self.has_work(key).await? && !self.is_stuck(key).await?;
        Ok(!is_coming && !self.has_results(key).await?)
    }

    /// Those of a job's `chunks` that [are lost](Self::is_lost).
    pub async fn lost(&self, id: &str, chunks: Range<u64>) -> Result<BTreeSet<u64>, Error> {
        self.lost_by(&self.chunk_states(id, ENGINE).await?, id, chunks).await
    }

    async fn lost_by(
        &self,
        ChunkStates { queued, done }: &ChunkStates,
        job: &str,
        chunks: Range<u64>,
    ) -> Result<BTreeSet<u64>, Error> {
        let key = |index| ChunkKey { job, index };
        let mut is_stuck = [false; LANES];
        for (lane, is_stuck) in is_stuck.iter_mut().enumerate() {
            let mut waiting = queued.difference(done).map(|&index| key(index));
            if let Some(first) = waiting.find(|key| key.lane() == lane) {
                *is_stuck = self.is_stuck(first).await?;
            }
        }
        let is_coming = |index| queued.contains(&index) && !is_stuck[key(index).lane()];
        Ok(chunks.filter(|&index| !done.contains(&index) && !is_coming(index)).collect())
    }

    /// Queues again what is lost of a job, from the items that are kept, and tells where it then
    /// stands. A job whose engine version has no workers left passes to those of this one.
    pub(crate) async fn repair(&self, id: &str, record: &mut Record) -> Result<Job, Error> {
        let mut chunk_states = self.chunk_states(id, &record.engine).await?;
        let chunks = record.collected.min(record.chunks)..record.chunks;
        let is_unfinished = chunks.clone().any(|index| !chunk_states.done.contains(&index));
        if !is_unfinished || record.wish != DesiredState::Run || record.is_from_the_release() {
            return self.summarise(id, record, &chunk_states).await;
        }
        if record.engine != ENGINE {
            if self.has_workers(&record.engine).await || !self.has_workers(ENGINE).await {
                return self.summarise(id, record, &chunk_states).await;
            }
            ENGINE.clone_into(&mut record.engine);
            self.amend(id, |record| ENGINE.clone_into(&mut record.engine)).await?;
            chunk_states = self.chunk_states(id, ENGINE).await?;
        }
        let lost = self.lost_by(&chunk_states, id, chunks).await?;
        if !lost.is_empty() {
            match self.requeue(id, &lost & &self.chunks_kept(id).await?).await {
                Ok(()) | Err(Error::Full(_) | Error::TooLarge(_)) => {}
                Err(error) => return Err(error),
            }
            chunk_states = self.chunk_states(id, ENGINE).await?;
        }
        self.summarise(id, record, &chunk_states).await
    }

    async fn requeue(&self, job: &str, chunks: BTreeSet<u64>) -> Result<(), Error> {
        let requeue = |index| async move {
            let key = ChunkKey { job, index };
            match self.items(key).await? {
                Some(items) => self.send_work(key, Work::of(&items)).await,
                None => Ok(()),
            }
        };
        stream::iter(chunks).map(Ok).try_for_each_concurrent(OPEN_CALLS, requeue).await
    }
}
