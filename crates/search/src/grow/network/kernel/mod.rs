//! Products of bytes, once for each instruction set. The sums are exact, so all of them agree.

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::{Pod, Zeroable, must_cast};
use sixfold_rules::cpu::{Cpu, Portable};

use super::LANES;

pub const MAX_INPUT: u8 = 127;
/// The fours of inputs that a kernel takes at once.
const FOURS: usize = LANES / 4;

pub type Inputs = [[u8; 4]; FOURS];

/// For each four of inputs, each output's four weights.
///
/// An output's products add up within 16 bits, in two halves: those of the first two weights of each
/// four, and those of the last two. [`least_step`] sees to that.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Weights([[[i8; 4]; LANES]; FOURS]);

impl Weights {
    /// Asks for the weight of each input in each output.
    pub fn from_fn(weight: impl Fn(usize, usize) -> i8) -> Self {
        use std::array::from_fn;
        Self(from_fn(|four| from_fn(|lane| from_fn(|input| weight(4 * four + input, lane)))))
    }
}

/// The finest step to which a convolution may round 32 neighbouring weights of one output.
pub fn least_step(weights: &[f32; 32]) -> f32 {
    // Rounding adds up to 8, and 258 times the largest input fits.
    const MAX_SUM: f32 = 250.0;
    let (mut sums, mut largest) = ([[0.0; 2]; 2], 0f32);
    for (input, &weight) in weights.iter().enumerate() {
        sums[input / 2 % 2][usize::from(weight < 0.0)] += weight.abs();
        largest = largest.max(weight.abs());
    }
    let least = largest / f32::from(i8::MAX);
    sums.as_flattened().iter().fold(least, |least, sum| least.max(sum / MAX_SUM))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_sums_fit() {
        let patterns: [fn(usize) -> f32; 4] =
            [|_| 1.0, |_| -1.0, |it| [1.0, 1.0, -1.0, -1.0][it % 4], |it| f32::from(it < 2)];
        for weights in patterns.map(std::array::from_fn) {
            let step = least_step(&weights);
            let rounded = weights.map(|weight| (weight / step).round() as i8);
            let exact: i32 = rounded.iter().map(|&it| i32::from(it) * i32::from(MAX_INPUT)).sum();
            let weights = Weights::from_fn(|input, _| rounded[input]);
            let sums = Portable.add_products([0; LANES], &[[MAX_INPUT; 4]; FOURS], &weights);
            assert_eq!(sums, [exact; LANES]);
        }
    }
}
