//! The kernel of 64-bit Arm.

use std::arch::aarch64::*;

use bytemuck::{must_cast, must_cast_ref};
use sixfold_rules::cpu::Neon;

use super::{Inputs, Kernel, LANES, Weights};

impl Kernel for Neon {
    /// Two sums for each output.
    type Sums = [int32x4_t; LANES / 2];

    #[inline(always)]
    fn add_products(self, mut sums: Self::Sums, inputs: &Inputs, weights: &Weights) -> Self::Sums {
        // Inputs are below 128, so they may be read as signed.
        let [low, high]: [int8x8_t; 2] = must_cast([[inputs[0]; 2], [inputs[1]; 2]]);
        let weights: &[[int8x8_t; LANES / 2]; 2] = must_cast_ref(weights);
        for part in 0..LANES / 2 {
            // SAFETY: the token proves that the processor has NEON.
            sums[part] = unsafe {
                let products = vmlal_s8(vmull_s8(low, weights[0][part]), high, weights[1][part]);
                vpadalq_s16(sums[part], products)
            };
        }
        sums
    }

    #[inline(always)]
    fn totals(sums: Self::Sums) -> [i32; LANES] {
        must_cast::<_, [[i32; 2]; LANES]>(sums).map(|[one, other]| one + other)
    }
}
