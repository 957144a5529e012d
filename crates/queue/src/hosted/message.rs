//! Between a job and its message in the API.

use std::time::Duration;

use sixfold_proto::{Timestamp, v1};

use crate::record::Record;
use crate::{Job, JobState};

const STATES: [(JobState, v1::JobState); 6] = [
    (JobState::Receiving, v1::JobState::Receiving),
    (JobState::Waiting, v1::JobState::Waiting),
    (JobState::Running, v1::JobState::Running),
    (JobState::Done, v1::JobState::Done),
    (JobState::Cancelled, v1::JobState::Cancelled),
    (JobState::Incomplete, v1::JobState::Incomplete),
];
/// The last second of the year 9999, where protobuf's time ends.
const END_OF_TIME: u64 = 253_402_300_799;

pub fn of(job: Job, record: Record) -> v1::Job {
    let count = |count: u64| count.try_into().unwrap_or(u32::MAX);
    let time = |seconds: u64| Timestamp { seconds: seconds.min(END_OF_TIME) as i64, nanos: 0 };
    let state = STATES.iter().find(|(ours, _)| *ours == job.state);
    let hosting = record.hosting.unwrap_or_default();
    let progress = match job.state {
        JobState::Done => 1.0,
        _ => job.chunks_done as f64 / job.chunks.max(1) as f64,
    };
    v1::Job {
        id: job.id,
        name: job.name,
        state: state.map_or(0, |&(_, theirs)| theirs.into()),
        problem: job.problem.unwrap_or_default(),
        item_count: count(job.items),
        progress: Some(progress),
        chunk_count: count(job.chunks),
        done_chunk_count: count(job.chunks_done),
        engine: job.engine,
        create_time: Some(time(job.submitted)),
        expire_time: hosting.expires.as_ref().map(Duration::as_secs).map(time),
        stored_bytes: hosting.bytes,
        columns: record.columns,
    }
}

impl From<v1::Job> for Job {
    fn from(job: v1::Job) -> Self {
        let state = STATES.iter().find(|(_, theirs)| *theirs == job.state());
        Self {
            id: job.id,
            name: job.name,
            engine: job.engine,
            state: state.map_or(JobState::Waiting, |&(ours, _)| ours),
            items: job.item_count.into(),
            chunks: job.chunk_count.into(),
            chunks_done: job.done_chunk_count.into(),
            submitted: job.create_time.map_or(0, |time| time.seconds.try_into().unwrap_or(0)),
            problem: Some(job.problem).filter(|problem| !problem.is_empty()),
        }
    }
}
