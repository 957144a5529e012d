//! The network's numbers, in fixed point, and their product in AVX2 with its portable twin.

use bytemuck::{Pod, Zeroable};
use sixfold_rules::cpu::Cpu;

/// The numbers that describe a cell between two layers.
pub const WIDTH: usize = 32;
/// The binary places of those numbers.
const UNIT_PLACES: u32 = 9;
/// The binary places of a matrix's weights.
const WEIGHT_PLACES: u32 = 13;

/// What the network knows of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

/// For each pair of inputs, each output's two weights side by side, as AVX2 multiplies them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Matrix(pub [[[i16; 2]; WIDTH]; WIDTH / 2]);

/// Products of rows and matrices, before rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Sums(pub [i32; WIDTH]);

impl Row {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit].saturating_add(other.0[unit]);
        }
    }

    #[inline(always)]
    pub fn rectified(mut self) -> Self {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit].max(0);
        }
        self
    }
}

impl Sums {
    #[inline(always)]
    pub fn rounded(&self) -> Row {
        let mut row = Row::default();
        for unit in 0..WIDTH {
            let sum = self.0[unit].wrapping_add(1 << (WEIGHT_PLACES - 1)) >> WEIGHT_PLACES;
            row.0[unit] = sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        row
    }

    /// The first sums, as the numbers that they stand for.
    #[inline(always)]
    pub fn numbers<const N: usize>(&self) -> [f32; N] {
        std::array::from_fn(|unit| {
            self.0[unit] as f32 / (1 << (UNIT_PLACES + WEIGHT_PLACES)) as f32
        })
    }
}

/// Adds each row times the matrix to its sums. Several rows share the cost of loading the matrix.
#[inline(always)]
pub fn multiply<const N: usize>(
    cpu: impl Cpu,
    rows: [&Row; N],
    matrix: &Matrix,
    sums: &mut [Sums; N],
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = cpu.avx2() {
        return avx2::multiply(token, rows, matrix, sums);
    }
    let _ = cpu;
    for (row, sums) in rows.into_iter().zip(sums) {
        for (&[one, other], weights) in row.0.as_chunks().0.iter().zip(&matrix.0) {
            for (sum, &[first, second]) in sums.0.iter_mut().zip(weights) {
                let products = (i32::from(one) * i32::from(first))
                    .wrapping_add(i32::from(other) * i32::from(second));
                *sum = sum.wrapping_add(products);
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::{must_cast_mut, must_cast_ref};
    use sixfold_rules::cpu::Avx2;

    use super::{Matrix, Row, Sums, WIDTH};

    type Vectors = [__m256i; WIDTH / 8];

    #[inline(always)]
    pub fn multiply<const N: usize>(
        _: Avx2,
        rows: [&Row; N],
        matrix: &Matrix,
        sums: &mut [Sums; N],
    ) {
        let matrix: &[Vectors; WIDTH / 2] = must_cast_ref(matrix);
        for (pair, weights) in matrix.iter().enumerate() {
            for row in 0..N {
                let inputs: &[i32; WIDTH / 2] = must_cast_ref(rows[row]);
                let sums: &mut Vectors = must_cast_mut(&mut sums[row]);
                for lane in 0..sums.len() {
                    // SAFETY: the token proves that the processor has AVX2.
                    sums[lane] = unsafe {
                        let inputs = _mm256_set1_epi32(inputs[pair]);
                        _mm256_add_epi32(sums[lane], _mm256_madd_epi16(inputs, weights[lane]))
                    };
                }
            }
        }
    }
}
