//! The course of a search.
//!
//! Open playouts adapt the policy to the position, in rounds of doubling length. Before each round
//! the solver has a try. Then the likeliest turn and its rivals are nominated, and the rest of the
//! budget goes to a play-off between them.

mod candidate;
mod gains;
mod lines;
mod nomination;
mod pace;
mod playout;
mod tally;
mod task;
mod worker;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use self::candidate::Candidate;
use self::lines::{Standing, answer};
use self::nomination::nominate;
use self::pace::Pace;
use self::tally::Tally;
pub use self::task::Task;
use self::worker::Worker;
use crate::budget::Budget;
use crate::grow::answer::Answer;
use crate::grow::solver::Solver;
use crate::{Report, StopReason};

/// The nodes of the first round, for each thread.
const FIRST_ROUND: u64 = 64;
/// The most nodes between two snapshots.
const SNAPSHOT_NODES: u64 = 8_192;

pub fn run(mut task: Task, budget: Budget) -> Report {
    let mut pace = Pace::new(budget);
    task.look(|nodes| pace.must_stop(nodes) || pace.has_spent(0.25, nodes));
    let search = Search {
        task: &task,
        pace,
        workers: (0..task.request.threads).map(|_| Worker::new(&task)).collect(),
        solver: Solver::new(task.position, task.request),
        candidates: Vec::new(),
        contested: 0,
        standing: None,
    };
    search.run()
}

struct Search<'a, 'b> {
    task: &'a Task<'a>,
    pace: Pace<'b>,
    /// The first works on the caller's thread.
    workers: Vec<Worker<'a>>,
    solver: Option<Solver<'a>>,
    /// Those of the latest play-off.
    candidates: Vec<Candidate>,
    /// The nodes that it has had.
    contested: u64,
    /// The result of the longest play-off so far.
    standing: Option<Standing>,
}

impl Search<'_, '_> {
    fn run(mut self) -> Report {
        let mut length = FIRST_ROUND * self.workers.len() as u64;
        loop {
            if let Some(answer) = self.solve(length) {
                let report = report(self.task, &answer, self.pace.budget.elapsed());
                self.pace.budget.publish(|| report.clone());
                return Report { stop: Some(StopReason::Solved), ..report };
            }
            self.round(length);
            if self.pace.is_over() {
                break;
            }
            length = length.saturating_mul(2);
        }
        let answer = answer(self.task, self.standing.as_ref());
        Report {
            stop: Some(self.pace.reason()),
            ..report(self.task, &answer, self.pace.budget.elapsed())
        }
    }

    fn solve(&mut self, length: u64) -> Option<Answer> {
        let (before, budget) = (self.task.nodes(), &mut self.pace.budget);
        let spare = budget.limits().nodes.map_or(u64::MAX, |limit| limit.saturating_sub(before));
        let mut nodes = before;
        let answer = self.solver.as_mut()?.attempt(length, spare, &mut nodes, budget);
        self.task.spend(nodes - before);
        answer
    }

    fn round(&mut self, length: u64) {
        let compares = self.task.compares_turns();
        let open_share = if compares { 0.5 } else { 1.0 - self.task.settings.playoff };
        if !self.task.prescribed.is_empty() {
            self.play_off(length);
        } else if !self.explore(length, open_share) {
            self.play_off(u64::MAX);
        } else if compares {
            // The search may be stopped at any time, and must have lines to show.
            self.play_off(length / 2);
            self.workers.iter_mut().for_each(Worker::abandon_trial);
        }
    }

    /// Returns whether the open playouts have some of their share of the budget left.
    fn explore(&mut self, length: u64, share: f32) -> bool {
        let (task, end) = (self.task, self.task.nodes().saturating_add(length));
        while task.nodes() < end {
            let pause = end.min(task.nodes() + SNAPSHOT_NODES);
            work(task, &mut self.workers, &mut self.pace, &[], |pace, nodes| {
                nodes >= pause || pace.has_spent(share, nodes)
            });
            if self.pace.is_over() || self.pace.has_spent(share, task.nodes()) {
                return false;
            }
            self.publish();
        }
        true
    }

    /// A play-off between prescribed turns goes on from where it was. Any other begins anew.
    fn play_off(&mut self, length: u64) {
        let (task, end) = (self.task, self.task.nodes().saturating_add(length));
        if self.candidates.is_empty() || task.prescribed.is_empty() {
            self.candidates = nominate(task, || self.pace.is_hurried());
            task.results().margins = vec![Tally::default(); self.candidates.len()];
            self.workers.iter_mut().for_each(Worker::abandon_trial);
            self.contested = 0;
        }
        while task.nodes() < end {
            let (start, pause) = (task.nodes(), end.min(task.nodes() + SNAPSHOT_NODES));
            work(task, &mut self.workers, &mut self.pace, &self.candidates, |_, nodes| {
                nodes >= pause
            });
            self.contested += task.nodes() - start;
            // Its candidates are the better ones, so half as long is long enough.
            if self.standing.as_ref().is_none_or(|known| 2 * self.contested >= known.nodes) {
                self.standing = Some(Standing::of(task, &self.candidates, self.contested));
            }
            if self.pace.is_over() {
                return;
            }
            self.publish();
        }
    }

    fn publish(&mut self) {
        let (task, standing, elapsed) =
            (self.task, self.standing.as_ref(), self.pace.budget.elapsed());
        if standing.is_some() || !task.compares_turns() {
            self.pace.budget.publish(|| report(task, &answer(task, standing), elapsed));
        }
    }
}

/// Has every thread make playouts, until the search must stop or `is_done` says so between two.
fn work(
    task: &Task,
    workers: &mut [Worker],
    pace: &mut Pace,
    candidates: &[Candidate],
    mut is_done: impl FnMut(&mut Pace, u64) -> bool,
) {
    let [leader, helpers @ ..] = workers else { return };
    if pace.must_stop(task.nodes()) {
        return;
    }
    let (is_ended, limit) =
        (AtomicBool::new(false), pace.budget.limits().nodes.unwrap_or(u64::MAX));
    let helper_must_stop = || is_ended.load(Relaxed) || task.nodes() >= limit;
    std::thread::scope(|scope| {
        // Set on leaving, so that not even an observer's panic leaves the helpers running.
        let _ending = SetOnDrop(&is_ended);
        for helper in helpers {
            scope.spawn(|| while helper.step(candidates, &mut &helper_must_stop) {});
        }
        while !is_done(pace, task.nodes())
            && leader.step(candidates, &mut || pace.must_stop(task.nodes()))
        {}
    });
    pace.must_stop(task.nodes());
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// An evaluation is not cut short, so the last may reach a few nodes past the limit.
fn report(task: &Task, answer: &Answer, elapsed: Duration) -> Report {
    let limit = task.request.limits.nodes.unwrap_or(u64::MAX);
    answer.report(task.request, task.nodes().min(limit), elapsed)
}
