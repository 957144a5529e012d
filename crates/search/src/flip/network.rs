//! The learned evaluation: one hidden layer, in integers.
//!
//! A move changes up to a third of the windows, so summing them afresh costs little more than
//! updating them would, and it needs no state.

use bytemuck::{Pod, Zeroable};
use sixfold_rules::cpu::Cpu;
use sixfold_rules::flip::{Board, Geometry};

use super::features::for_each_input;
use super::score::Score;

/// The width of the hidden layer.
pub const HIDDEN: usize = 64;
/// The number of output layers, of which the vacant cells choose one.
pub const PHASES: usize = 4;
/// A hidden unit's value at 1.0, where it is clipped.
pub const HIDDEN_ONE: i16 = 255;
/// An output weight at 1.0. Weights stay below 2.0, so that a product with a unit fits 16 bits.
pub const OUTPUT_ONE: i16 = 64;

/// One weight for each hidden unit, aligned to cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; HIDDEN]);

/// A view of the network's part of the weights.
#[derive(Clone, Copy)]
pub(super) struct Network<'a> {
    pub inputs: &'a [Row],
    pub outputs: &'a [Row; PHASES],
    /// In score units, one for each phase.
    pub biases: &'a Row,
}

/// Which output layer judges a board.
#[inline(always)]
pub fn phase<G: Geometry>(board: &Board<G>) -> usize {
    let vacant = board.vacant().len();
    usize::from(vacant > 5) + usize::from(vacant > 14) + usize::from(vacant > 28)
}

impl Network<'_> {
    #[inline(always)]
    pub fn evaluate<G: Geometry>(&self, cpu: impl Cpu, board: &Board<G>) -> i32 {
        // One check of the length here spares one for each input.
        let inputs = &self.inputs[..const { super::features::input_count(G::SHAPE) }];
        let phase = phase(board);
        let sum = forward(cpu, inputs, &self.outputs[phase], board);
        let one = i64::from(HIDDEN_ONE).pow(2) * i64::from(OUTPUT_ONE);
        (i64::from(sum) * i64::from(Score::UNIT) / one) as i32 + i32::from(self.biases.0[phase])
    }
}

#[inline(always)]
fn forward<G: Geometry>(cpu: impl Cpu, inputs: &[Row], output: &Row, board: &Board<G>) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = cpu.avx2() {
        return avx2::forward(token, inputs, output, board);
    }
    let _ = cpu;
    portable_forward(inputs, output, board)
}

/// Sums the active rows, then weighs each unit's clipped square. It wraps just as vectors do.
#[inline(always)]
fn portable_forward<G: Geometry>(inputs: &[Row], output: &Row, board: &Board<G>) -> i32 {
    let mut hidden = [0i16; HIDDEN];
    for_each_input(board, |input| {
        for (unit, weight) in hidden.iter_mut().zip(&inputs[input].0) {
            *unit = unit.wrapping_add(*weight);
        }
    });
    hidden.iter().zip(&output.0).fold(0, |sum: i32, (&unit, &weight)| {
        let clipped = unit.clamp(0, HIDDEN_ONE);
        sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped))
    })
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use sixfold_rules::cpu::Avx2;

    use super::{Board, Geometry, HIDDEN, HIDDEN_ONE, Row, for_each_input};

    type Vectors = [__m256i; HIDDEN / 16];

    /// The twin of [`portable_forward`](super::portable_forward).
    #[inline(always)]
    pub fn forward<G: Geometry>(_: Avx2, inputs: &[Row], output: &Row, board: &Board<G>) -> i32 {
        let mut hidden: Vectors = bytemuck::Zeroable::zeroed();
        for_each_input(
            board,
            #[inline(always)]
            |input| {
                let weights: &Vectors = bytemuck::must_cast_ref(&inputs[input]);
                for lane in 0..hidden.len() {
                    // SAFETY: the token proves that the processor has AVX2.
                    hidden[lane] = unsafe { _mm256_add_epi16(hidden[lane], weights[lane]) };
                }
            },
        );
        let weights: &Vectors = bytemuck::must_cast_ref(output);
        // SAFETY: the token proves that the processor has AVX2.
        let sums: [i32; 8] = unsafe {
            let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE));
            let mut sums = zero;
            for lane in 0..hidden.len() {
                let clipped = _mm256_min_epi16(_mm256_max_epi16(hidden[lane], zero), one);
                let weighted = _mm256_mullo_epi16(clipped, weights[lane]);
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(weighted, clipped));
            }
            bytemuck::must_cast(sums)
        };
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
