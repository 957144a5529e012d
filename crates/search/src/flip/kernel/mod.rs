//! The network's arithmetic, once for each instruction set. All of them wrap and saturate alike,
//! and so agree.

#[cfg(target_arch = "aarch64")]
mod neon;
mod transpose;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::{Pod, Zeroable};
use sixfold_rules::cpu::{Cpu, Portable};

/// The width of the hidden layer.
pub const HIDDEN: usize = 128;
/// A hidden unit's value at 1.0, where it is clipped.
pub const HIDDEN_ONE: i16 = 255;
/// How many bitboards [`Kernel::transpose`] takes.
pub const PLANES: usize = 14;

/// An input's weight for each hidden unit, aligned to cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i8; HIDDEN]);

/// A wider number for each hidden unit: its sum, or its weight in an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Layer(pub [i16; HIDDEN]);

/// A processor's way of doing the network's arithmetic.
pub trait Kernel: Cpu {
    /// A [`Layer`], in the form that suits the registers.
    type Hidden: Pod;

    /// Adds up a few rows in bytes, which saturate, and adds the result to `hidden`. Widening a
    /// row costs five times as much as adding it, and training allows for the saturation.
    fn add<'a>(self, hidden: &mut Self::Hidden, rows: impl Iterator<Item = &'a Row>);

    /// The sum of each unit's clipped square times its weight.
    fn weigh(self, hidden: Self::Hidden, weights: &Layer) -> i32;

    /// For each cell, the number whose bits are that cell's in each of the planes.
    #[inline(always)]
    fn transpose(self, planes: [u64; PLANES]) -> [u16; 64] {
        transpose::transpose(planes)
    }
}

impl Kernel for Portable {
    type Hidden = [i16; HIDDEN];

    #[inline(always)]
    fn add<'a>(self, hidden: &mut Self::Hidden, rows: impl Iterator<Item = &'a Row>) {
        let mut sums = [0_i8; HIDDEN];
        for row in rows {
            for (sum, weight) in sums.iter_mut().zip(&row.0) {
                *sum = sum.saturating_add(*weight);
            }
        }
        for (unit, sum) in hidden.iter_mut().zip(sums) {
            *unit += i16::from(sum);
        }
    }

    #[inline(always)]
    fn weigh(self, hidden: Self::Hidden, weights: &Layer) -> i32 {
        hidden.iter().zip(&weights.0).fold(0, |sum: i32, (&unit, &weight)| {
            let clipped = unit.clamp(0, HIDDEN_ONE);
            sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped))
        })
    }
}
