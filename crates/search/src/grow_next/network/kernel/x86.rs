//! The kernels of x86-64.

use std::arch::x86_64::*;

use bytemuck::{must_cast, must_cast_ref};
use sixfold_rules::cpu::{Avx2, Avx512, Popcnt, Vnni};

use super::{Inputs, Kernel, LANES, Weights};

/// The same kernel at each width of vector. It multiplies pairs of bytes, adds the two halves of a
/// step in 16 bits, and only then widens: five instructions where six would be plain.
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
                let (low, high) = (i32::from_ne_bytes(inputs[0]), i32::from_ne_bytes(inputs[1]));
                let weights: &[Self::Sums; 2] = must_cast_ref(weights);
                for part in 0..$count {
                    // SAFETY: the token proves that the processor has these instructions.
                    sums[part] = unsafe {
                        let low = $pairs($splat(low), weights[0][part]);
                        let high = $pairs($splat(high), weights[1][part]);
                        $add32(sums[part], $widen($add16(low, high), $splat(0x0001_0001)))
                    };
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
    Popcnt, [__m128i; 4],
    _mm_set1_epi32, _mm_maddubs_epi16, _mm_add_epi16, _mm_madd_epi16, _mm_add_epi32
}

pairwise_kernel! {
    Avx2, [__m256i; 2],
    _mm256_set1_epi32, _mm256_maddubs_epi16, _mm256_add_epi16, _mm256_madd_epi16, _mm256_add_epi32
}

pairwise_kernel! {
    Avx512, [__m512i; 1],
    _mm512_set1_epi32, _mm512_maddubs_epi16, _mm512_add_epi16, _mm512_madd_epi16, _mm512_add_epi32
}

impl Kernel for Vnni {
    type Sums = __m512i;

    #[inline(always)]
    fn add_products(self, sums: __m512i, inputs: &Inputs, weights: &Weights) -> __m512i {
        let (low, high) = (i32::from_ne_bytes(inputs[0]), i32::from_ne_bytes(inputs[1]));
        let weights: &[__m512i; 2] = must_cast_ref(weights);
        // SAFETY: the token proves that the processor has AVX-512 with VNNI.
        unsafe {
            let sums = _mm512_dpbusd_epi32(sums, _mm512_set1_epi32(low), weights[0]);
            _mm512_dpbusd_epi32(sums, _mm512_set1_epi32(high), weights[1])
        }
    }

    #[inline(always)]
    fn totals(sums: __m512i) -> [i32; LANES] {
        must_cast(sums)
    }
}
