//! A run of units, and the vector instructions that work on one.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use sixfold_rules::cpu::{Cpu, CpuPath, Portable};

/// The units that are worked on at once. Every width is a multiple of it.
pub const LANES: usize = 32;

pub static CPU: LazyLock<CpuPath> = LazyLock::new(CpuPath::detect);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Span(pub [f32; LANES]);

/// A compiler makes good vectors of the work within lanes, but not of the work across them.
pub trait Vectors: Cpu {
    #[inline(always)]
    fn multiply_add(self, one: f32, other: f32, sum: f32) -> f32 {
        one * other + sum
    }

    #[inline(always)]
    fn add_product(self, mut sum: Span, one: &Span, other: &Span) -> Span {
        for lane in 0..LANES {
            sum.0[lane] = self.multiply_add(one.0[lane], other.0[lane], sum.0[lane]);
        }
        sum
    }

    #[inline(always)]
    fn add(self, sum: Span, term: &Span) -> Span {
        self.add_product(sum, term, &Span([1.0; LANES]))
    }

    /// A bit for each lane that is not zero.
    #[inline(always)]
    fn nonzero(self, Span(lanes): &Span) -> u32 {
        (0..LANES).fold(0, |bits, lane| bits | u32::from(lanes[lane] != 0.0) << lane)
    }

    #[inline(always)]
    fn total(self, Span(mut lanes): Span) -> f32 {
        for half in [16, 8, 4, 2, 1] {
            for lane in 0..half {
                lanes[lane] += lanes[half + lane];
            }
        }
        lanes[0]
    }
}

impl Vectors for Portable {}

#[cfg(target_arch = "aarch64")]
impl Vectors for sixfold_rules::cpu::Neon {}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::must_cast;
    use sixfold_rules::cpu::{Avx2, Avx512, Popcnt};

    use super::{Span, Vectors};

    impl Vectors for Popcnt {}

    impl Vectors for Avx2 {}

    impl Vectors for Avx512 {
        #[inline(always)]
        fn multiply_add(self, one: f32, other: f32, sum: f32) -> f32 {
            one.mul_add(other, sum)
        }

        #[inline(always)]
        fn nonzero(self, span: &Span) -> u32 {
            let [low, high]: [__m512; 2] = must_cast(*span);
            // SAFETY: the token proves that the processor has AVX-512.
            unsafe {
                u32::from(_mm512_cmpneq_ps_mask(low, _mm512_setzero_ps()))
                    | u32::from(_mm512_cmpneq_ps_mask(high, _mm512_setzero_ps())) << 16
            }
        }

        #[inline(always)]
        fn total(self, span: Span) -> f32 {
            let [low, high]: [__m512; 2] = must_cast(span);
            // SAFETY: the token proves that the processor has AVX-512.
            unsafe { _mm512_reduce_add_ps(_mm512_add_ps(low, high)) }
        }
    }
}

/// Runs a block with the processor's widest [`Vectors`].
macro_rules! vectorised {
    (|$cpu:ident| $body:expr) => {
        sixfold_rules::with_cpu!(*super::span::CPU, |$cpu| sixfold_rules::cpu::Cpu::run(
            $cpu,
            #[inline(always)]
            move || $body
        ))
    };
}
pub(super) use vectorised;

#[cfg(test)]
mod tests {
    use sixfold_rules::with_cpu;

    use super::*;

    #[test]
    fn every_path_gives_the_plain_sums() {
        // Small whole numbers, so that sums are exact in any order.
        let mut random = fastrand::Rng::with_seed(1);
        let [sum, one, other] =
            [(); 3].map(|()| Span([(); LANES].map(|()| random.i8(-3..=3).into())));
        let expected: [f32; LANES] = std::array::from_fn(|at| sum.0[at] + one.0[at] * other.0[at]);
        for path in CpuPath::available() {
            let (found, total, bits) = with_cpu!(path, |cpu| cpu.run(|| {
                let found = cpu.add_product(sum, &one, &other);
                (found.0, cpu.total(found), cpu.nonzero(&found))
            }));
            assert_eq!((found, total), (expected, expected.iter().sum()), "{path:?}");
            let is_set: [bool; LANES] = std::array::from_fn(|lane| bits >> lane & 1 == 1);
            assert_eq!(is_set, expected.map(|lane| lane != 0.0), "{path:?}");
        }
    }
}
