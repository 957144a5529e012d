//! What a batch tells of itself while it runs.

use std::collections::HashSet;
use std::sync::Mutex;

use crate::Contributor;

/// What has been written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// All items, those of earlier runs included.
    pub items: u64,
    /// Those of them that are errors.
    pub refused: u64,
    /// Those of them that earlier runs wrote.
    pub resumed: u64,
    /// The nodes behind this run's items.
    pub nodes: u64,
    /// The message of this run's first error item.
    pub first_refusal: Option<String>,
    /// The engine versions behind all items, in the order of their first results.
    pub engines: Vec<Contributor>,
}

/// Passes on to the user how a batch is going. `()` ignores everything.
pub trait Reporter: Sync {
    /// Called before the first chunk, and after each.
    fn progress(&self, _so_far: &Summary) {}

    /// The queue has the job under this id, with this many items.
    fn submitted(&self, _job: &str, _items: u64) {}

    /// Something that the user should know, such as a queue without workers or a change of engine.
    fn note(&self, _text: &str) {}
}

impl Reporter for () {}

/// The reasons for a job's wait that the user has been given.
#[derive(Default)]
pub struct Problems(Mutex<HashSet<String>>);

impl Problems {
    /// Passes on a reason, unless it is old news.
    pub fn tell(&self, problem: Option<String>, reporter: &dyn Reporter) {
        let (Some(problem), Ok(mut told)) = (problem, self.0.lock()) else { return };
        let note = format!("Waiting: {problem}.");
        if told.insert(problem) {
            reporter.note(&note);
        }
    }
}
