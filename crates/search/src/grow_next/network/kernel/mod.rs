//! Products of bytes, once for each instruction set. The sums are exact, so all of them agree.

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::{Pod, Zeroable, must_cast};
use sixfold_rules::cpu::{Cpu, Portable};

use super::LANES;

/// The inputs that a kernel takes at once.
pub const STEP: usize = 8;
/// With these limits, four products add up within 16 bits.
pub const MAX_INPUT: u8 = 127;
pub const MAX_WEIGHT: i8 = 63;

/// The two halves of a step's inputs.
pub type Inputs = [[u8; STEP / 2]; 2];

/// For each half of a step's inputs, each output's four weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Weights([[[i8; STEP / 2]; LANES]; 2]);

impl Weights {
    /// Asks for the weight of each input in each output.
    pub fn from_fn(weight: impl Fn(usize, usize) -> i8) -> Self {
        use std::array::from_fn;
        Self(from_fn(|half| from_fn(|lane| from_fn(|input| weight(half * STEP / 2 + input, lane)))))
    }
}

pub trait Kernel: Cpu {
    /// The outputs' running sums, in the form that suits the registers.
    type Sums: Copy + Zeroable;

    fn add_products(self, sums: Self::Sums, inputs: &Inputs, weights: &Weights) -> Self::Sums;

    fn totals(sums: Self::Sums) -> [i32; LANES];
}

impl Kernel for Portable {
    type Sums = [i32; LANES];

    /// It works on pairs of bytes as 16-bit numbers, which compilers turn into vectors well.
    #[inline(always)]
    fn add_products(self, mut sums: Self::Sums, inputs: &Inputs, weights: &Weights) -> Self::Sums {
        let mut products = [0i16; 2 * LANES];
        for (inputs, &weights) in inputs.iter().zip(&weights.0) {
            let [first, second, third, fourth] = inputs.map(i16::from);
            let (even, odd) = ([[first, third]; LANES], [[second, fourth]; LANES]);
            let (even, odd): ([i16; 2 * LANES], [i16; 2 * LANES]) =
                (must_cast(even), must_cast(odd));
            let pairs: [i16; 2 * LANES] = must_cast(weights);
            for index in 0..2 * LANES {
                let pair = i16::from_le(pairs[index]);
                let both = (pair << 8 >> 8)
                    .wrapping_mul(even[index])
                    .wrapping_add((pair >> 8).wrapping_mul(odd[index]));
                products[index] = products[index].wrapping_add(both);
            }
        }
        let pairs: [i32; LANES] = must_cast(products);
        for lane in 0..LANES {
            sums[lane] =
                sums[lane].wrapping_add(pairs[lane] << 16 >> 16).wrapping_add(pairs[lane] >> 16);
        }
        sums
    }

    #[inline(always)]
    fn totals(sums: Self::Sums) -> [i32; LANES] {
        sums
    }
}
