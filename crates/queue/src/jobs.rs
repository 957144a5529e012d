//! The list of jobs: their progress, and cancelling and deleting them.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::layout::{self, ITEMS, JOBS, RESULTS, WORK};
use crate::record::{DesiredState, Record};
use crate::{Error, Queue};

/// A job and its progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Job {
    /// Follows from the items, so every machine and every engine version finds the same one.
    pub id: String,
    /// How the submitter named the input.
    pub name: String,
    /// The engine version whose workers were last given its chunks.
    pub engine: String,
    /// Where it stands.
    pub state: JobState,
    /// How many items it has.
    pub items: u64,
    /// How many chunks they make.
    pub chunks: u64,
    /// How many chunks have their results.
    pub chunks_done: u64,
    /// When it was first submitted, in seconds since 1970.
    pub submitted: u64,
    /// Why it makes no progress, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

/// Where a job stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum JobState {
    /// Chunks are queued, and workers are there to take them.
    Running,
    /// Every chunk has its results.
    Done,
    /// Somebody cancelled it. Its results so far are kept.
    Cancelled,
    /// Chunks were lost or never sent. Submitting it again sends them.
    Incomplete,
    /// Chunks are queued, and [`Job::problem`] says what they wait for.
    Waiting,
    /// Its last part has yet to reach the job service.
    Receiving,
}

/// Where a job's chunks are.
pub struct ChunkStates {
    /// For the workers of one engine version.
    pub queued: BTreeSet<u64>,
    pub done: BTreeSet<u64>,
}

impl Queue {
    /// Every job, the oldest first.
    pub async fn jobs(&self) -> Result<Vec<Job>, Error> {
        let mut jobs = Vec::new();
        for (id, record) in self.records(|_| true).await? {
            if record.exists() {
                jobs.push(self.job(&id, &record).await?);
            }
        }
        Ok(jobs)
    }

    /// Stops the work on a job and keeps its results. Submitting it again takes it up from there.
    /// `id` may be cut short; the whole one is returned.
    pub async fn cancel(&self, id: &str) -> Result<String, Error> {
        let id = self.find(id).await?;
        self.stop(&id).await.map(|()| id)
    }

    /// Stops the work on a job and removes its results.
    /// `id` may be cut short; the whole one is returned.
    pub async fn delete(&self, id: &str) -> Result<String, Error> {
        let id = self.find(id).await?;
        self.remove(&id).await.map(|()| id)
    }

    pub(crate) async fn stop(&self, id: &str) -> Result<(), Error> {
        let cancel = || self.amend(id, |record| record.wish = DesiredState::Cancel);
        let cancelled = match cancel().await {
            Err(Error::Full(_)) => false,
            other => other.map(|_| true)?,
        };
        self.purge(WORK, &layout::work_of("*", id)).await?;
        // A full broker may have room for the record once the work is gone.
        if cancelled { Ok(()) } else { cancel().await.map(drop) }
    }

    /// The job stays on the list until nothing of it is left, so a failure can be repeated.
    pub(crate) async fn remove(&self, id: &str) -> Result<(), Error> {
        match self.stop(id).await {
            Ok(()) | Err(Error::Full(_)) => {}
            Err(error) => return Err(error),
        }
        self.purge(RESULTS, &layout::result_subject(id, "*")).await?;
        self.purge(RESULTS, &layout::part_subject(id, "*")).await?;
        self.purge(ITEMS, &layout::receipt_subject(id, "*")).await?;
        self.forget_items(id).await?;
        let delete = |record: &mut Record| {
            record.wish = DesiredState::Delete;
            record.hosting.iter_mut().for_each(|hosting| hosting.start_expiring());
        };
        match self.update(id, |record| record.iter_mut().for_each(delete)).await {
            Err(Error::Full(_)) => self.purge(JOBS, &layout::job_subject(id)).await,
            ending => ending.map(drop),
        }
    }

    /// Where the job with this record stands.
    pub async fn job(&self, id: &str, record: &Record) -> Result<Job, Error> {
        self.summarise(id, record, &self.chunk_states(id, &record.engine).await?).await
    }

    pub(crate) async fn chunk_states(&self, id: &str, engine: &str) -> Result<ChunkStates, Error> {
        // In this order, since a chunk has its results before it leaves the queue.
        let work = layout::work_of(&layout::engine_token(engine), id);
        let queued = self.names(WORK, &work).await?;
        Ok(ChunkStates { queued, done: self.chunks_done(id).await? })
    }

    pub(crate) async fn summarise(
        &self,
        id: &str,
        record: &Record,
        ChunkStates { queued, done }: &ChunkStates,
    ) -> Result<Job, Error> {
        let &Record { items, chunks, submitted, .. } = record;
        let collected = record.collected.min(chunks);
        let chunks_done = collected + done.range(collected..chunks).count() as u64;
        let is_due = record.wish == DesiredState::Run && chunks_done < chunks && !queued.is_empty();
        let problem = if is_due { self.problem(id, record).await? } else { None };
        let state = match record.wish {
            _ if chunks_done == chunks && !record.is_open() => JobState::Done,
            DesiredState::Cancel | DesiredState::Delete => JobState::Cancelled,
            DesiredState::Run if record.is_open() => JobState::Receiving,
            DesiredState::Run if queued.is_empty() => JobState::Incomplete,
            DesiredState::Run if problem.is_some() => JobState::Waiting,
            DesiredState::Run => JobState::Running,
        };
        let (id, name, engine) = (id.to_owned(), record.name.clone(), record.engine.clone());
        Ok(Job { id, name, engine, state, items, chunks, chunks_done, submitted, problem })
    }

    /// The chunks that have their results.
    pub async fn chunks_done(&self, id: &str) -> Result<BTreeSet<u64>, Error> {
        self.names(RESULTS, &layout::result_subject(id, "*")).await
    }

    /// The whole id of the one job that begins so.
    /// Users' text never becomes a subject, where `*` would match every job.
    pub async fn find(&self, start: &str) -> Result<String, Error> {
        let mut found = self.records(|id| id.starts_with(start)).await?;
        found.retain(|(_, record)| record.exists());
        Job::only_one(start, found.into_iter().map(|(id, _)| id))
    }
}

impl Job {
    /// The one among `ids` that begins with `start`.
    pub fn only_one(start: &str, ids: impl Iterator<Item = String>) -> Result<String, Error> {
        let mut found: Vec<_> =
            ids.filter(|id| !start.is_empty() && id.starts_with(start)).collect();
        match found.len() {
            1 => Ok(found.remove(0)),
            0 => Err(Error::Usage(format!("there is no job {start:?}"))),
            several => Err(Error::Usage(format!("{several} jobs begin with {start:?}"))),
        }
    }
}
