//! How a caller watches, pauses and stops a search.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::Report;

/// A search's link to its caller. Both methods run on the thread that started the search.
///
/// `()` never interferes, and `&AtomicBool` is a stop flag.
pub trait Observer {
    /// Asked about every millisecond or sooner. Blocking here pauses a search on one thread, which
    /// then goes on to the same answer; a time limit keeps running meanwhile.
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Receives the findings so far, each time the search has deepened.
    fn snapshot(&mut self, _report: &Report) {}

    /// Whether snapshots are worth making. It has no effect on the final report.
    fn wants_snapshots(&self) -> bool {
        true
    }
}

impl Observer for () {
    fn wants_snapshots(&self) -> bool {
        false
    }
}

impl Observer for &AtomicBool {
    fn should_stop(&mut self) -> bool {
        self.load(Ordering::Relaxed)
    }

    fn wants_snapshots(&self) -> bool {
        false
    }
}
