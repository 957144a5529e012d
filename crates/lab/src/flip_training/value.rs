//! The network in floating point, with its gradients.
//!
//! The forward pass sums the hidden layer as the engine does, so that the weights learn to make up
//! for its rounding and saturation. The backward pass overlooks both.

use std::array;

use bytemuck::Zeroable;
use fastrand::Rng;
use sixfold_rules::Shape;
use sixfold_rules::cpu::Portable;
use sixfold_rules::flip::{Board, Geometry};
use sixfold_search::flip::training::{
    HIDDEN, HIDDEN_ONE, Inputs, Kernel, Layer, Row, Score, USUAL_DOUBT, WINDOW_STATES, Weights,
    hidden_layer, input_count, phase, wide_weights, window_count,
};

use super::adam::Adam;
use super::output_layer::OutputLayer;
use super::sample::Sample;
use super::sigmoid;

/// A number for each hidden unit.
pub type Units = [f32; HIDDEN];

const LARGEST_INPUT: f32 = i8::MAX as f32 / HIDDEN_ONE as f32;
/// The doubt's share of the loss. It is small, so that the hidden units serve the value first.
const DOUBT_WEIGHT: f32 = 0.01;

#[derive(Clone)]
pub struct Model {
    inputs: Adam,
    value: OutputLayer,
    doubt: OutputLayer,
    rounded: Vec<Row>,
    /// Whether each input has a gradient in this batch. Most have none, and a step skips them.
    is_touched: Vec<bool>,
}

/// What the backward pass needs from the forward pass.
struct Activation<G> {
    inputs: Inputs<G>,
    clipped: Units,
    squared: Units,
    phase: usize,
}

impl Model {
    pub fn random(shape: Shape, random: &mut Rng) -> Self {
        const DECAY: f32 = 0.1;
        let mut inputs = random_windows(shape, random).into_flattened();
        inputs.resize(input_count(shape) * HIDDEN, 0.0);
        let mut model = Self {
            inputs: Adam::new(inputs, DECAY, LARGEST_INPUT),
            value: OutputLayer::new(array::from_fn(|_| 0.6 * (random.f32() - 0.5))),
            doubt: OutputLayer::new([0.0; HIDDEN]),
            rounded: vec![Row::zeroed(); input_count(shape)],
            is_touched: vec![false; input_count(shape)],
        };
        model.round_all();
        model
    }

    fn groups(&mut self) -> [&mut Adam; 5] {
        let Self { inputs, value, doubt, .. } = self;
        [inputs, &mut value.weights, &mut value.biases, &mut doubt.weights, &mut doubt.biases]
    }

    /// Every parameter, as [`restore`](Self::restore) takes them.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        self.groups()
            .iter()
            .flat_map(|group| &group.values)
            .flat_map(|value| value.to_le_bytes())
            .collect()
    }

    pub fn restore(&mut self, checkpoint: &[u8]) -> anyhow::Result<()> {
        anyhow::ensure!(
            checkpoint.len() == self.checkpoint().len(),
            "it is not a checkpoint of this network. Without it, training goes on from the weights"
        );
        let values = self.groups().into_iter().flat_map(|group| &mut group.values);
        values
            .zip(checkpoint.as_chunks().0)
            .for_each(|(value, bytes)| *value = f32::from_le_bytes(*bytes));
        self.round_all();
        Ok(())
    }

    /// Gives every model the mean of their parameters. Each keeps its own moments.
    pub fn average(models: &mut [Self]) {
        let share = 1.0 / models.len() as f32;
        let [first, others @ ..] = models else { return };
        if others.is_empty() {
            return;
        }
        for (index, mean) in first.groups().into_iter().enumerate() {
            for other in &mut *others {
                let values = &other.groups()[index].values;
                mean.values.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
            }
            mean.values.iter_mut().for_each(|sum| *sum *= share);
            others
                .iter_mut()
                .for_each(|other| other.groups()[index].values.clone_from(&mean.values));
        }
        first.round_all();
        others.iter_mut().for_each(|other| other.rounded.clone_from(&first.rounded));
    }

    #[inline(always)]
    fn forward<G: Geometry>(&self, cpu: impl Kernel, board: &Board<G>) -> Activation<G> {
        let inputs = Inputs::of(cpu, board);
        let Layer(sums) = bytemuck::must_cast(hidden_layer(cpu, &self.rounded, &inputs));
        let (mut clipped, mut squared) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        for unit in 0..HIDDEN {
            clipped[unit] = f32::from(sums[unit].clamp(0, HIDDEN_ONE)) / f32::from(HIDDEN_ONE);
            squared[unit] = clipped[unit] * clipped[unit];
        }
        Activation { inputs, clipped, squared, phase: phase(board) }
    }

    /// The mover's expected share of the game.
    pub fn value<G: Geometry>(&self, board: &Board<G>) -> f32 {
        let Activation { squared, phase, .. } = self.forward(Portable, board);
        sigmoid(self.value.forward(&squared, phase))
    }

    /// Adds one sample's gradient to the batch: of the value's cross-entropy, and of the likelihood
    /// of the search's score under a Laplace distribution as wide as the doubt.
    #[inline(always)]
    pub fn learn<G: Geometry>(&mut self, cpu: impl Kernel, sample: &Sample) {
        let Activation { inputs, clipped, squared, phase } =
            self.forward(cpu, &sample.board::<G>());
        let odds = self.value.forward(&squared, phase);
        let doubt = USUAL_DOUBT as f32 * self.doubt.forward(&squared, phase).exp2();
        let surprise = (miss(odds, sample.score) / doubt).min(8.0);
        let mut slopes = [0.0; HIDDEN];
        self.value.backward(&squared, phase, sigmoid(odds) - sample.target(), &mut slopes);
        self.doubt.backward(&squared, phase, DOUBT_WEIGHT * (1.0 - surprise), &mut slopes);
        for unit in 0..HIDDEN {
            slopes[unit] *= if clipped[unit] < 1.0 { 2.0 * clipped[unit] } else { 0.0 };
        }
        let gradients = self.inputs.gradients().as_chunks_mut().0;
        for input in inputs.iter() {
            add_scaled(&mut gradients[input], 1.0, &slopes);
            self.is_touched[input] = true;
        }
    }

    /// Ends a batch.
    #[inline(always)]
    pub fn step(&mut self, number: i32, rate: f32) {
        let unbias = Adam::unbias(number);
        for input in 0..self.rounded.len() {
            if std::mem::take(&mut self.is_touched[input]) {
                self.inputs.step_part(input * HIDDEN..(input + 1) * HIDDEN, unbias, rate);
                self.round(input);
            }
        }
        self.value.step(number, 2.0 * rate);
        self.doubt.step(number, 2.0 * rate);
    }

    #[inline(always)]
    fn round(&mut self, input: usize) {
        /// Adding this leaves a small number, rounded, in the lowest bits. Unlike a cast, it vectorises.
        const SHIFT: f32 = (3 << 22) as f32;
        let values: &Units = &self.inputs.values.as_chunks().0[input];
        for (rounded, value) in self.rounded[input].0.iter_mut().zip(values) {
            *rounded = (value * f32::from(HIDDEN_ONE) + SHIFT).to_bits() as i8;
        }
    }

    fn round_all(&mut self) {
        (0..self.rounded.len()).for_each(|input| self.round(input));
    }

    /// The inverse of [`quantise`](Self::quantise), as far as rounding allows. The units that
    /// version 1 lacks keep their random inputs, and have no say yet.
    pub fn adopt(&mut self, weights: &Weights) {
        let (head, rows) = weights.parts();
        for (values, row) in self.inputs.values.chunks_exact_mut(HIDDEN).zip(rows) {
            let narrow = row.0.map(i16::from);
            let weights = if head.has_wide_rows == 0 { &narrow[..] } else { wide_weights(row) };
            for (value, &weight) in values.iter_mut().zip(weights) {
                let exact = f32::from(weight) / f32::from(HIDDEN_ONE);
                *value = exact.clamp(-LARGEST_INPUT, LARGEST_INPUT);
            }
        }
        self.value.adopt(&head.value);
        self.doubt.adopt(&head.doubt);
        self.round_all();
    }

    /// The network in the engine's integers.
    pub fn quantise(&self, shape: Shape) -> Weights {
        let mut weights = Weights::zeroed(shape);
        let (head, rows) = weights.parts_mut();
        rows.copy_from_slice(&self.rounded);
        (head.value, head.doubt) = (self.value.quantise(), self.doubt.quantise());
        weights
    }
}

/// A window's row starts as a sum over its four cells, so that like windows start alike.
fn random_windows(shape: Shape, random: &mut Rng) -> Vec<Units> {
    let windows = window_count(shape);
    // Units start in the middle of their range, where they have a gradient.
    let mut noise = || 0.1 / windows as f32 + 0.04 * (random.f32() - 0.5);
    let mut rows = Vec::new();
    for _ in 0..windows {
        let parts: [Units; 16] = array::from_fn(|_| array::from_fn(|_| noise()));
        rows.extend((0..WINDOW_STATES).map(|state| -> Units {
            let part = |cell: usize| &parts[4 * cell + (state >> (2 * cell) & 3)];
            array::from_fn(|unit| (0..4).map(|cell| part(cell)[unit]).sum())
        }));
    }
    rows
}

/// How far the search's score is from the network's log-odds, in score units.
#[inline(always)]
fn miss(odds: f32, score: i16) -> f32 {
    /// A game is as good as decided here, and its end is no further off than that.
    const DECIDED: f32 = 1100.0;
    let estimate = (odds * Score::UNIT as f32).clamp(-DECIDED, DECIDED);
    (estimate - f32::from(score).clamp(-DECIDED, DECIDED)).abs()
}

#[inline(always)]
pub fn add_scaled(sum: &mut Units, factor: f32, row: &Units) {
    for unit in 0..HIDDEN {
        sum[unit] += factor * row[unit];
    }
}
