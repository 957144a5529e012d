//! The course of a search: rounds of doubling length, so that it may stop at any time.
//!
//! In each round the solver has a try, and then the open search runs. If the answer compares turns,
//! they are nominated next and get equal shares of a contest.

use super::crew::Crew;
use super::nomination::{Contender, MAX_LINES, nominate};
use super::{NETWORK_PLAYOUT, Task, findings};
use crate::budget::Budget;
use crate::grow::answer::Answer;
use crate::grow::solver::Solver;
use crate::{Report, StopReason};

const FIRST_ROUND: u64 = 32;
const FIRST_SHARED_ROUND: u64 = 2_048;
/// The most nodes between two snapshots.
const SNAPSHOT_NODES: u64 = 8_192;

pub struct Search<'a, 'b> {
    task: &'a Task<'a>,
    budget: Budget<'b>,
    crew: Crew<'a>,
    solver: Option<Solver<'a>>,
    /// The turns of the contest under way.
    contenders: Vec<Contender>,
    is_prescribed: bool,
    /// The nodes of that contest.
    contested: u64,
    /// The findings of the longest contest so far, with its nodes.
    standing: Option<(Answer, u64)>,
    /// What has cut a nomination or a ranking short.
    hurry: Option<StopReason>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(task: &'a Task<'a>, budget: Budget<'b>) -> Self {
        let (mut crew, contenders) = (Crew::new(task), Contender::prescribed(task));
        crew.begin_contest(contenders.len());
        let (solver, is_prescribed) =
            (Solver::new(task.position, task.request), !contenders.is_empty());
        Self {
            task,
            budget,
            crew,
            solver,
            contenders,
            is_prescribed,
            contested: 0,
            standing: None,
            hurry: None,
        }
    }

    pub fn run(mut self) -> Report {
        let mut length = self.first_round();
        let stop = loop {
            if let Some(answer) = self.solve(length) {
                let report = self.report(&answer);
                self.budget.publish(|| report.clone());
                return Report { stop: Some(StopReason::Solved), ..report };
            }
            if let Err(stop) = self.round(length) {
                break stop;
            }
            length = length.saturating_mul(2);
        };
        let answer = self.answer();
        // Lines that were made in a hurry are not the ones that the node limit alone would give.
        Report { stop: self.hurry.or(Some(stop)), ..self.report(&answer) }
    }

    fn first_round(&self) -> u64 {
        let request = self.task.request;
        // Each round starts its threads anew, which pays only if something happens between rounds.
        if request.threads > 1 && self.solver.is_none() && !self.task.compares_turns() {
            return FIRST_SHARED_ROUND;
        }
        let playout = if self.task.is_deep { NETWORK_PLAYOUT } else { 1 };
        playout * FIRST_ROUND.max(4 * request.lines.min(MAX_LINES) as u64)
    }

    /// One node is always kept back, for the playout that gives an answer if the solver does not.
    fn solve(&mut self, length: u64) -> Option<Answer> {
        let spare = self
            .budget
            .limits()
            .nodes
            .map_or(u64::MAX, |limit| limit.saturating_sub(self.crew.nodes + 1));
        self.solver.as_mut()?.attempt(length, spare, &mut self.crew.nodes, &mut self.budget)
    }

    fn round(&mut self, length: u64) -> Result<(), StopReason> {
        if self.is_prescribed || !self.task.compares_turns() {
            return self.play(length, self.is_prescribed);
        }
        // The last contest decides, so it takes all that a further round could not outdo.
        let left = self.nodes_left();
        let is_last = left / 6 < length;
        let lengths = if is_last { [left / 2, u64::MAX] } else { [length, length] };
        self.play(lengths[0], false)?;
        self.begin_contest();
        self.play(lengths[1], true)
    }

    /// How many more nodes the limits allow. The pace so far counts only without a node limit,
    /// since a search that ends on its nodes must not have depended on the clock.
    fn nodes_left(&self) -> u64 {
        let (limits, nodes) = (self.budget.limits(), self.crew.nodes);
        match (limits.nodes, limits.time) {
            (Some(limit), _) => limit.saturating_sub(nodes),
            (None, Some(limit)) if nodes > 0 => {
                let elapsed = self.budget.elapsed();
                (nodes as f64 * limit.saturating_sub(elapsed).div_duration_f64(elapsed)) as u64
            }
            (None, _) => u64::MAX,
        }
    }

    fn begin_contest(&mut self) {
        self.contenders = nominate(self.task, &mut self.crew.leader, || {
            is_hurried(&mut self.budget, &mut self.hurry)
        });
        self.crew.begin_contest(self.contenders.len());
        self.contested = 0;
    }

    /// Runs playouts of the open search or of the contest, with snapshots.
    fn play(&mut self, mut count: u64, is_contest: bool) -> Result<(), StopReason> {
        loop {
            let (before, run) = (self.crew.nodes, count.min(SNAPSHOT_NODES));
            let contenders = if is_contest { &self.contenders[..] } else { &[] };
            let stop = self.crew.run(run, contenders, &mut self.budget);
            if is_contest {
                self.contested += self.crew.nodes - before;
                self.rank();
            }
            stop.map_or(Ok(()), Err)?;
            self.publish();
            count -= run;
            if count == 0 {
                return Ok(());
            }
        }
    }

    /// Lets the contest under way replace an earlier one, once it is half as long.
    fn rank(&mut self) {
        if self.standing.as_ref().is_none_or(|&(_, nodes)| 2 * self.contested >= nodes) {
            let poll = || is_hurried(&mut self.budget, &mut self.hurry);
            let answer = findings::ranking(self.task, &mut self.crew, &self.contenders, poll);
            self.standing = Some((answer, self.contested));
        }
    }

    fn publish(&mut self) {
        let Self { task, crew, standing, .. } = self;
        if standing.is_some() || !task.compares_turns() {
            let elapsed = self.budget.elapsed();
            self.budget.publish(|| match standing {
                Some((answer, _)) => answer.report(task.request, crew.nodes, elapsed),
                None => findings::favourite(task, &mut crew.leader).report(
                    task.request,
                    crew.nodes,
                    elapsed,
                ),
            });
        }
    }

    fn answer(&mut self) -> Answer {
        if self.standing.is_none() && self.task.compares_turns() {
            self.begin_contest();
            self.rank();
        }
        match self.standing.take() {
            Some((answer, _)) => answer,
            None => findings::favourite(self.task, &mut self.crew.leader),
        }
    }

    fn report(&self, answer: &Answer) -> Report {
        answer.report(self.task.request, self.crew.nodes, self.budget.elapsed())
    }
}

/// Whether time is up or the observer has said stop. The next playout finds the same, and ends.
fn is_hurried(budget: &mut Budget, hurry: &mut Option<StopReason>) -> bool {
    *hurry = hurry.or_else(|| budget.check(0).filter(|&stop| stop != StopReason::Nodes));
    hurry.is_some()
}
