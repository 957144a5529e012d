//! Iterative deepening, and when it ends.

use sixfold_rules::flip::Geometry;

use super::kernel::Kernel;
use super::margin_bounds::MarginBounds;
use super::proof::Prover;
use super::root::Root;
use super::worker::Worker;
use crate::{Limits, StopReason};

/// Once the results are proven, the search for their margins may multiply the nodes by this.
const MARGIN_EFFORT: u64 = 8;
const LEAST_MARGIN_NODES: u64 = 100_000;

impl<G: Geometry, C: Kernel> Worker<'_, '_, G, C> {
    /// Searches deeper and deeper, calling `progress` after each depth, until it has to stop.
    pub fn deepen(
        &mut self,
        root: &mut Root<G>,
        mut progress: impl FnMut(&mut Self, &Root<G>),
    ) -> StopReason {
        let last_depth = self.budget.limits().depth.unwrap_or(u32::MAX).clamp(1, Limits::MAX_DEPTH);
        let (mut prover, mut last_node) = (Prover::new(), u64::MAX);
        loop {
            let searched = self.search_depth(root).and_then(|()| prover.examine(self, root));
            let is_solved = root.has_proven(MarginBounds::result);
            if is_solved {
                last_node = last_node.min(LEAST_MARGIN_NODES.max(MARGIN_EFFORT * self.nodes));
            }
            let is_spent = root.depth >= last_depth || searched == Err(StopReason::Nodes);
            match searched {
                // Another run would get further with the margins, so a solved search says so too.
                Err(reason @ (StopReason::Time | StopReason::Stopped)) => return reason,
                _ if is_solved && (is_spent || self.nodes >= last_node) => break,
                _ if root.has_proven(MarginBounds::margin) => break,
                Err(reason) => return reason,
                Ok(()) if is_spent => return StopReason::Depth,
                Ok(()) if self.budget.has_used(self.time_wanted(root)) => return StopReason::Time,
                Ok(()) => progress(self, root),
            }
        }
        StopReason::Solved
    }

    /// The share of a clock's usual time for a move, after which no further depth is begun.
    fn time_wanted(&self, root: &Root<G>) -> f64 {
        if root.candidates.len() == 1 {
            0.0
        } else if self.shared.settings.pacing {
            share_of_time(root.steady_depths, root.candidates[0].nodes as f64 / self.nodes as f64)
        } else {
            0.7
        }
    }
}

/// More while the best move changes, or while its rivals take many of the nodes to refute.
fn share_of_time(steady_depths: usize, leaders_nodes: f64) -> f64 {
    const BY_STEADINESS: [f64; 6] = [1.3, 1.05, 0.9, 0.8, 0.7, 0.6];
    BY_STEADINESS[steady_depths.min(BY_STEADINESS.len() - 1)] * (1.5 - leaders_nodes)
}

#[cfg(test)]
mod tests {
    use super::share_of_time;

    #[test]
    fn an_unsettled_move_gets_more_than_the_usual_time_and_a_clear_one_less() {
        assert!(share_of_time(0, 0.3) > 1.5);
        assert!(share_of_time(40, 0.95) < 0.5);
    }
}
