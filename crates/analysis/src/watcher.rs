//! The link between a running search and whoever asked for it.

use std::time::Duration;

use sixfold_proto::v1::{Analysis, StopReason};
use sixfold_search::{Observer, Report};

use crate::search::Search;

/// An [`Observer`] that speaks the API's language, and says why it stops a search.
pub trait Watcher {
    /// Why the search has to end now, if it has to. It may block, which pauses the search.
    fn interruption(&mut self) -> Option<StopReason>;
    /// How long it has blocked the search in all.
    fn paused(&self) -> Duration {
        Duration::ZERO
    }
    fn wants_snapshots(&self) -> bool;
    fn snapshot(&mut self, analysis: Analysis);
}

/// Puts a [`Watcher`] in an observer's place.
pub struct Watched<'a> {
    watcher: &'a mut dyn Watcher,
    /// What snapshots are about. Choosing a move has none.
    search: Option<&'a Search>,
    pub interruption: Option<StopReason>,
}

impl<'a> Watched<'a> {
    pub fn new(watcher: &'a mut dyn Watcher, search: Option<&'a Search>) -> Self {
        Self { watcher, search, interruption: None }
    }
}

impl Observer for Watched<'_> {
    fn should_stop(&mut self) -> bool {
        self.interruption = self.interruption.or_else(|| self.watcher.interruption());
        self.interruption.is_some()
    }

    fn paused(&self) -> Duration {
        self.watcher.paused()
    }

    fn wants_snapshots(&self) -> bool {
        self.search.is_some() && self.watcher.wants_snapshots()
    }

    fn snapshot(&mut self, report: &Report) {
        if let Some(search) = self.search {
            self.watcher.snapshot(search.analysis(report));
        }
    }
}
