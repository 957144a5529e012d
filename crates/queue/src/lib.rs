//! Jobs on NATS JetStream, and the workers that do them. The broker holds all state.
//!
//! A [`Queue`] is a connection. [`Jobs`] answers the calls of the job service on one, and a
//! [`Worker`] searches what is queued. [`chunks`] is for a submitter that cuts its own work.
//!
//! ```no_run
//! use sixfold_queue::{Queue, QueueConfig};
//!
//! # async fn example() -> Result<(), sixfold_queue::Error> {
//! let queue = Queue::connect(&QueueConfig::new(["nats://127.0.0.1:4222"])).await?;
//! for job in queue.jobs().await? {
//!     println!("{}: {} of {} chunks", job.id, job.chunks_done, job.chunks);
//! }
//! # Ok(()) }
//! ```

mod broker;
mod cores;
mod digest;
mod effort;
mod error;
mod hosted;
mod jobs;
mod lanes;
mod layout;
mod messages;
mod ping;
mod record;
mod repair;
mod worker;

pub use broker::{Queue, QueueConfig};
pub use cores::Cores;
pub use digest::Digest;
pub use error::Error;
pub use hosted::{Caller, Jobs, Quota};
pub use jobs::{Job, JobState};
pub use worker::Worker;

/// The pieces of a job, as format 1 of the queue has them.
pub mod chunks {
    pub use crate::broker::OPEN_CALLS;
    pub use crate::effort::{CHUNK_BYTES, CHUNK_EFFORT, CHUNK_ITEMS, effort};
    pub use crate::layout::ChunkKey;
    pub use crate::messages::{Item, Work, engine_mismatch};
    pub use crate::record::{DesiredState, Record};
}
