//! The kernel of 64-bit Arm.

use std::arch::aarch64::*;

use bytemuck::{must_cast, must_cast_ref};
use sixfold_rules::cpu::Neon;

use super::{FOURS, Inputs, Kernel, LANES, Weights};

impl Kernel for Neon {
    /// Two sums for each output.
    type Sums = [int32x4_t; LANES / 2];

    #[inline(always)]
    fn add_products(self, mut sums: Self::Sums, inputs: &Inputs, weights: &Weights) -> Self::Sums {
        // Inputs are below 128, so they may be read as signed.
        let inputs: [int8x8_t; FOURS] = must_cast(inputs.map(|four| [four; 2]));
        let weights: &[[int8x8_t; LANES / 2]; FOURS] = must_cast_ref(weights);
        for part in 0..LANES / 2 {
            // SAFETY: the token proves that the processor has NEON.
            sums[part] = unsafe {
                let mut products = vmull_s8(inputs[0], weights[0][part]);
                for four in 1..FOURS {
                    products = vmlal_s8(products, inputs[four], weights[four][part]);
                }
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
