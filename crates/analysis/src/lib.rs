//! A request of the Sixfold API in, its reply out. Every caller takes this one path, so the command
//! line, a server and a batch all give the same answer.
//!
//! [`describe`] and [`analyze`] work on the calling thread. An [`Analyst`] shares
//! workers and a cache among many callers.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! let request = serde_json::from_str(r#"{"setup": {"game": "ataxx"}, "limits": {"nodes": 1000}}"#)?;
//! let analysis = sixfold_analysis::analyze(request, &AtomicBool::new(false))?;
//! assert!(analysis.reproducible);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyst;
mod cache;
mod caps;
mod choose;
mod deadline;
mod describe;
mod duration;
mod file;
mod games;
mod in_process;
mod metrics;
mod naming;
mod pool;
mod priority;
mod record;
mod refusal;
mod render;
mod report;
mod review;
mod search;
mod setup;
#[cfg(test)]
mod tests;
mod wire;

pub use analyst::{Analyst, Capacity};
pub use caps::Caps;
pub use deadline::Deadline;
pub use describe::describe;
pub use file::read_text;
pub use games::list_games;
pub use in_process::{analyze, stream_analysis};
pub use naming::review_renamer;
pub use priority::Priority;
pub use record::{parse_record, record_message, write_record};
pub use refusal::{Reason, Refusal};
pub use render::render;
pub use setup::{at as setup_at, raw as rules_setup, resolve};
pub use sixfold_search::ENGINE;
