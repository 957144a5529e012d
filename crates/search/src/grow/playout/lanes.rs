//! Thirty-two cells at a time: AVX2 operations, each beside its portable twin.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
#[cfg(target_arch = "x86_64")]
use std::mem::transmute;

use sixfold_rules::cpu::Cpu;

/// The number of cells in a vector.
pub const WIDTH: usize = 32;

/// A byte for each of [`WIDTH`] consecutive cells. Masks are 0 or 255.
#[derive(Clone, Copy)]
pub struct Lanes<C> {
    cpu: C,
    pub bytes: [u8; WIDTH],
}

macro_rules! lanewise {
    ($($name:ident, $avx2:ident, $portable:expr;)+) => {$(
        #[inline(always)]
        pub fn $name(mut self, other: Self) -> Self {
            #[cfg(target_arch = "x86_64")]
            if self.cpu.avx2().is_some() {
                // SAFETY: the token proves that the processor has AVX2.
                return self.with(unsafe { $avx2(self.vector(), other.vector()) });
            }
            for lane in 0..WIDTH {
                self.bytes[lane] = $portable(self.bytes[lane], other.bytes[lane]);
            }
            self
        }
    )+};
}

impl<C: Cpu> Lanes<C> {
    #[inline(always)]
    pub fn new(cpu: C, bytes: [u8; WIDTH]) -> Self {
        Self { cpu, bytes }
    }

    #[inline(always)]
    pub fn splat(self, byte: u8) -> Self {
        Self::new(self.cpu, [byte; WIDTH])
    }

    lanewise! {
        plus, _mm256_add_epi8, u8::wrapping_add;
        minus, _mm256_sub_epi8, u8::wrapping_sub;
        max, _mm256_max_epu8, u8::max;
        min, _mm256_min_epu8, u8::min;
        and, _mm256_and_si256, |one: u8, other: u8| one & other;
        or, _mm256_or_si256, |one: u8, other: u8| one | other;
        clears, _mm256_andnot_si256, |mask: u8, other: u8| !mask & other;
        equals, _mm256_cmpeq_epi8, |one: u8, other: u8| u8::from(one == other).wrapping_neg();
    }

    #[inline(always)]
    pub fn is_zero(self) -> Self {
        self.equals(self.splat(0))
    }

    /// `value` where this mask is set, and 0 elsewhere.
    #[inline(always)]
    pub fn then(self, value: u8) -> Self {
        self.and(self.splat(value))
    }

    /// Looks every byte up in a table. Bytes must be below 16.
    #[inline(always)]
    pub fn look_up(mut self, table: [u8; 16]) -> Self {
        #[cfg(target_arch = "x86_64")]
        if self.cpu.avx2().is_some() {
            // SAFETY: the token proves that the processor has AVX2, and any bytes are a vector.
            return self.with(unsafe {
                _mm256_shuffle_epi8(transmute::<[[u8; 16]; 2], __m256i>([table; 2]), self.vector())
            });
        }
        for byte in &mut self.bytes {
            *byte = table[usize::from(*byte & 15)];
        }
        self
    }

    /// Every byte divided by 16.
    #[inline(always)]
    pub fn high_nibbles(mut self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if self.cpu.avx2().is_some() {
            // SAFETY: the token proves that the processor has AVX2.
            return self.with(unsafe { _mm256_srli_epi16::<4>(self.vector()) }).then(15);
        }
        for byte in &mut self.bytes {
            *byte >>= 4;
        }
        self
    }

    /// A mask as one bit for each lane.
    #[inline(always)]
    pub fn bits(self) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.cpu.avx2().is_some() {
            // SAFETY: the token proves that the processor has AVX2.
            return unsafe { _mm256_movemask_epi8(self.vector()) }.cast_unsigned();
        }
        self.bytes.iter().rev().fold(0, |bits, byte| bits << 1 | u32::from(byte >> 7))
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn vector(self) -> __m256i {
        // SAFETY: both types are 32 bytes without invalid values.
        unsafe { transmute::<[u8; WIDTH], __m256i>(self.bytes) }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn with(self, vector: __m256i) -> Self {
        // SAFETY: both types are 32 bytes without invalid values.
        Self::new(self.cpu, unsafe { transmute::<__m256i, [u8; WIDTH]>(vector) })
    }
}
