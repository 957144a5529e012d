//! The kernel of 64-bit Arm.

use std::arch::aarch64::*;

use bytemuck::{Zeroable, must_cast_ref};
use sixfold_rules::cpu::Neon;

use super::{HIDDEN, HIDDEN_ONE, Kernel, Layer, Row};

impl Kernel for Neon {
    type Hidden = [int16x8_t; HIDDEN / 8];

    #[inline(always)]
    fn add<'a>(self, hidden: &mut Self::Hidden, rows: impl Iterator<Item = &'a Row>) {
        let mut sums = [int8x16_t::zeroed(); HIDDEN / 16];
        for row in rows {
            let row: &[int8x16_t; HIDDEN / 16] = must_cast_ref(row);
            for part in 0..sums.len() {
                // SAFETY: the token proves that the processor has NEON.
                sums[part] = unsafe { vqaddq_s8(sums[part], row[part]) };
            }
        }
        for ([low, high], sum) in hidden.as_chunks_mut().0.iter_mut().zip(sums) {
            // SAFETY: the token proves that the processor has NEON.
            unsafe {
                (*low, *high) = (vaddw_s8(*low, vget_low_s8(sum)), vaddw_high_s8(*high, sum))
            };
        }
    }

    #[inline(always)]
    fn weigh(self, hidden: Self::Hidden, weights: &Layer) -> i32 {
        let weights: &Self::Hidden = must_cast_ref(weights);
        // SAFETY: the token proves that the processor has NEON.
        unsafe {
            let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(HIDDEN_ONE));
            let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
            for part in 0..hidden.len() {
                let clipped = vminq_s16(vmaxq_s16(hidden[part], zero), one);
                let weighted = vmulq_s16(clipped, weights[part]);
                low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(clipped));
                high = vmlal_high_s16(high, weighted, clipped);
            }
            vaddvq_s32(vaddq_s32(low, high))
        }
    }
}
