//! Watches a search on a worker for every reason to pause or end it.

use std::time::{Duration, Instant};

use sixfold_proto::v1::{Analysis, StopReason};
use sixfold_search::{Observer, Report};
use tokio_util::sync::CancellationToken;

use super::stream::Outbox;
use crate::pool::Slot;
use crate::search::Search;
use crate::{Deadline, Refusal};

pub struct Supervisor<'a> {
    slot: &'a Slot<'a>,
    /// What snapshots are about and where they go, if the caller wants them.
    stream: Option<(&'a Search, Outbox)>,
    /// Why it has told the search to stop.
    interruption: Option<StopReason>,
    started: Instant,
    time_cap: Duration,
    /// The deadline and the shutdown at which the search returns what it has.
    wrap_up: Option<(Deadline, CancellationToken)>,
}

impl<'a> Supervisor<'a> {
    pub fn new(
        slot: &'a Slot<'a>,
        time_cap: Duration,
        wrap_up: Option<(Deadline, CancellationToken)>,
    ) -> Self {
        Self { slot, stream: None, interruption: None, started: Instant::now(), time_cap, wrap_up }
    }

    /// Runs a search. If it has to be stopped, its result says why.
    pub fn run(mut self, search: &'a Search, outbox: Option<Outbox>) -> Result<Analysis, Refusal> {
        self.stream = outbox.map(|outbox| (search, outbox));
        let mut analysis = search.run(self.slot.threads(), &mut self)?;
        if let (StopReason::Stopped, Some(why)) = (analysis.stop(), self.interruption) {
            analysis.set_stop(why);
        }
        Ok(analysis)
    }

    /// Blocks while the search has to give way.
    fn reason_to_stop(&mut self) -> Option<StopReason> {
        self.slot.give_way();
        let now = Instant::now();
        let unread = self.stream.as_mut().is_some_and(|(_, outbox)| outbox.is_neglected(now));
        match &self.wrap_up {
            _ if unread || self.slot.is_abandoned() => Some(StopReason::Stopped),
            Some((deadline, _)) if deadline.is_near(now) => Some(StopReason::Deadline),
            Some((_, stopping)) if stopping.is_cancelled() => Some(StopReason::Stopped),
            _ => {
                let searched = (now - self.started).saturating_sub(self.slot.paused());
                (searched >= self.time_cap).then_some(StopReason::Time)
            }
        }
    }
}

impl Observer for Supervisor<'_> {
    fn should_stop(&mut self) -> bool {
        self.interruption = self.interruption.or_else(|| self.reason_to_stop());
        self.interruption.is_some()
    }

    fn paused(&self) -> Duration {
        self.slot.paused()
    }

    fn wants_snapshots(&self) -> bool {
        self.stream.is_some()
    }

    fn snapshot(&mut self, report: &Report) {
        if let Some((search, outbox)) = &mut self.stream {
            outbox.send(search.analysis(report));
        }
    }
}
