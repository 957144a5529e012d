//! From a request to its reports, on one thread or several.

use std::sync::atomic::{AtomicBool, Ordering};

use sixfold_rules::Outcome;
use sixfold_rules::cpu::Cpu;
use sixfold_rules::flip::{Board, Geometry};

use super::proof::Fate;
use super::root::{Candidate, Root};
use super::score::Score;
use super::worker::{Shared, Worker};
use super::{calibration, explain};
use crate::budget::Budget;
use crate::{Evaluation, Explanation, Limits, Line, Report, Request};

/// Helper threads search the same root, and help only by what they leave in the table.
pub fn analyze<G: Geometry>(
    cpu: impl Cpu,
    shared: Shared,
    board: Board<G>,
    request: &Request,
    mut budget: Budget,
) -> Report {
    let (helpers, limits) = budget.share_among(request.threads);
    let mut worker = Worker::new(cpu, shared, budget);
    let mut root =
        worker.root(board, request.lines, |action| request.admits(&action.to_move::<G>()));
    let done = AtomicBool::new(false);
    let stop = std::thread::scope(|scope| {
        let _stop_helpers = SetOnDrop(&done);
        for _ in 0..helpers {
            let (root, done) = (root.clone(), &done);
            // A thread that the system refuses only makes the search weaker.
            let _ = std::thread::Builder::new()
                .spawn_scoped(scope, move || help(cpu, shared, root, limits, done));
        }
        worker.deepen(&mut root, |worker, root| {
            if worker.budget.wants_snapshots() {
                let snapshot = worker.report(root, request);
                worker.budget.publish(|| snapshot);
            }
        })
    });
    Report { stop: Some(stop), ..worker.report(&root, request) }
}

/// Raises a flag even when the observer panics, or the scope would wait for its helpers for ever.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn help<G: Geometry>(
    cpu: impl Cpu,
    shared: Shared,
    mut root: Root<G>,
    limits: Limits,
    mut done: &AtomicBool,
) {
    let mut worker = Worker::new(cpu, shared, Budget::start(limits, &mut done));
    while root.depth < Limits::MAX_DEPTH && worker.search_depth(&mut root).is_ok() {}
    worker.share_nodes();
}

impl<G: Geometry, C: Cpu> Worker<'_, '_, G, C> {
    fn report(&mut self, root: &Root<G>, request: &Request) -> Report {
        // After a stop in mid-depth, later lines still carry older scores that may be higher.
        let mut ceiling = Score::INFINITE;
        let line = |(index, candidate): (usize, &Candidate)| {
            ceiling = ceiling.min(candidate.score.unwrap_or_else(|| self.glance(root, candidate)));
            let actions = std::iter::once(&candidate.action).chain(&candidate.variation);
            Line {
                moves: actions.map(|action| action.to_move::<G>()).collect(),
                evaluation: self.evaluation(root, index, ceiling),
            }
        };
        let lines: Vec<Line> = root.candidates[..root.lines].iter().enumerate().map(line).collect();
        Report {
            evaluation: lines[0].evaluation,
            lines,
            nodes: self.share_nodes(),
            depth: root.depth,
            elapsed: self.budget.elapsed(),
            stop: None,
            explanation: request.explain.then(|| Explanation::Flip(explain::explain(&root.board))),
        }
    }

    /// A score for a move that the budget did not reach.
    fn glance(&self, root: &Root<G>, candidate: &Candidate) -> Score {
        let after = root.board.after(candidate.action);
        -Score::of_ending(&after, 1).unwrap_or_else(|| self.evaluate(&after))
    }

    fn evaluation(&self, root: &Root<G>, line: usize, score: Score) -> Evaluation {
        let mover = root.board.turn();
        let estimate = calibration::evaluation(&self.shared.weights.parts().0.curve, score, mover);
        let winner = match root.proven(line) {
            None if score == Score::DRAW && root.suspicion(line) == Some(Fate::Draw) => {
                return calibration::LIKELY_DRAW;
            }
            None => return estimate,
            Some(Fate::Draw) => return Evaluation::exact(0),
            Some(Fate::Win) => mover,
            Some(Fate::Loss) => !mover,
        };
        let sign = [1.0, -1.0][winner.index()];
        Evaluation::certain(Outcome::Win(winner), sign * (sign * estimate.first_lead).max(1.0))
    }
}
