//! What the network is asked to get right. `learner/losses.py` asks the same.

use super::matrix::Matrix;
use crate::grow_training::arena::{Numbers, View};

/// The head's outputs for `penalties` are this much too large.
const PENALTY_SCALE: f32 = 8.0;
/// The head's first output that votes for a kind of turn.
const VOTES: usize = 4;

/// The slopes of the loss along a board's outputs, and the squared error of its value.
///
/// The value is judged by cell, by region and in all. A search compares sums over many cells, in
/// which small errors of one sign add up.
pub fn slopes(view: &View, outputs: &Matrix, board: Numbers, cells: &[Numbers]) -> (Matrix, f32) {
    let (mut slopes, mut errors) = (Matrix::zeros(outputs.height(), outputs.width), vec![0.0]);
    let (penalty, share) = (board[3] / PENALTY_SCALE, 1.0 / cells.len() as f32);
    let kinds = [0, 1, 2].map(|kind| {
        let votes: f32 = (1..outputs.height()).map(|row| outputs[row][VOTES + kind]).sum();
        share * (drift(share * votes) - board[kind])
    });
    for (label, row) in cells.iter().zip(1..) {
        let (output, slopes) = (&outputs[row], &mut slopes[row]);
        let ownership = output[2] - label[2];
        let penalties = penalty * (output[3] - PENALTY_SCALE * label[3]);
        let [growth, placement] = [0, 1].map(|it| drift(output[it]) - label[it]);
        slopes[..VOTES].copy_from_slice(&[growth, placement, ownership, 0.1 * penalty * penalties]);
        slopes[VOTES..][..3].copy_from_slice(&kinds);
        errors.push(ownership + penalties);
    }
    let in_all: f32 = errors.iter().sum();
    // Blurring is symmetric, so the slope of a twice blurred square is blurred four times.
    let by_region = (0..4).fold(errors, |errors, _| blur(view, &errors));
    for (row, by_region) in by_region.into_iter().enumerate().skip(1) {
        slopes[row][2] += by_region + 0.2 * in_all;
        slopes[row][3] += (by_region + 0.2 * in_all) * penalty;
    }
    (slopes, in_all * in_all)
}

/// Keeps the logits of options that are never taken from drifting away.
fn drift(logit: f32) -> f32 {
    const FREE_LOGIT: f32 = 12.0;
    1e-4 * logit + 2e-3 * (logit - logit.clamp(-FREE_LOGIT, FREE_LOGIT))
}

/// Row 0 stays zero, for the stones and for the directions that a square lacks.
fn blur(view: &View, errors: &[f32]) -> Vec<f32> {
    let share = if view.is_hex { 1.0 / 7.0 } else { 1.0 / 5.0 };
    let cells = view.sites.iter().zip(&errors[1..]).map(|(site, own)| {
        share * site.neighbours.iter().fold(*own, |sum, &row| sum + errors[usize::from(row)])
    });
    std::iter::once(0.0).chain(cells).collect()
}
