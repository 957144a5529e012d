//! Keeping a search within its limits.

use std::time::{Duration, Instant};

use crate::{Limits, Observer, Report, StopReason};

/// A search's limits, its clock and its observer.
pub(crate) struct Budget<'a> {
    limits: Limits,
    /// What a clock allots to a move of the usual difficulty.
    allotted: Option<Duration>,
    started: Instant,
    observer: &'a mut dyn Observer,
}

impl<'a> Budget<'a> {
    pub fn start(limits: Limits, observer: &'a mut dyn Observer) -> Self {
        Self { limits, allotted: None, started: Instant::now(), observer }
    }

    pub fn allotting(self, allotted: Option<Duration>) -> Self {
        Self { allotted, ..self }
    }

    /// Whether the search is on a clock, and has used this share of the time allotted.
    pub fn has_used(&self, share: f64) -> bool {
        self.allotted.is_some_and(|time| self.elapsed().as_secs_f64() >= share * time.as_secs_f64())
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Divides the nodes among threads. Returns how many helpers get a share, and their limits.
    pub fn share_among(&mut self, threads: usize) -> (usize, Limits) {
        let Some(nodes) = self.limits.nodes else { return (threads - 1, Limits::default()) };
        let threads = nodes.clamp(1, threads as u64);
        self.limits.nodes = Some(nodes / threads + nodes % threads);
        (threads as usize - 1, Limits::nodes(nodes / threads))
    }

    pub fn wants_snapshots(&self) -> bool {
        self.observer.wants_snapshots()
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.observer.paused())
    }

    /// Why a search that has spent `nodes` must stop, if it must. The node limit comes first, since
    /// it alone gives the same answer every time.
    pub fn check(&mut self, nodes: u64) -> Option<StopReason> {
        if self.limits.nodes.is_some_and(|limit| nodes >= limit) {
            Some(StopReason::Nodes)
        } else if self.observer.should_stop() {
            Some(StopReason::Stopped)
        } else if self.limits.time.is_some_and(|limit| self.elapsed() >= limit) {
            Some(StopReason::Time)
        } else {
            None
        }
    }

    /// Shows the observer a snapshot, if it wants one.
    pub fn publish(&mut self, snapshot: impl FnOnce() -> Report) {
        if self.wants_snapshots() {
            self.observer.snapshot(&snapshot());
        }
    }
}
