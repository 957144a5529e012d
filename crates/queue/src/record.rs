//! What the broker keeps about a job, beside its chunks and their results.

use std::time::{Duration, SystemTime};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use sixfold_analysis::ENGINE;

use crate::broker::OPEN_CALLS;
use crate::layout::{self, JOBS};
use crate::{Error, Queue};

/// A job as the broker has it. The release wrote only the fields up to `wish`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// As in [`Job`](crate::Job), like the next four.
    pub name: String,
    /// The engine version whose workers were last given its chunks.
    pub engine: String,
    /// How many items it has.
    pub items: u64,
    /// How many chunks they make.
    pub chunks: u64,
    /// In seconds since 1970.
    pub submitted: u64,
    /// What people want of it.
    pub wish: DesiredState,
    /// The rest of `submitted`.
    #[serde(default)]
    pub submitted_nanos: u32,
    /// The names of the caller's own columns.
    #[serde(default)]
    pub columns: Vec<String>,
    /// Its submitter has the results of the chunks before this one, so the broker need not.
    #[serde(default)]
    pub collected: u64,
    /// Of a job from a file: the digest of its items as they are kept, with their ids and rows.
    #[serde(default)]
    pub items_digest: String,
    /// Of a job from a file: how the file was read, by which a similar job is told from it.
    #[serde(default)]
    pub settings: serde_json::Value,
    #[serde(default)]
    pub(crate) hosting: Option<Hosting>,
}

/// What people want of a job. A deleted one keeps its record, so that a submitter who is still
/// waiting can tell deletion from a broker that has lost its disk.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DesiredState {
    /// That it be finished.
    #[default]
    Run,
    /// That the work stop.
    Cancel,
    /// That it be gone.
    Delete,
}

/// The terms of a job that came through the job service.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Hosting {
    /// Empty on a server without tokens.
    pub owner: String,
    /// More parts are to come.
    pub open: bool,
    /// What it counts against its owner's cap.
    pub bytes: u64,
    /// The server's cap on each search.
    pub time_cap: Duration,
    /// For how long it is kept, once it has ended or its parts have stopped coming.
    pub keep: Duration,
    /// When that is over, since 1970.
    pub expires: Option<Duration>,
}

pub fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl Hosting {
    pub fn start_expiring(&mut self) {
        self.expires = Some(now().saturating_add(self.keep));
    }
}

impl Record {
    /// An empty job for this engine version, submitted now.
    pub fn new(name: String) -> Self {
        let (engine, now) = (ENGINE.to_owned(), now());
        let (submitted, submitted_nanos) = (now.as_secs(), now.subsec_nanos());
        Self { name, engine, submitted, submitted_nanos, ..Self::default() }
    }

    /// Puts jobs in order, and tells one from a later one with the same id.
    pub(crate) fn birth(&self) -> (u64, u32) {
        (self.submitted, self.submitted_nanos)
    }

    /// Whether it is neither deleted nor expired.
    pub fn exists(&self) -> bool {
        self.wish != DesiredState::Delete && !self.has_expired()
    }

    pub(crate) fn has_expired(&self) -> bool {
        self.hosting.as_ref().and_then(|hosting| hosting.expires).is_some_and(|at| at <= now())
    }

    pub(crate) fn is_open(&self) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| hosting.open)
    }

    /// The release kept only the requests, and left ids and rows with the input.
    pub(crate) fn is_from_the_release(&self) -> bool {
        self.hosting.is_none() && self.items_digest.is_empty()
    }
}

impl Queue {
    /// The record of a job, even of one that was deleted.
    pub async fn record(&self, id: &str) -> Result<Option<Record>, Error> {
        let stored = self.get(JOBS, &layout::job_subject(id)).await?;
        Ok(stored.and_then(|stored| serde_json::from_slice(&stored.payload).ok()))
    }

    /// Stores what `change` makes of a record, and starts over if somebody else came between.
    /// Returns the record as it then stands.
    pub async fn update(
        &self,
        id: &str,
        change: impl Fn(&mut Option<Record>),
    ) -> Result<Option<Record>, Error> {
        let subject = layout::job_subject(id);
        loop {
            let stored = self.get(JOBS, &subject).await?;
            let revision = stored.as_ref().map_or(0, |stored| stored.revision);
            let before = stored.and_then(|stored| serde_json::from_slice(&stored.payload).ok());
            let mut after = before.clone();
            change(&mut after);
            let json = serde_json::to_vec(&after).expect("a record is plain data");
            if after == before || self.put_if(&subject, Some(revision), json.into()).await? {
                return Ok(after);
            }
        }
    }

    /// Changes a job's record, unless the job is gone.
    pub async fn amend(
        &self,
        id: &str,
        change: impl Fn(&mut Record),
    ) -> Result<Option<Record>, Error> {
        let change = |record: &mut Option<Record>| {
            record.iter_mut().filter(|record| record.exists()).for_each(&change);
        };
        Ok(self.update(id, change).await?.filter(Record::exists))
    }

    /// The records whose ids are `wanted`, the oldest first. Those of deleted jobs are among them.
    pub async fn records(
        &self,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<(String, Record)>, Error> {
        let mut ids = self.names::<String>(JOBS, &layout::job_subject("*")).await?;
        ids.retain(|id| wanted(id));
        let read = |id: String| async move {
            Ok::<_, Error>(self.record(&id).await?.map(|record| (id, record)))
        };
        let found: Vec<_> = stream::iter(ids).map(read).buffered(OPEN_CALLS).try_collect().await?;
        let mut records: Vec<_> = found.into_iter().flatten().collect();
        records.sort_by_cached_key(|(id, record)| (record.birth(), id.clone()));
        Ok(records)
    }
}
