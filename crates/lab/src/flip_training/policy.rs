//! Fitting the move ordering to the search's choices: a softmax over the legal moves, by AdaGrad.

use arrayvec::ArrayVec;
use sixfold_rules::flip::{Action, Geometry};
use sixfold_search::flip::training::{Outlook, POLICY_ONE, untrained_policy};

use super::sample::Sample;

const RATE: f32 = 0.15;

pub struct Policy {
    weights: Vec<f32>,
    squares: Vec<f32>,
}

impl Policy {
    /// Terms that the games never show keep their hand-written weights.
    pub fn untrained() -> Self {
        let weights: Vec<f32> = untrained_policy()
            .iter()
            .map(|&weight| f32::from(weight) / POLICY_ONE as f32)
            .collect();
        Self { squares: vec![1.0; weights.len()], weights }
    }

    /// Learns from a sample, and says whether its best move already came first.
    pub fn learn<G: Geometry>(&mut self, sample: &Sample) -> bool {
        let board = sample.board::<G>();
        let outlook = Outlook::of(&board);
        let odds =
            |terms: &[usize]| terms.iter().map(|&term| self.weights[term]).sum::<f32>().exp();
        let moves = board.actions().into_iter().filter(|&action| action != Action::PASS);
        let moves: Vec<_> = moves
            .map(|action| (action, terms(&outlook, action)))
            .map(|(action, terms)| (action, odds(&terms), terms))
            .collect();
        let total: f32 = moves.iter().map(|(_, odds, _)| odds).sum();
        for (action, odds, terms) in &moves {
            let gradient = odds / total - f32::from(*action == sample.best());
            for &term in terms {
                self.squares[term] += gradient * gradient;
                self.weights[term] -= RATE * gradient / self.squares[term].sqrt();
            }
        }
        moves
            .iter()
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .is_none_or(|(first, ..)| *first == sample.best())
    }

    pub fn quantise(&self, weights: &mut [i16]) {
        for (rounded, weight) in weights.iter_mut().zip(&self.weights) {
            *rounded = (weight * POLICY_ONE as f32).round() as i16;
        }
    }
}

fn terms<G: Geometry>(outlook: &Outlook<G>, action: Action) -> ArrayVec<usize, 6> {
    let arrival = outlook.arrival(action.to());
    let mut terms: ArrayVec<_, 6> =
        arrival.iter().map(|term| term + usize::from(action.is_jump())).collect();
    if action.is_jump() {
        terms.extend(outlook.departure(action.from()));
        terms.push(outlook.overlap(action.from(), action.to()));
    }
    terms
}
