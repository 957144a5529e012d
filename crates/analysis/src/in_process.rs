//! Searches on the calling thread, without caps or a cache.

use std::sync::atomic::{AtomicBool, Ordering};

use sixfold_proto::v1::{Analysis, AnalyzeRequest};
use sixfold_search::{Observer, Report};

use crate::search::Search;
use crate::{Caps, Refusal};

/// Searches until a limit is reached or `stop` is set, and returns what it has.
pub fn analyze(request: AnalyzeRequest, mut stop: &AtomicBool) -> Result<Analysis, Refusal> {
    let search = Search::new(request, &Caps::NONE)?;
    search.run(search.threads(), &mut stop)
}

/// Like [`analyze`], and hands over a snapshot each time the search has deepened.
pub fn stream_analysis(
    request: AnalyzeRequest,
    stop: &AtomicBool,
    on_snapshot: impl FnMut(Analysis),
) -> Result<Analysis, Refusal> {
    let search = Search::new(request, &Caps::NONE)?;
    search.run(search.threads(), &mut Caller { search: &search, stop, on_snapshot })
}

struct Caller<'a, F> {
    search: &'a Search,
    stop: &'a AtomicBool,
    on_snapshot: F,
}

impl<F: FnMut(Analysis)> Observer for Caller<'_, F> {
    fn should_stop(&mut self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn snapshot(&mut self, report: &Report) {
        (self.on_snapshot)(self.search.analysis(report));
    }
}
