//! Labels from a small search. On a processor the engine judges a board some ten times as fast
//! as the learner learns from it, so it pays to make several playouts from each position.

use fastrand::Rng;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::grow::{
    Action, Board, Evaluator, Network, Prediction, Randomness, Symmetry, Turn, Worth, sign,
};

use super::PolicyGradient;
use super::credit::surprises;

/// What these slopes count for, beside 1 for a played turn's where there is no search. They are far
/// less noisy, and would otherwise be drowned by the value's.
const EMPHASIS: f32 = 2.0;
/// The turns of a playout. The policy already knows most of what the value sees after one.
const HORIZON: u64 = 4;
/// The playouts that share their luck, as in the engine's search.
const TRIAL_SIZE: usize = 4;

/// What the playouts from one position have shown.
#[derive(Default)]
pub struct PlayoutResults {
    pub slopes: Vec<(Action, f32)>,
    /// For each cell, its mean worth where they ended.
    pub worths: Vec<Worth>,
}

pub struct Lookahead<'a> {
    evaluator: Evaluator<'a>,
    trials: usize,
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network, trials: usize) -> Option<Self> {
        (trials > 0).then(|| Self { evaluator: Evaluator::new(CpuPath::detect(), network), trials })
    }

    /// Tries turns by a prediction's policy, and credits each with how it compares with the others.
    pub fn search(
        &mut self,
        board: &Board,
        policy: &Prediction,
        policy_gradient: PolicyGradient,
        random: &mut Rng,
    ) -> PlayoutResults {
        let (mut slopes, mut worths) = (Vec::new(), vec![Worth::default(); board.spots().len()]);
        let share = 1.0 / (self.trials * TRIAL_SIZE) as f32;
        for _ in 0..self.trials {
            let (seed, mut turns) = (random.u64(..), vec![Turn::default(); TRIAL_SIZE]);
            let mut results = Vec::new();
            for turn in &mut turns {
                let randomness = Randomness::new(random.u64(..));
                turn.build(board, &[], |action| policy.logit(action), Some(randomness));
                let end = play_out(&mut self.evaluator, board, turn, seed);
                worths.iter_mut().zip(&end).for_each(|(mean, &it)| *mean = mean.plus(it, share));
                let points = |it: &Worth| sign(board.mover()) * it.points(board.penalty());
                results.push(end.iter().map(points).collect());
            }
            for (turn, surprises) in turns.iter().zip(surprises(&results)) {
                policy_gradient.slopes(board, turn.decisions(), &surprises, |action, slope| {
                    slopes.push((action, slope * EMPHASIS * share))
                });
            }
        }
        PlayoutResults { slopes, worths }
    }
}

/// What each cell is worth a few turns after the first. The seed decides their luck and symmetries.
fn play_out(evaluator: &mut Evaluator, root: &Board, first: &Turn, seed: u64) -> Vec<Worth> {
    let (mut board, mut prediction, mut turn) =
        (root.clone(), Prediction::default(), first.clone());
    for ply in 1..=HORIZON {
        board.play(turn.stones());
        evaluator.evaluate(&board, Symmetry::nth(seed ^ ply), &mut prediction);
        if ply == HORIZON || board.vacant().is_empty() {
            break;
        }
        turn.build(
            &board,
            &[],
            |action| prediction.logit(action),
            Some(Randomness::new(seed ^ ply)),
        );
    }
    prediction.worths(&board).collect()
}
