//! The kernels of x86-64.

use std::arch::x86_64::*;

use bytemuck::{Zeroable, must_cast, must_cast_ref};
use sixfold_rules::cpu::{Avx2, Avx512, Popcnt, Portable};

use super::{HIDDEN, HIDDEN_ONE, Kernel, Row};

impl Kernel for Popcnt {
    type Hidden = [i16; HIDDEN];

    #[inline(always)]
    fn add(self, hidden: &mut Self::Hidden, row: &Row) {
        Portable.add(hidden, row);
    }

    #[inline(always)]
    fn weigh(self, hidden: Self::Hidden, weights: &Row) -> i32 {
        Portable.weigh(hidden, weights)
    }
}

/// AVX2 and AVX-512 have the same instructions at two widths.
macro_rules! kernel {
    ($token:ty, [$vector:ty; $lanes:literal],
     $add:ident $max:ident $min:ident $multiply:ident $multiply_pairs:ident $add_wide:ident) => {
        impl Kernel for $token {
            type Hidden = [$vector; HIDDEN / $lanes];

            #[inline(always)]
            fn add(self, hidden: &mut Self::Hidden, row: &Row) {
                let row: &Self::Hidden = must_cast_ref(row);
                for part in 0..hidden.len() {
                    // SAFETY: the token proves that the processor has this instruction.
                    hidden[part] = unsafe { $add(hidden[part], row[part]) };
                }
            }

            #[inline(always)]
            fn weigh(self, hidden: Self::Hidden, weights: &Row) -> i32 {
                let weights: &Self::Hidden = must_cast_ref(weights);
                let (zero, one) = (<$vector>::zeroed(), must_cast([HIDDEN_ONE; $lanes]));
                let mut sums = zero;
                for part in 0..hidden.len() {
                    // SAFETY: the token proves that the processor has these instructions.
                    sums = unsafe {
                        let clipped = $min($max(hidden[part], zero), one);
                        $add_wide(sums, $multiply_pairs($multiply(clipped, weights[part]), clipped))
                    };
                }
                must_cast::<_, [i32; $lanes / 2]>(sums).into_iter().fold(0, i32::wrapping_add)
            }
        }
    };
}

kernel!(Avx2, [__m256i; 16], _mm256_add_epi16 _mm256_max_epi16 _mm256_min_epi16
    _mm256_mullo_epi16 _mm256_madd_epi16 _mm256_add_epi32);
kernel!(Avx512, [__m512i; 32], _mm512_add_epi16 _mm512_max_epi16 _mm512_min_epi16
    _mm512_mullo_epi16 _mm512_madd_epi16 _mm512_add_epi32);
