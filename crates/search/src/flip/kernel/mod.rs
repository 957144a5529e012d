//! The network's arithmetic, once for each instruction set. All of them wrap alike, and so agree.

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::{Pod, Zeroable};
use sixfold_rules::cpu::{Cpu, Portable};

/// The width of the hidden layer.
pub const HIDDEN: usize = 64;
/// A hidden unit's value at 1.0, where it is clipped.
pub const HIDDEN_ONE: i16 = 255;

/// One weight for each hidden unit, aligned to cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; HIDDEN]);

pub trait Kernel: Cpu {
    /// The hidden layer, in the form that suits the registers.
    type Hidden: Copy + Zeroable;

    fn add(self, hidden: &mut Self::Hidden, row: &Row);

    /// The sum of each unit's clipped square times its weight.
    fn weigh(self, hidden: Self::Hidden, weights: &Row) -> i32;
}

impl Kernel for Portable {
    type Hidden = [i16; HIDDEN];

    #[inline(always)]
    fn add(self, hidden: &mut Self::Hidden, row: &Row) {
        for (unit, weight) in hidden.iter_mut().zip(&row.0) {
            *unit = unit.wrapping_add(*weight);
        }
    }

    #[inline(always)]
    fn weigh(self, hidden: Self::Hidden, weights: &Row) -> i32 {
        hidden.iter().zip(&weights.0).fold(0, |sum: i32, (&unit, &weight)| {
            let clipped = unit.clamp(0, HIDDEN_ONE);
            sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped))
        })
    }
}
