//! One thread's part in a search: trials, and the tallies of their results.

use super::candidate::Candidate;
use super::playout::{Outcome, Playout, Trial};
use super::task::Task;

pub struct Worker<'a> {
    task: &'a Task<'a>,
    playout: Playout<'a>,
    trial: Option<Trial>,
    /// White's lead in that trial's playout of the first candidate.
    par: f32,
}

impl<'a> Worker<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        Self { task, playout: Playout::new(task), trial: None, par: 0.0 }
    }

    /// Gives up the trial under way, since its first turns are to come from elsewhere.
    pub fn abandon_trial(&mut self) {
        self.trial = None;
    }

    /// Makes the next playout of a play-off between candidates, or with none an open playout, whose
    /// first turn comes from the policy. Returns whether it did, and did not have to stop.
    pub fn step(&mut self, candidates: &[Candidate], must_stop: &mut dyn FnMut() -> bool) -> bool {
        let size = if candidates.is_empty() {
            self.task.settings.playouts_in_trial()
        } else {
            candidates.len()
        };
        let unfinished = self.trial.filter(|trial| trial.played < size);
        let trial =
            unfinished.unwrap_or_else(|| Trial { number: self.task.next_trial(), played: 0 });
        let first = candidates.get(trial.played).map(|candidate| &candidate.stones[..]);
        let Some(outcome) = self.playout.run(trial, first, must_stop) else { return false };
        if first.is_some() && trial.played > 0 {
            self.task.results().margins[trial.played]
                .add(outcome.result - self.par, trial.weight());
        } else {
            self.par = outcome.result;
            self.record(outcome, trial.weight(), first.is_some());
        }
        self.trial = Some(Trial { played: trial.played + 1, ..trial });
        true
    }

    fn record(&self, outcome: Outcome, weight: f32, is_favourite: bool) {
        // An open playout may begin with a turn that the request rules out.
        if !is_favourite && !self.task.request.avoid.is_empty() {
            return;
        }
        let results = &mut *self.task.results();
        results.lead.add(outcome.blend, weight);
        if self.task.request.explain {
            results.ownership.add(self.playout.ownership(), weight);
        }
    }
}
