//! The kernels of x86-64.

use std::arch::x86_64::*;

use bytemuck::{Zeroable, must_cast, must_cast_ref};
use sixfold_rules::cpu::{Avx2, Avx512, Popcnt, Portable};

use super::{HIDDEN, HIDDEN_ONE, Kernel, Layer, PLANES, Row};

impl Kernel for Popcnt {
    type Hidden = [i16; HIDDEN];

    #[inline(always)]
    fn add<'a>(self, hidden: &mut Self::Hidden, rows: impl Iterator<Item = &'a Row>) {
        Portable.add(hidden, rows);
    }

    #[inline(always)]
    fn weigh(self, hidden: Self::Hidden, weights: &Layer) -> i32 {
        Portable.weigh(hidden, weights)
    }
}

/// AVX2 and AVX-512 have the same instructions at two widths.
macro_rules! arithmetic {
    ([$vector:ty; $lanes:literal], $half:ty, $add_bytes:ident $widen:ident
     $add:ident $max:ident $min:ident $multiply:ident $multiply_pairs:ident $add_wide:ident) => {
        type Hidden = [$vector; HIDDEN / $lanes];

        #[inline(always)]
        fn add<'a>(self, hidden: &mut Self::Hidden, rows: impl Iterator<Item = &'a Row>) {
            let mut sums = [<$vector>::zeroed(); HIDDEN / $lanes / 2];
            for row in rows {
                let row: &[$vector; HIDDEN / $lanes / 2] = must_cast_ref(row);
                for part in 0..sums.len() {
                    // SAFETY: the token proves that the processor has this instruction.
                    sums[part] = unsafe { $add_bytes(sums[part], row[part]) };
                }
            }
            let halves: [$half; HIDDEN / $lanes] = must_cast(sums);
            for part in 0..hidden.len() {
                // SAFETY: the token proves that the processor has these instructions.
                hidden[part] = unsafe { $add(hidden[part], $widen(halves[part])) };
            }
        }

        #[inline(always)]
        fn weigh(self, hidden: Self::Hidden, weights: &Layer) -> i32 {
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
    };
}

impl Kernel for Avx2 {
    arithmetic!([__m256i; 16], __m128i, _mm256_adds_epi8 _mm256_cvtepi8_epi16 _mm256_add_epi16
        _mm256_max_epi16 _mm256_min_epi16 _mm256_mullo_epi16 _mm256_madd_epi16 _mm256_add_epi32);
}

impl Kernel for Avx512 {
    arithmetic!([__m512i; 32], __m256i, _mm512_adds_epi8 _mm512_cvtepi8_epi16 _mm512_add_epi16
        _mm512_max_epi16 _mm512_min_epi16 _mm512_mullo_epi16 _mm512_madd_epi16 _mm512_add_epi32);

    /// A plane is a mask for 64 bytes, so the numbers' low and high bytes are made apart.
    #[inline(always)]
    fn transpose(self, planes: [u64; PLANES]) -> [u16; 64] {
        let mut bytes = [__m512i::zeroed(); 2];
        for (bit, plane) in planes.into_iter().enumerate() {
            let (sum, value) = (&mut bytes[bit / 8], must_cast([1_u8 << (bit % 8); 64]));
            // SAFETY: the token proves that the processor has this instruction.
            *sum = unsafe { _mm512_mask_add_epi8(*sum, plane, *sum, value) };
        }
        let [low, high]: [[__m256i; 2]; 2] = must_cast(bytes);
        let mut numbers = [__m512i::zeroed(); 2];
        for half in 0..2 {
            // SAFETY: the token proves that the processor has these instructions.
            numbers[half] = unsafe {
                let high = _mm512_slli_epi16::<8>(_mm512_cvtepu8_epi16(high[half]));
                _mm512_or_si512(_mm512_cvtepu8_epi16(low[half]), high)
            };
        }
        must_cast(numbers)
    }
}
