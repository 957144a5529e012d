//! Mixing each cell with its neighbours, in bytes. Nearly all of a search's time goes here.

use super::kernel::{Inputs, Kernel, MAX_INPUT, Weights, least_step};
use super::{LANES, Lanes};

/// Part of a row of units, as a convolution takes it.
pub type Bytes = [u8; LANES];
/// The rows of a cell and of its neighbours. Row 0 is blank, and stands for a stone.
pub type Taps = [u16; 7];

pub struct Convolution {
    /// For each span of outputs, each tap and each span of inputs.
    weights: Vec<Weights>,
    /// What a sum of products is multiplied by, for each output.
    scales: Vec<Lanes>,
    biases: Vec<Lanes>,
}

impl Convolution {
    /// Rounds a matrix that has a row for each input. Each output gets a scale of its own.
    pub fn quantise(matrix: &[f32], biases: Vec<Lanes>, input_levels: f32) -> Self {
        let width = biases.len() * LANES;
        let (mut weights, mut scales) = (Vec::new(), Vec::new());
        for first in (0..width).step_by(LANES) {
            let units: Lanes = std::array::from_fn(|lane| {
                let column =
                    |rows: &[f32]| std::array::from_fn(|it| rows[it * width + first + lane]);
                let steps = matrix.chunks(LANES * width).map(|it| least_step(&column(it)));
                steps.fold(1e-8, f32::max)
            });
            weights.extend(matrix.chunks(LANES * width).map(|rows| {
                Weights::from_fn(|input, lane| {
                    (rows[input * width + first + lane] / units[lane]).round_ties_even() as i8
                })
            }));
            scales.push(units.map(|unit| unit / input_levels));
        }
        Self { weights, scales, biases }
    }

    pub fn products(&self) -> usize {
        self.weights.len() * LANES * LANES
    }

    /// Hands `take` each cell's number, and each span of its outputs with its number. `TILE` cells
    /// share the cost of loading the weights, and any cells after the last whole tile are left out.
    #[inline(always)]
    pub fn apply<const TILE: usize>(
        &self,
        kernel: impl Kernel,
        cells: &[Taps],
        inputs: &[Bytes],
        mut take: impl FnMut(usize, usize, Lanes),
    ) {
        let spans = self.scales.len();
        let (inputs, steps) = (bytemuck::must_cast_slice(inputs), spans);
        let last_row = cells.as_flattened().iter().fold(0, |last, &row| row.max(last));
        assert!(usize::from(last_row) < inputs.len() / steps, "a tap has no row");
        for (span, weights) in self.weights.chunks_exact(self.weights.len() / spans).enumerate() {
            let (scales, biases) = (self.scales[span], self.biases[span]);
            for (index, tile) in cells.as_chunks::<TILE>().0.iter().enumerate() {
                // SAFETY: the assertion above has found a row of inputs for every tap.
                let sums = unsafe { multiply(kernel, tile, inputs, weights, steps) };
                for (offset, sums) in sums.into_iter().enumerate() {
                    let mut outputs = biases;
                    for lane in 0..LANES {
                        outputs[lane] += sums[lane] as f32 * scales[lane];
                    }
                    take(index * TILE + offset, span, outputs);
                }
            }
        }
    }
}

/// # Safety
///
/// `inputs` must have a row of `steps` for each of the tile's taps.
#[inline(always)]
unsafe fn multiply<K: Kernel, const TILE: usize>(
    kernel: K,
    tile: &[Taps; TILE],
    inputs: &[Inputs],
    weights: &[Weights],
    steps: usize,
) -> [[i32; LANES]; TILE] {
    let mut sums = [bytemuck::Zeroable::zeroed(); TILE];
    for tap in 0..size_of::<Taps>() / 2 {
        // A square has fewer neighbours than a hexagon.
        let Some(weights) = weights.get(tap * steps..).and_then(|rest| rest.get(..steps)) else {
            break;
        };
        if tile.iter().all(|taps| taps[tap] == 0) {
            continue;
        }
        let mut rows = [inputs.as_ptr(); TILE];
        for cell in 0..TILE {
            rows[cell] = rows[cell].wrapping_add(usize::from(tile[cell][tap]) * steps);
        }
        for (step, weights) in weights.iter().enumerate() {
            for cell in 0..TILE {
                // SAFETY: the caller vouches for the row, which has this many steps.
                let inputs = unsafe { &*rows[cell].wrapping_add(step) };
                sums[cell] = kernel.add_products(sums[cell], inputs, weights);
            }
        }
    }
    let mut totals = [[0; LANES]; TILE];
    for cell in 0..TILE {
        totals[cell] = K::totals(sums[cell]);
    }
    totals
}

/// Rectifies units, and rounds them to so many levels for each 1.
#[inline(always)]
pub fn to_bytes(units: &[f32], levels: f32, bytes: &mut [u8]) {
    for (byte, unit) in bytes.iter_mut().zip(units) {
        let level = (unit * levels).clamp(0.0, MAX_INPUT.into());
        // Adding 2^23 rounds the number into the low bits, which a cast would not do in vectors.
        *byte = (level + (1 << 23) as f32).to_bits() as u8;
    }
}
