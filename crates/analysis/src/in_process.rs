//! Searches on the calling thread, without caps or a cache.

use std::sync::atomic::{AtomicBool, Ordering};

use sixfold_proto::v1::{Analysis, AnalyzeRequest, StopReason};

use crate::search::Search;
use crate::watcher::Watcher;
use crate::{Caps, Refusal};

/// Searches until a limit is reached or `stop` is set, and returns what it has.
pub fn analyze(request: AnalyzeRequest, stop: &AtomicBool) -> Result<Analysis, Refusal> {
    let search = Search::new(request, &Caps::NONE)?;
    search.run(search.threads(), &mut Caller { stop, on_snapshot: None })
}

/// Like [`analyze`], and hands over a snapshot each time the search has deepened.
pub fn stream_analysis(
    request: AnalyzeRequest,
    stop: &AtomicBool,
    mut on_snapshot: impl FnMut(Analysis),
) -> Result<Analysis, Refusal> {
    let search = Search::new(request, &Caps::NONE)?;
    search.run(search.threads(), &mut Caller { stop, on_snapshot: Some(&mut on_snapshot) })
}

struct Caller<'a> {
    stop: &'a AtomicBool,
    on_snapshot: Option<&'a mut dyn FnMut(Analysis)>,
}

impl Watcher for Caller<'_> {
    fn interruption(&mut self) -> Option<StopReason> {
        self.stop.load(Ordering::Relaxed).then_some(StopReason::Stopped)
    }

    fn wants_snapshots(&self) -> bool {
        self.on_snapshot.is_some()
    }

    fn snapshot(&mut self, analysis: Analysis) {
        if let Some(on_snapshot) = &mut self.on_snapshot {
            on_snapshot(analysis);
        }
    }
}
