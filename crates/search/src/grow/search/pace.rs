//! How much of its budget a search has spent, and why it ends.

use crate::StopReason;
use crate::budget::Budget;

pub struct Pace<'a> {
    pub budget: Budget<'a>,
    /// Why the clock or the observer has changed the search's course, if one has. Its answer is then
    /// not the one that its nodes alone would give, and must not claim to be.
    outside_reason: Option<StopReason>,
    is_over: bool,
}

impl<'a> Pace<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, outside_reason: None, is_over: false }
    }

    pub fn must_stop(&mut self, nodes: u64) -> bool {
        self.is_over || {
            let reason = self.budget.check(nodes);
            self.outside_reason =
                reason.filter(|&it| it != StopReason::Nodes).or(self.outside_reason);
            self.is_over = reason.is_some();
            self.is_over
        }
    }

    /// Whether time is up or the observer has said stop, so that the answer must be made quickly.
    pub fn is_hurried(&mut self) -> bool {
        let reason = self.budget.check(0).filter(|&it| it != StopReason::Nodes);
        self.outside_reason = reason.or(self.outside_reason);
        self.is_over |= reason.is_some();
        reason.is_some()
    }

    /// Whether this share of the nodes or of the time is gone.
    pub fn has_spent(&mut self, share: f32, nodes: u64) -> bool {
        let (limits, share) = (self.budget.limits(), f64::from(share));
        if limits.nodes.is_some_and(|limit| nodes as f64 >= share * limit as f64) {
            return true;
        }
        let elapsed = self.budget.elapsed().as_secs_f64();
        let is_late = limits.time.is_some_and(|limit| elapsed >= share * limit.as_secs_f64());
        self.outside_reason = self.outside_reason.or(is_late.then_some(StopReason::Time));
        is_late
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn reason(&self) -> StopReason {
        self.outside_reason.unwrap_or(StopReason::Nodes)
    }
}
