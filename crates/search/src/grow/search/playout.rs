//! One playout: a few turns by the adapted policy, judged by the network, and learnt from.

use super::task::{Task, cost};
use crate::grow::{Board, Evaluator, Prediction, Randomness, Spot, Turn, sign};

/// A few playouts that differ in their first turn alone. They share their length, the network's
/// view of the board and the luck of all later turns, so their results compare on equal terms.
#[derive(Clone, Copy)]
pub struct Trial {
    /// Its place among the search's trials, from 0.
    pub number: u64,
    /// The playouts that it has had.
    pub played: usize,
}

impl Trial {
    /// Later trials are longer and better played, so they count for more.
    pub fn weight(self) -> f32 {
        (self.number + 1) as f32
    }

    fn randomness(self, task: &Task, ply: usize) -> Randomness {
        let shared = Randomness::new(task.seeded(self.number)).at(ply);
        if ply == 0 { shared.at(self.played) } else { shared }
    }
}

/// White's lead by a playout.
#[derive(Clone, Copy)]
pub struct Outcome {
    /// The network's values after each turn, blended as in TD(λ). A lead by itself has no rival
    /// whose luck would cancel its own, so it needs this steady measure.
    pub blend: f32,
    /// Between that and the last value, which has seen furthest. Turns are compared by this.
    pub result: f32,
}

/// A turn, and White's lead by some prediction after it.
#[derive(Clone, Default)]
struct Ply {
    turn: Turn,
    lead: f32,
}

/// A thread's means of making playouts.
pub struct Playout<'a> {
    task: &'a Task<'a>,
    evaluator: Evaluator<'a>,
    board: Board,
    prediction: Prediction,
    /// The playout under way, with the lead after each turn.
    plies: Vec<Ply>,
    /// The first turns of the trial under way, with the results of their playouts.
    openings: Vec<Ply>,
}

impl<'a> Playout<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        let (prediction, plies, openings) = Default::default();
        Self {
            task,
            evaluator: task.evaluator(),
            board: task.root.clone(),
            prediction,
            plies,
            openings,
        }
    }

    /// Makes a trial's next playout, from a given first turn or from one of its own choice. One that
    /// has to stop midway teaches nothing.
    pub fn run(
        &mut self,
        trial: Trial,
        first: Option<&[Spot]>,
        must_stop: &mut dyn FnMut() -> bool,
    ) -> Option<Outcome> {
        self.board.clone_from(&self.task.root);
        self.prediction.clone_from(&self.task.prediction);
        let (mut length, horizon) = (0, self.task.settings.turns_in_trial(trial.number));
        while length < horizon && !self.board.vacant().is_empty() {
            if must_stop() {
                return None;
            }
            self.play(trial, length, first);
            length += 1;
        }
        let lambda = horizon as f32 / (horizon as f32 + self.task.settings.fading);
        let outcome = self.look_back(length, lambda);
        if first.is_none() {
            self.learn_opening(trial, outcome.result);
        }
        Some(outcome)
    }

    /// Each cell's ownership where the latest playout ended.
    pub fn ownership(&self) -> impl Iterator<Item = f32> {
        self.prediction.worths(&self.board).map(|worth| worth.ownership)
    }

    fn play(&mut self, trial: Trial, ply: usize, first: Option<&[Spot]>) {
        let Self { task, evaluator, board, prediction, plies, .. } = self;
        plies.resize_with(plies.len().max(ply + 1), Ply::default);
        let Ply { turn, lead } = &mut plies[ply];
        let warmth = task.settings.warmth_in_trial(trial.number);
        let logit = |action| task.gains.cooled_logit(prediction, ply, action, warmth);
        let randomness = Some(trial.randomness(task, ply));
        match (ply, first) {
            (0, Some(stones)) => turn.set(stones),
            (0, None) => turn.build(board, &task.pending, logit, randomness),
            _ => turn.build(board, &[], logit, randomness),
        }
        board.play(turn.stones());
        evaluator.evaluate(board, task.symmetry(trial.number), prediction);
        // Even a playout that needs no evaluation must use the budget up.
        task.spend(cost(board).max(1));
        *lead = prediction.lead(board);
    }

    /// Blends the leads from the last turn back to the first. On the way, each reply is measured
    /// against the prediction before it, since it has no trial to cancel its luck.
    fn look_back(&self, length: usize, lambda: f32) -> Outcome {
        let last = self.plies[length - 1].lead;
        let result = |blend: f32| blend + self.task.settings.foresight * (last - blend);
        let mut blend = last;
        for ply in (1..length).rev() {
            let par = self.plies[ply - 1].lead;
            learn(self.task, ply, &self.plies[ply].turn, result(blend) - par);
            blend = par + lambda * (blend - par);
        }
        Outcome { blend, result: result(blend) }
    }

    /// A first turn is measured against the others of its trial, once that is complete.
    fn learn_opening(&mut self, trial: Trial, lead: f32) {
        let Self { task, plies, openings, .. } = self;
        openings.truncate(trial.played);
        openings.push(Ply { turn: plies[0].turn.clone(), lead });
        if openings.len() == task.settings.playouts_in_trial() {
            let total: f32 = openings.iter().map(|opening| opening.lead).sum();
            for Ply { turn, lead } in &*openings {
                let par = (total - lead) / (openings.len() - 1) as f32;
                learn(task, 0, turn, lead - par);
            }
        }
    }
}

/// Visits the decisions of a turn that has brought White so many points beyond par.
fn learn(task: &Task, ply: usize, turn: &Turn, surprise: f32) {
    let credit = sign(task.root.mover()) * [1.0, -1.0][ply % 2] * surprise;
    turn.decisions().for_each(|offers| task.gains.visit(ply, offers, credit));
}
