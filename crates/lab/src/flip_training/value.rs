//! The value network in floating point, with its gradients.
//!
//! A window's row is trained as the sum of a part of its own and a part for each of its four cells.
//! The cells' parts are seen far more often, so a rare window, such as one with holes, starts from
//! a sound guess. The parts are added up before the engine sees them.

use arrayvec::ArrayVec;
use fastrand::Rng;
use sixfold_rules::Shape;
use sixfold_rules::flip::{Board, Geometry};
use sixfold_search::flip::training::{
    HIDDEN, HIDDEN_ONE, MOST_ACTIVE, OUTPUT_ONE, PHASES, Row, Score, WINDOW_STATES, Weights,
    for_each_input, input_count, phase, window_count,
};

use super::adam::Adam;
use super::sigmoid;

type Units = [f32; HIDDEN];

/// Four cells in four states.
const PARTS_PER_WINDOW: usize = 16;

#[derive(Clone)]
pub struct Model {
    own: Adam,
    cells: Adam,
    outputs: Adam,
    biases: Adam,
    /// Each input's parts, added up.
    inputs: Vec<Units>,
    windows: usize,
}

/// What the backward pass needs from the forward pass.
struct Activation {
    inputs: ArrayVec<u16, MOST_ACTIVE>,
    hidden: Units,
    phase: usize,
    value: f32,
}

impl Model {
    pub fn random(shape: Shape, random: &mut Rng) -> Self {
        const OWN_DECAY: f32 = 0.15;
        const DECAY: f32 = 0.01;
        const LARGEST_OUTPUT: f32 = 127.0 / OUTPUT_ONE as f32;
        let windows = window_count(shape);
        let mut noise = |count: usize, middle: f32, width: f32| {
            (0..count).map(|_| middle + width * (random.f32() - 0.5)).collect::<Vec<_>>()
        };
        // Units start in the middle of their range, where they have a gradient.
        let cells = noise(windows * PARTS_PER_WINDOW * HIDDEN, 0.1 / windows as f32, 0.05);
        let outputs = noise(HIDDEN, 0.0, 0.6).repeat(PHASES);
        let mut model = Self {
            own: Adam::new(vec![0.0; input_count(shape) * HIDDEN], OWN_DECAY, 2.0),
            cells: Adam::new(cells, DECAY, 1.0),
            outputs: Adam::new(outputs, DECAY, LARGEST_OUTPUT),
            biases: Adam::new(vec![0.0; PHASES], 0.0, 20.0),
            inputs: vec![[0.0; HIDDEN]; input_count(shape)],
            windows,
        };
        model.add_up_parts();
        model
    }

    fn groups(&mut self) -> [&mut Adam; 4] {
        [&mut self.own, &mut self.cells, &mut self.outputs, &mut self.biases]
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
            "it is not a checkpoint of this network"
        );
        let values = self.groups().into_iter().flat_map(|group| &mut group.values);
        values
            .zip(checkpoint.as_chunks().0)
            .for_each(|(value, bytes)| *value = f32::from_le_bytes(*bytes));
        self.add_up_parts();
        Ok(())
    }

    /// Gives every model the mean of their parameters. Each keeps its own moments.
    pub fn average(models: &mut [Self]) {
        let share = 1.0 / models.len() as f32;
        let [first, others @ ..] = models else { return };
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
        first.add_up_parts();
        others.iter_mut().for_each(|other| other.inputs.clone_from(&first.inputs));
    }

    #[inline(always)]
    fn forward<G: Geometry>(&self, board: &Board<G>) -> Activation {
        let mut inputs = ArrayVec::new();
        for_each_input(board, |input| inputs.push(input as u16));
        let mut hidden = [0.0; HIDDEN];
        for &input in &inputs {
            add(&mut hidden, &self.inputs[usize::from(input)]);
        }
        hidden = hidden.map(|unit| unit.clamp(0.0, 1.0));
        let phase = phase(board);
        let weights = &rows(&self.outputs.values)[phase];
        let sum: f32 = hidden.iter().zip(weights).map(|(unit, weight)| unit * unit * weight).sum();
        Activation { inputs, hidden, phase, value: sigmoid(sum + self.biases.values[phase]) }
    }

    /// The mover's expected share of the game.
    pub fn value<G: Geometry>(&self, board: &Board<G>) -> f32 {
        self.forward(board).value
    }

    /// Adds one sample's cross-entropy gradient to the batch.
    #[inline(always)]
    pub fn learn<G: Geometry>(&mut self, board: &Board<G>, target: f32) {
        let Activation { inputs, hidden, phase, value } = self.forward(board);
        let error = value - target;
        self.biases.gradients[phase] += error;
        add(
            &mut rows_mut(&mut self.outputs.gradients)[phase],
            &hidden.map(|unit| error * unit * unit),
        );
        let weights = &rows(&self.outputs.values)[phase];
        let mut slopes = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            slopes[unit] =
                if hidden[unit] < 1.0 { 2.0 * error * hidden[unit] * weights[unit] } else { 0.0 };
        }
        let gradients = rows_mut(&mut self.own.gradients);
        for &input in &inputs {
            add(&mut gradients[usize::from(input)], &slopes);
        }
    }

    /// Ends a batch.
    #[inline(always)]
    pub fn step(&mut self, number: i32, rate: f32) {
        let (own, cells) = (rows(&self.own.gradients), rows_mut(&mut self.cells.gradients));
        for (input, gradient) in own[..self.windows * WINDOW_STATES].iter().enumerate() {
            for part in cell_parts(input) {
                add(&mut cells[part], gradient);
            }
        }
        // Every sample moves all of the cells' parts together, so they take smaller steps.
        for (group, pace) in self.groups().into_iter().zip([1.0, 0.25, 2.0, 2.0]) {
            group.step(number, pace * rate);
        }
        self.add_up_parts();
    }

    #[inline(always)]
    fn add_up_parts(&mut self) {
        self.inputs.copy_from_slice(rows(&self.own.values));
        for (input, row) in self.inputs[..self.windows * WINDOW_STATES].iter_mut().enumerate() {
            for part in cell_parts(input) {
                add(row, &rows(&self.cells.values)[part]);
            }
        }
    }

    /// The inverse of [`quantise`](Self::quantise), as far as rounding allows.
    pub fn adopt(&mut self, weights: &Weights) {
        let exact = |row: &Row, one: i16| row.0.map(|weight| f32::from(weight) / f32::from(one));
        let (head, inputs) = weights.parts();
        self.own.values = inputs.iter().flat_map(|row| exact(row, HIDDEN_ONE)).collect();
        self.outputs.values = head.outputs.iter().flat_map(|row| exact(row, OUTPUT_ONE)).collect();
        self.biases.values = exact(&head.biases, Score::UNIT as i16)[..PHASES].to_vec();
        self.split_off_cell_parts();
        self.add_up_parts();
    }

    /// Moves what each cell's state adds on average out of the windows' own parts, which decay faster.
    fn split_off_cell_parts(&mut self) {
        const SHARE: f32 = 4.0 / WINDOW_STATES as f32;
        self.cells.values.fill(0.0);
        let own = &mut rows_mut(&mut self.own.values)[..self.windows * WINDOW_STATES];
        let cells = rows_mut(&mut self.cells.values);
        for cell in 0..4 {
            for (input, row) in own.iter().enumerate() {
                add(&mut cells[cell_parts(input)[cell]], &row.map(|value| SHARE * value));
            }
            for (input, row) in own.iter_mut().enumerate() {
                add(row, &cells[cell_parts(input)[cell]].map(|value| -value));
            }
        }
    }

    /// Rounds the network into the engine's integers.
    pub fn quantise(&self, weights: &mut Weights) {
        let round =
            |row: &Units, one: i16| Row(row.map(|value| (value * f32::from(one)).round() as i16));
        let (head, inputs) = weights.parts_mut();
        inputs
            .iter_mut()
            .zip(&self.inputs)
            .for_each(|(row, values)| *row = round(values, HIDDEN_ONE));
        for phase in 0..PHASES {
            head.outputs[phase] = round(&rows(&self.outputs.values)[phase], OUTPUT_ONE);
            head.biases.0[phase] = (self.biases.values[phase] * Score::UNIT as f32).round() as i16;
        }
    }
}

/// A window's state has two bits for each cell.
#[inline(always)]
fn cell_parts(input: usize) -> [usize; 4] {
    [0, 1, 2, 3]
        .map(|cell| input / WINDOW_STATES * PARTS_PER_WINDOW + 4 * cell + (input >> (2 * cell) & 3))
}

#[inline(always)]
fn rows(values: &[f32]) -> &[Units] {
    values.as_chunks().0
}

#[inline(always)]
fn rows_mut(values: &mut [f32]) -> &mut [Units] {
    values.as_chunks_mut().0
}

#[inline(always)]
fn add(sum: &mut Units, row: &Units) {
    for unit in 0..HIDDEN {
        sum[unit] += row[unit];
    }
}
