//! How a caller watches, pauses and stops a search.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::Report;

/// A search's link to its caller. Its methods run on the thread that started the search.
///
/// `()` never interferes, and `&AtomicBool` is a stop flag.
///
/// ```
/// use sixfold_rules::{Game, Position};
/// use sixfold_search::{Observer, Report, Request, StopReason, analyze};
///
/// struct UntilDepthFour(u32);
///
/// impl Observer for UntilDepthFour {
///     fn snapshot(&mut self, report: &Report) {
///         self.0 = report.depth;
///     }
///
///     fn should_stop(&mut self) -> bool {
///         self.0 >= 4
///     }
/// }
///
/// let report = analyze(&Request::new(Position::start(Game::Ataxx)), &mut UntilDepthFour(0))?;
/// assert_eq!(report.stop, Some(StopReason::Stopped));
/// # Ok::<(), sixfold_rules::Error>(())
/// ```
pub trait Observer {
    /// Asked about every millisecond or sooner. Blocking here pauses a search on one thread, which
    /// then goes on to the same answer.
    fn should_stop(&mut self) -> bool {
        false
    }

    /// How long [`should_stop`](Self::should_stop) has blocked in all. That time does not count
    /// against a time limit.
    fn paused(&self) -> Duration {
        Duration::ZERO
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
