//! The streams, subjects and consumers of version 1 of the queue.

use std::time::Duration;

use async_nats::jetstream::consumer::{AckPolicy, pull};
use async_nats::jetstream::stream::{self, DiscardPolicy, RetentionPolicy};
use sixfold_analysis::ENGINE;

pub const WORK: &str = "SIXFOLD_V1_WORK";
pub const RESULTS: &str = "SIXFOLD_V1_RESULTS";
pub const JOBS: &str = "SIXFOLD_V1_JOBS";
pub const ITEMS: &str = "SIXFOLD_V1_ITEMS";

/// How long the broker waits for a sign of life before it gives a chunk to another worker.
pub const ACK_WAIT: Duration = Duration::from_secs(10);

/// A job's first chunks go in lane 0, the next in lane 1, and so on, and workers empty the lanes in
/// that order. So a small job overtakes all but the first few chunks of a huge one.
const LANE_STARTS: [u64; LANES] = [0, 4, 64, 1024];
pub const LANES: usize = 4;

/// One chunk of one job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChunkKey<'a> {
    /// The job's id.
    pub job: &'a str,
    /// From 0.
    pub index: u64,
}

impl<'a> ChunkKey<'a> {
    /// Reads the subject of a chunk's work or of its results.
    pub(crate) fn of_subject(subject: &'a str) -> Option<Self> {
        let mut tokens = subject.rsplit('.');
        Some(Self { index: tokens.next()?.parse().ok()?, job: tokens.next()? })
    }

    pub(crate) fn lane(self) -> usize {
        LANE_STARTS.partition_point(|&start| start <= self.index) - 1
    }

    pub(crate) fn work_subject(self) -> String {
        format!("{}.{}.{}", lane_prefix(self.lane()), self.job, self.index)
    }

    pub(crate) fn result_subject(self) -> String {
        result_subject(self.job, &self.index.to_string())
    }

    pub(crate) fn items_subject(self) -> String {
        items_subject(self.job, &self.index.to_string())
    }
}

/// The engine version is in the subject, so a worker never sees another version's work.
fn lane_prefix(lane: usize) -> String {
    format!("sixfold.v1.work.{}.{lane}", engine_token(ENGINE))
}

pub fn engine_token(engine: &str) -> String {
    engine.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_")
}

pub fn work_of(engine_token: &str, job: &str) -> String {
    format!("sixfold.v1.work.{engine_token}.*.{job}.*")
}

pub fn result_subject(job: &str, index: &str) -> String {
    format!("sixfold.v1.result.{job}.{index}")
}

pub fn part_subject(job: &str, digest: &str) -> String {
    format!("sixfold.v1.part.{job}.{digest}")
}

pub fn job_subject(job: &str) -> String {
    format!("sixfold.v1.job.{job}")
}

pub fn items_subject(job: &str, index: &str) -> String {
    format!("sixfold.v1.items.{job}.{index}")
}

pub fn receipt_subject(job: &str, offset: &str) -> String {
    format!("sixfold.v1.receipt.{job}.{offset}")
}

pub fn ping_subject(engine: &str) -> String {
    format!("sixfold.v1.workers.{}", engine_token(engine))
}

pub fn trouble_subject(job: &str) -> String {
    format!("sixfold.v1.trouble.{job}")
}

pub fn streams() -> [stream::Config; 4] {
    let stream = |name: &str, subjects| stream::Config {
        name: name.to_owned(),
        subjects,
        discard: DiscardPolicy::New,
        ..stream::Config::default()
    };
    // A second result for a chunk replaces the first, so duplicates are harmless.
    let latest_only = |config| stream::Config { max_messages_per_subject: 1, ..config };
    [
        stream::Config {
            retention: RetentionPolicy::WorkQueue,
            ..stream(WORK, vec!["sixfold.v1.work.>".to_owned()])
        },
        latest_only(stream(RESULTS, vec![result_subject("*", "*"), part_subject("*", "*")])),
        latest_only(stream(JOBS, vec![job_subject("*")])),
        latest_only(stream(ITEMS, vec![items_subject("*", "*"), receipt_subject("*", "*")])),
    ]
}

pub fn lane_name(engine: &str, lane: usize) -> String {
    format!("{}-lane{lane}", engine_token(engine))
}

pub fn lane_consumer(lane: usize) -> pull::Config {
    pull::Config {
        durable_name: Some(lane_name(ENGINE, lane)),
        filter_subject: format!("{}.>", lane_prefix(lane)),
        ack_policy: AckPolicy::Explicit,
        ack_wait: ACK_WAIT,
        // Workers count deliveries themselves: the broker would just stop, and tell nobody.
        max_deliver: -1,
        // The defaults of these two would cap the fleet, at 1,000 cores and 512 workers.
        max_ack_pending: 1_000_000,
        max_waiting: 100_000,
        ..pull::Config::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subject_tells_its_chunk_and_later_chunks_take_later_lanes() {
        for (index, lane) in [(0, 0), (3, 0), (4, 1), (64, 2), (1023, 2), (u64::MAX, 3)] {
            let key = ChunkKey { job: "ab12", index };
            assert_eq!(key.lane(), lane);
            assert_eq!(ChunkKey::of_subject(&key.work_subject()), Some(key));
        }
    }
}
