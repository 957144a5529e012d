//! The list of jobs: their progress, and cancelling and deleting them.

use serde::{Deserialize, Serialize};

use super::Queue;
use super::layout::{self, ChunkKey, JOBS, RESULTS, WORK};
use crate::Error;

/// What the broker keeps about a job, beside its chunks and their results.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub engine: String,
    pub items: u64,
    pub chunks: u64,
    pub submitted: u64,
    pub wish: Wish,
}

/// What people want of a job. A deleted one keeps its record, so that a submitter who is still
/// waiting can tell deletion from a broker that has lost its disk.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wish {
    Run,
    Cancel,
    Delete,
}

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
}

/// Where a job stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum JobState {
    /// Chunks are waiting, or with workers.
    Running,
    /// Every chunk has its results.
    Done,
    /// Somebody cancelled it. Its results so far are kept.
    Cancelled,
    /// Chunks were lost or never sent. Submitting it again sends them.
    Incomplete,
}

impl Queue {
    /// Every job, the oldest first.
    pub async fn jobs(&self) -> Result<Vec<Job>, Error> {
        let mut jobs = Vec::new();
        for (id, record) in self.records().await? {
            jobs.push(self.job(id, record).await?);
        }
        jobs.sort_by_key(|job| job.submitted);
        Ok(jobs)
    }

    /// Stops the work on a job and keeps its results. Submitting it again takes it up from there.
    /// `id` may be cut short; the whole one is returned.
    pub async fn cancel(&self, id: &str) -> Result<String, Error> {
        let (id, record) = self.find(id).await?;
        self.put_record(&id, &Record { wish: Wish::Cancel, ..record }).await?;
        self.purge(WORK, &layout::all_work_of(&id)).await?;
        Ok(id)
    }

    /// Stops the work on a job and removes its results.
    /// `id` may be cut short; the whole one is returned.
    pub async fn delete(&self, id: &str) -> Result<String, Error> {
        // It stays on the list until nothing of it is left, so a failed deletion can be repeated.
        let (id, record) = self.find(&self.cancel(id).await?).await?;
        self.purge(RESULTS, &layout::result_subject(&id, "*")).await?;
        self.purge(RESULTS, &layout::part_subject(&id, "*")).await?;
        self.put_record(&id, &Record { wish: Wish::Delete, ..record }).await?;
        Ok(id)
    }

    /// Whether nobody has cancelled or deleted the job.
    pub(crate) async fn is_wanted(&self, id: &str) -> Result<bool, Error> {
        Ok(self.record(id).await?.is_none_or(|record| record.wish == Wish::Run))
    }

    pub(super) async fn job(&self, id: String, record: Record) -> Result<Job, Error> {
        let Record { name, engine, items, chunks, submitted, wish } = record;
        // In this order, since a chunk has its results before it leaves the queue.
        let queued = self.subjects(WORK, &layout::all_work_of(&id)).await?.len();
        let chunks_done = self.chunks_done(&id, 0).await?;
        let state = match wish {
            _ if chunks_done >= chunks => JobState::Done,
            Wish::Cancel | Wish::Delete => JobState::Cancelled,
            Wish::Run if queued > 0 => JobState::Running,
            Wish::Run => JobState::Incomplete,
        };
        Ok(Job { id, name, engine, state, items, chunks, chunks_done, submitted })
    }

    /// How many chunks from index `first` on have their results.
    pub(super) async fn chunks_done(&self, id: &str, first: u64) -> Result<u64, Error> {
        let subjects = self.subjects(RESULTS, &layout::result_subject(id, "*")).await?;
        let keys = subjects.iter().filter_map(|subject| ChunkKey::of_subject(subject));
        Ok(keys.filter(|key| key.index >= first).count() as u64)
    }

    pub(super) async fn record(&self, id: &str) -> Result<Option<Record>, Error> {
        let payload = self.get(JOBS, &layout::job_subject(id)).await?;
        Ok(payload.and_then(|payload| serde_json::from_slice(&payload).ok()))
    }

    pub(super) async fn put_record(&self, id: &str, record: &Record) -> Result<(), Error> {
        let json = serde_json::to_vec(record).expect("a record is plain data");
        self.put(&layout::job_subject(id), json.into()).await
    }

    async fn records(&self) -> Result<Vec<(String, Record)>, Error> {
        let mut records = Vec::new();
        for subject in self.subjects(JOBS, &layout::job_subject("*")).await? {
            let id = subject.rsplit('.').next().unwrap_or_default().to_owned();
            let record = self.record(&id).await?.filter(|record| record.wish != Wish::Delete);
            records.extend(record.map(|record| (id, record)));
        }
        records.sort_by(|(one, _), (other, _)| one.cmp(other));
        Ok(records)
    }

    /// Users' text never becomes a subject, where `*` would match every job.
    async fn find(&self, start: &str) -> Result<(String, Record), Error> {
        let mut found = self.records().await?;
        found.retain(|(id, _)| !start.is_empty() && id.starts_with(start));
        match found.len() {
            1 => Ok(found.remove(0)),
            0 => Err(Error::Usage(format!("there is no job {start:?}"))),
            several => Err(Error::Usage(format!("{several} jobs begin with {start:?}"))),
        }
    }
}
