//! Watches a search on a worker for every reason to pause or end it.

use std::time::{Duration, Instant};

use sixfold_proto::v1::{Analysis, StopReason};
use tokio_util::sync::CancellationToken;

use super::stream::Outbox;
use crate::Deadline;
use crate::pool::Seat;
use crate::watcher::Watcher;

pub struct Guard<'a> {
    pub seat: &'a Seat<'a>,
    /// Where snapshots go, if the caller wants them.
    pub outbox: Option<Outbox>,
    started: Instant,
    time_cap: Duration,
    /// The deadline and the shutdown at which the search returns what it has.
    wrap_up: Option<(Deadline, CancellationToken)>,
}

impl<'a> Guard<'a> {
    pub fn new(
        seat: &'a Seat<'a>,
        time_cap: Duration,
        wrap_up: Option<(Deadline, CancellationToken)>,
    ) -> Self {
        Self { seat, outbox: None, started: Instant::now(), time_cap, wrap_up }
    }
}

impl Watcher for Guard<'_> {
    fn interruption(&mut self) -> Option<StopReason> {
        self.seat.give_way();
        let now = Instant::now();
        let unread = self.outbox.as_mut().is_some_and(|outbox| outbox.is_neglected(now));
        match &self.wrap_up {
            _ if unread || self.seat.is_abandoned() => Some(StopReason::Stopped),
            Some((deadline, _)) if deadline.is_near(now) => Some(StopReason::Deadline),
            Some((_, stopping)) if stopping.is_cancelled() => Some(StopReason::Stopped),
            _ => {
                let searched = (now - self.started).saturating_sub(self.seat.paused());
                (searched >= self.time_cap).then_some(StopReason::Time)
            }
        }
    }

    fn paused(&self) -> Duration {
        self.seat.paused()
    }

    fn wants_snapshots(&self) -> bool {
        self.outbox.is_some()
    }

    fn snapshot(&mut self, analysis: Analysis) {
        if let Some(outbox) = &mut self.outbox {
            outbox.send(analysis);
        }
    }
}
