//! One thread's search state.

use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;
use sixfold_rules::flip::{Action, Board, DRAW_PLIES, Geometry};

use super::cache::EstimateCache;
use super::handwritten;
use super::kernel::Kernel;
use super::network::{Estimate, Network, USUAL_DOUBT};
use super::ordering::Orderer;
use super::score::{MAX_PLY, Score};
use super::settings::Settings;
use super::table::{Key, Table};
use super::weights::Weights;
use crate::StopReason;
use crate::budget::Budget;

/// What all the threads of a search share.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub settings: &'a Settings,
    pub weights: &'a Weights,
    pub table: &'a Table,
    /// The nodes of all threads, as of their last look at the budget.
    pub nodes: &'a AtomicU64,
}

/// Unwinds a search that is out of budget.
pub type Searched<T> = Result<T, StopReason>;

pub type Variation = ArrayVec<Action, MAX_PLY>;

pub struct Worker<'a, 'b, G, C> {
    pub cpu: C,
    pub shared: Shared<'a>,
    pub budget: Budget<'b>,
    pub orderer: Orderer<'a>,
    /// The best line from each ply of the principal variation.
    pub variations: Vec<Variation>,
    pub nodes: u64,
    network: Network<'a>,
    estimates: EstimateCache,
    nodes_shared: u64,
    next_check: u64,
    geometry: PhantomData<G>,
}

impl<'a, 'b, G: Geometry, C: Kernel> Worker<'a, 'b, G, C> {
    /// About a third of a millisecond.
    const NODES_BETWEEN_CHECKS: u64 = 1024;
    /// A young search checks more often, because the first touch of one of the table's huge pages
    /// can take milliseconds, and its first few dozen nodes touch them all.
    const CHECKS_PER_DOUBLING: u64 = 32;

    pub fn new(cpu: C, shared: Shared<'a>, budget: Budget<'b>) -> Self {
        Self {
            cpu,
            shared,
            budget,
            orderer: Orderer::new(&shared.weights.parts().0.policy, shared.settings),
            variations: (0..=MAX_PLY).map(|_| Variation::new()).collect(),
            nodes: 0,
            network: shared.weights.network(),
            estimates: EstimateCache::new(shared.table.slot_count()),
            nodes_shared: 0,
            next_check: 0,
            geometry: PhantomData,
        }
    }

    /// Counts a node, if the budget allows another.
    #[inline(always)]
    pub fn visit(&mut self) -> Searched<()> {
        if self.nodes >= self.next_check {
            self.check_budget()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check_budget(&mut self) -> Searched<()> {
        self.share_nodes();
        self.budget.check(self.nodes).map_or(Ok(()), Err)?;
        let limit = self.budget.limits().nodes.unwrap_or(u64::MAX);
        let stride = (self.nodes / Self::CHECKS_PER_DOUBLING).clamp(1, Self::NODES_BETWEEN_CHECKS);
        self.next_check = limit.min(self.nodes + stride);
        Ok(())
    }

    /// Brings the shared count up to date, and returns it.
    pub fn share_nodes(&mut self) -> u64 {
        let fresh = self.nodes - std::mem::replace(&mut self.nodes_shared, self.nodes);
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    /// The static score of a running game.
    pub fn evaluate(&self, board: &Board<G>) -> Score {
        fade(estimate(self.cpu, self.shared.settings, self.network, board), board).score
    }

    /// The same with its doubt, by way of the cache.
    #[inline(always)]
    pub fn standing(&mut self, board: &Board<G>, key: Key) -> Estimate {
        let fresh = || estimate(self.cpu, self.shared.settings, self.network, board);
        fade(self.estimates.get_or(key, fresh), board)
    }
}

#[inline(always)]
fn estimate<G: Geometry>(
    cpu: impl Kernel,
    settings: &Settings,
    network: Network,
    board: &Board<G>,
) -> Estimate {
    cpu.run(
        #[inline(always)]
        || match settings.handwritten {
            true => Estimate {
                score: Score::estimate(handwritten::evaluate(board)),
                doubt: USUAL_DOUBT,
            },
            false => {
                let Estimate { score, doubt } = network.evaluate(cpu, board);
                Estimate { score, doubt: if settings.doubt { doubt } else { USUAL_DOUBT } }
            }
        },
    )
}

/// A value fades as the draw comes closer, so that the side that is ahead makes progress while it can.
#[inline(always)]
fn fade<G: Geometry>(estimate: Estimate, board: &Board<G>) -> Estimate {
    const PLIES_OF_GRACE: u8 = 10;
    let left = DRAW_PLIES - board.quiet_plies().saturating_sub(PLIES_OF_GRACE);
    let score = Score::estimate(estimate.score.get() * i32::from(left) / i32::from(DRAW_PLIES));
    Estimate { score, ..estimate }
}
