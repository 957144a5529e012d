//! Moving the weights along their gradient, each at its own pace (RMSProp).

use crate::grow::playout::{PATTERN_TABLES, WEIGHTS, canonical_pattern};
use crate::grow::weights::{DOUBLING, MAX_WEIGHT, Weights};

/// How much of a weight's mean squared gradient one step replaces.
const FORGETTING: f32 = 0.01;
/// Added to the gradient's size, in points, so that a rare feature does not leap at every sighting.
const DAMPING: f32 = 4.0;
/// The pull towards 0, in points of gradient for each doubling.
const DECAY: f32 = 0.01;

pub struct Optimizer {
    pub weights: Weights,
    pub gradient: Box<[f32; WEIGHTS]>,
    /// The weights before rounding, in doublings.
    exact: Vec<f32>,
    mean_squares: Vec<f32>,
    steps: u32,
    /// Each pattern that is a rotation or reflection of an earlier one, with that one.
    twins: Vec<(u32, u32)>,
}

impl Optimizer {
    pub fn new(hex: bool, weights: Weights) -> Self {
        let patterns = (0..=u16::MAX).map(|pattern| (pattern, canonical_pattern(hex, pattern)));
        let twins = patterns.filter(|(twin, first)| twin != first).flat_map(|(twin, first)| {
            PATTERN_TABLES.map(|table| (table + u32::from(twin), table + u32::from(first)))
        });
        Self {
            exact: weights.0.iter().map(|&weight| f32::from(weight) / DOUBLING as f32).collect(),
            weights,
            gradient: vec![0.0; WEIGHTS].try_into().expect("the length is right"),
            mean_squares: vec![0.0; WEIGHTS],
            steps: 0,
            twins: twins.collect(),
        }
    }

    pub fn step(&mut self, rate: f32) {
        for &(twin, first) in &self.twins {
            self.gradient[first as usize] += std::mem::take(&mut self.gradient[twin as usize]);
        }
        self.steps += 1;
        let forgetting = FORGETTING.max(1.0 / self.steps as f32);
        let limit = f32::from(MAX_WEIGHT) / DOUBLING as f32;
        for (index, slope) in
            self.gradient.iter_mut().enumerate().filter(|(_, slope)| **slope != 0.0)
        {
            let (exact, mean_square) = (&mut self.exact[index], &mut self.mean_squares[index]);
            let slope = std::mem::take(slope) - DECAY * *exact;
            *mean_square += forgetting * (slope * slope - *mean_square);
            *exact = (*exact + rate * slope / (mean_square.sqrt() + DAMPING)).clamp(-limit, limit);
            self.weights.0[index] = (*exact * DOUBLING as f32) as i16;
        }
        for &(twin, first) in &self.twins {
            self.weights.0[twin as usize] = self.weights.0[first as usize];
        }
    }
}
