//! Labels from a search of one turn. On a processor the engine judges a board some twenty times as
//! fast as the learner learns from it, so it pays to try many turns in each position.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::grow_next::{
    Action, Board, Evaluator, Forecast, Luck, Network, Symmetry, Turn, sign,
};

use super::Teaching;
use crate::files::read;

/// What these slopes count for, beside 1 for a played turn's where there is no search. They are far
/// less noisy, and would otherwise be drowned by the value's.
const EMPHASIS: f32 = 2.5;

pub struct Lookahead {
    /// The learner's file, which it replaces as it goes.
    path: PathBuf,
    hex: bool,
    network: Network,
    turns: Vec<Turn>,
    random: Rng,
}

impl Lookahead {
    pub fn new(path: PathBuf, hex: bool, turns: usize, random: Rng) -> Result<Self> {
        let network = Network::read(hex, &read(&path)?)?;
        Ok(Self { path, hex, network, turns: vec![Turn::default(); turns], random })
    }

    pub fn reload(&mut self) -> Result<()> {
        self.network = Network::read(self.hex, &read(&self.path)?)?;
        Ok(())
    }

    /// Tries turns by a forecast's policy, and credits each with how it compares with the others.
    pub fn slopes(
        &mut self,
        board: &Board,
        policy: &Forecast,
        teaching: Teaching,
    ) -> Vec<(Action, f32)> {
        let (mut results, mut slopes) = (self.try_turns(board, policy), Vec::new());
        let count = results.len() as f32;
        for cell in 0..board.spots().len() {
            let total: f32 = results.iter().map(|points| points[cell]).sum();
            results
                .iter_mut()
                .for_each(|points| points[cell] -= (total - points[cell]) / (count - 1.0));
        }
        for (turn, surprises) in self.turns.iter().zip(&results) {
            teaching.slopes(board, turn.decisions(), surprises, |action, slope| {
                slopes.push((action, slope * EMPHASIS / count))
            });
        }
        slopes
    }

    /// For each turn, what each cell is then worth to the mover. All are seen under one symmetry.
    fn try_turns(&mut self, board: &Board, policy: &Forecast) -> Vec<Vec<f32>> {
        let (mut evaluator, mut forecast) =
            (Evaluator::new(CpuPath::detect(), &self.network), Forecast::default());
        let (symmetry, sign) = (Symmetry::nth(self.random.u64(..)), sign(board.mover()));
        let result = |turn: &mut Turn| {
            turn.build(
                board,
                &[],
                |action| policy.logit(action),
                Some(Luck::new(self.random.u64(..))),
            );
            let mut after = board.clone();
            after.play(turn.stones());
            evaluator.evaluate(&after, symmetry, &mut forecast);
            forecast.worths(&after).map(|worth| sign * worth.points(board.penalty())).collect()
        };
        self.turns.iter_mut().map(result).collect()
    }
}
