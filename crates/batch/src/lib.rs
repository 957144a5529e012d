//! Evaluates a file of positions on local cores, on replicas of the service, or on the workers of
//! a NATS JetStream queue, with the same results, and loses none of them when something dies.
//!
//! ```
//! use sixfold_batch::{Batch, Cores, Place};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # let (book, out) = (folder.path().join("book.txt"), folder.path().join("out.csv"));
//! # std::fs::write(&book, "x5o/7/7/7/7/7/o5x x 0 1\n")?;
//! let defaults = serde_json::from_str(r#"{"limits": {"nodes": 1000}}"#)?;
//! let (place, never) = (Place::Local(Cores::new(None)?), std::future::pending());
//! let summary = Batch::open(&book, defaults)?.run(&place, Some(&out), &(), never).await?;
//! assert_eq!((summary.items, summary.refused), (1, 0));
//! # Ok(()) }
//! ```

mod batch;
mod chunk;
mod engines;
mod frozen;
mod input;
mod item;
mod output;
mod place;
mod progress;
mod queue;
mod replicas;
#[cfg(test)]
mod tests;

pub use batch::Batch;
pub use engines::Contributor;
pub use input::Format;
pub use place::Place;
/// The name that [`Reporter`] was released under.
pub use progress::Reporter as Observer;
pub use progress::{Reporter, Summary};
pub use queue::Host;
pub use sixfold_queue::{Cores, Error, Job, JobState, Queue, QueueConfig, Worker};
