//! The kernels of x86-64.

use std::arch::x86_64::*;

use bytemuck::{Zeroable, must_cast, must_cast_ref};
use sixfold_rules::cpu::{Avx2, Avx512, Popcnt, Vnni};

use super::{FOURS, Inputs, Kernel, LANES, Weights};

/// The same kernel at each width of vector. It multiplies pairs of bytes, adds them up in 16 bits,
/// and only then widens: 17 instructions where 24 would be plain.
macro_rules! pairwise_kernel {
    ($token:ty, [$vector:ty; $count:literal], $splat:ident, $pairs:ident, $add16:ident, $widen:ident, $add32:ident) => {
        impl Kernel for $token {
            type Sums = [$vector; $count];

            #[inline(always)]
            fn add_products(
                self,
                mut sums: Self::Sums,
                inputs: &Inputs,
                weights: &Weights,
            ) -> Self::Sums {
                let weights: &[Self::Sums; FOURS] = must_cast_ref(weights);
                let mut halves = Self::Sums::zeroed();
                // SAFETY: the token proves that the processor has these instructions.
                unsafe {
                    for (&inputs, weights) in inputs.iter().zip(weights) {
                        let inputs = $splat(i32::from_ne_bytes(inputs));
                        for part in 0..$count {
                            halves[part] = $add16(halves[part], $pairs(inputs, weights[part]));
                        }
                    }
                    for part in 0..$count {
                        sums[part] = $add32(sums[part], $widen(halves[part], $splat(0x0001_0001)));
                    }
                }
                sums
            }

            #[inline(always)]
            fn totals(sums: Self::Sums) -> [i32; LANES] {
                must_cast(sums)
            }
        }
    };
}

pairwise_kernel! {
    Popcnt, [__m128i; 8],
    _mm_set1_epi32, _mm_maddubs_epi16, _mm_add_epi16, _mm_madd_epi16, _mm_add_epi32
}

pairwise_kernel! {
    Avx2, [__m256i; 4],
    _mm256_set1_epi32, _mm256_maddubs_epi16, _mm256_add_epi16, _mm256_madd_epi16, _mm256_add_epi32
}

pairwise_kernel! {
    Avx512, [__m512i; 2],
    _mm512_set1_epi32, _mm512_maddubs_epi16, _mm512_add_epi16, _mm512_madd_epi16, _mm512_add_epi32
}

impl Kernel for Vnni {
    type Sums = [__m512i; 2];

    #[inline(always)]
    fn add_products(self, mut sums: Self::Sums, inputs: &Inputs, weights: &Weights) -> Self::Sums {
        let weights: &[Self::Sums; FOURS] = must_cast_ref(weights);
        for four in 0..FOURS {
            for part in 0..2 {
                // SAFETY: the token proves that the processor has AVX-512 with VNNI.
                sums[part] = unsafe {
                    let inputs = _mm512_set1_epi32(i32::from_ne_bytes(inputs[four]));
                    _mm512_dpbusd_epi32(sums[part], inputs, weights[four][part])
                };
            }
        }
        sums
    }

    #[inline(always)]
    fn totals(sums: Self::Sums) -> [i32; LANES] {
        must_cast(sums)
    }
}
