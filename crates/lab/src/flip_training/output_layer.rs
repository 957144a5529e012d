//! One of the network's outputs in floating point: a weighted sum of the units, for each phase.

use bytemuck::Zeroable;
use sixfold_search::flip::training::{HIDDEN, OUTPUT_ONE, Output, PHASES, Score};

use super::adam::Adam;
use super::value::{Units, add_scaled};

#[derive(Clone)]
pub struct OutputLayer {
    pub weights: Adam,
    pub biases: Adam,
}

impl OutputLayer {
    /// Every phase starts with the same weights.
    pub fn new(weights: Units) -> Self {
        const DECAY: f32 = 0.01;
        const LARGEST_WEIGHT: f32 = 127.0 / OUTPUT_ONE as f32;
        Self {
            weights: Adam::new(weights.repeat(PHASES), DECAY, LARGEST_WEIGHT),
            biases: Adam::new(vec![0.0; PHASES], 0.0, 20.0),
        }
    }

    #[inline(always)]
    fn weights(&self, phase: usize) -> &Units {
        &self.weights.values.as_chunks().0[phase]
    }

    #[inline(always)]
    pub fn forward(&self, units: &Units, phase: usize) -> f32 {
        /// Floating-point sums vectorise only if they are written side by side.
        const SUMS: usize = 16;
        let (weights, mut sums) = (self.weights(phase), [0.0; SUMS]);
        for first in (0..HIDDEN).step_by(SUMS) {
            for sum in 0..SUMS {
                sums[sum] += units[first + sum] * weights[first + sum];
            }
        }
        sums.iter().sum::<f32>() + self.biases.values[phase]
    }

    /// Takes the gradient at the output, and adds that at the units to `slopes`.
    #[inline(always)]
    pub fn backward(&mut self, units: &Units, phase: usize, error: f32, slopes: &mut Units) {
        self.biases.gradients()[phase] += error;
        add_scaled(&mut self.weights.gradients().as_chunks_mut().0[phase], error, units);
        add_scaled(slopes, error, self.weights(phase));
    }

    #[inline(always)]
    pub fn step(&mut self, number: i32, rate: f32) {
        self.weights.step(number, rate);
        self.biases.step(number, rate);
    }

    pub fn adopt(&mut self, output: &Output) {
        let weights = output.weights.iter().flat_map(|layer| layer.0);
        self.weights.values = weights.map(|it| f32::from(it) / f32::from(OUTPUT_ONE)).collect();
        let biases = output.biases.iter();
        self.biases.values = biases.map(|&it| f32::from(it) / Score::UNIT as f32).collect();
    }

    pub fn quantise(&self) -> Output {
        let round = |value: f32, one: f32| (value * one).round() as i16;
        let mut output = Output::zeroed();
        for phase in 0..PHASES {
            output.weights[phase].0 = self.weights(phase).map(|it| round(it, OUTPUT_ONE.into()));
            output.biases[phase] = round(self.biases.values[phase], Score::UNIT as f32);
        }
        output
    }
}
