//! What a search is asked, and what its threads know.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::grow::Position;

use super::candidate::Candidate;
use super::gains::Gains;
use super::tally::Results;
use crate::Request;
use crate::grow::settings::Settings;
use crate::grow::{Board, Evaluator, Network, Prediction, Spot, Symmetry};

/// The vacant cells whose evaluation is one node.
const CELLS_PER_NODE: usize = 32;

pub struct Task<'a> {
    pub position: &'a Position,
    pub request: &'a Request,
    pub settings: Settings,
    cpu: CpuPath,
    network: &'a Network,
    pub root: Board,
    /// The network's mean prediction for the root, over its symmetries.
    pub prediction: Prediction,
    pub pending: Vec<Spot>,
    /// The turns that the request leaves no choice about, if it does.
    pub prescribed: Vec<Candidate>,
    pub gains: Gains,
    results: Mutex<Results>,
    nodes: AtomicU64,
    trials: AtomicU64,
}

impl<'a> Task<'a> {
    pub fn new(
        position: &'a Position,
        request: &'a Request,
        settings: Settings,
        cpu: CpuPath,
        network: &'a Network,
    ) -> Self {
        let root = Board::new(position);
        Self {
            position,
            request,
            settings,
            cpu,
            network,
            prediction: Prediction::default(),
            pending: root.grid.find(request.pending.iter().copied()),
            prescribed: Candidate::prescribed(position, request),
            gains: Gains::new(settings),
            results: Mutex::new(Results::new(root.spots().len())),
            nodes: AtomicU64::new(0),
            trials: AtomicU64::new(0),
            root,
        }
    }

    /// Makes the root's prediction, with at most a quarter of the nodes but at least one evaluation.
    pub fn look(&mut self, mut must_stop: impl FnMut(u64) -> bool) {
        let affordable = self.request.limits.nodes.unwrap_or(u64::MAX) / 4 / cost(&self.root);
        let count = affordable.min(self.root.shape().symmetries() as u64);
        let (mut evaluator, mut view) = (self.evaluator(), Prediction::default());
        evaluator.evaluate(&self.root, self.symmetry(0), &mut self.prediction);
        self.spend(cost(&self.root));
        for number in 1..count.min(self.settings.symmetries as u64) {
            if must_stop(self.nodes()) {
                break;
            }
            evaluator.evaluate(&self.root, self.symmetry(number), &mut view);
            self.spend(cost(&self.root));
            self.prediction.blend(&view, 1.0 / (number + 1) as f32);
        }
    }

    pub fn evaluator(&self) -> Evaluator<'a> {
        Evaluator::new(self.cpu, self.network)
    }

    pub fn symmetry(&self, number: u64) -> Symmetry {
        let count = self.root.shape().symmetries().min(self.settings.symmetries as usize);
        Symmetry::nth(self.seeded(number) % count.max(1) as u64)
    }

    /// A trial's number, moved to a stretch of numbers that is the seed's own.
    pub fn seeded(&self, number: u64) -> u64 {
        /// Odd, and near 2^64 over the golden ratio, which sets neighbouring seeds far apart.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        self.request.seed.wrapping_mul(STRIDE).wrapping_add(number)
    }

    /// Whether the answer sets turns side by side, and does not just name the best.
    pub fn compares_turns(&self) -> bool {
        let Request { lines, explain, avoid, .. } = self.request;
        *lines > 1 || *explain || !avoid.is_empty() || !self.prescribed.is_empty()
    }

    pub fn results(&self) -> MutexGuard<'_, Results> {
        // A helper's panic reaches the caller when the helper is joined.
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn spend(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// The number of a new trial. It decides the trial's luck, symmetry and length.
    pub fn next_trial(&self) -> u64 {
        self.trials.fetch_add(1, Relaxed)
    }
}

/// The nodes that an evaluation takes.
pub fn cost(board: &Board) -> u64 {
    board.vacant().len().div_ceil(CELLS_PER_NODE) as u64
}
