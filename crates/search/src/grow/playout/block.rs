//! Looking around from a vector of cells at once.

use sixfold_rules::cpu::Cpu;

use super::grid::{Plane, Spot};
use super::lanes::Lanes;

/// A roughly logarithmic scale from 0 to 15, for a field below 16 and for its sixteenth.
const SMALL_LEVELS: [u8; 16] = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6];
const LARGE_LEVELS: [u8; 16] = [0, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 15];

/// One vector of cells, and the way to their neighbours.
#[derive(Clone, Copy)]
pub struct Block<C, const HEX: bool> {
    pub cpu: C,
    pub first: Spot,
    pub stride: i16,
}

impl<C: Cpu, const HEX: bool> Block<C, HEX> {
    #[inline(always)]
    pub fn at(self, plane: &Plane, step: i16) -> Lanes<C> {
        plane.load(self.cpu, self.first.step(step))
    }

    /// The neighbours in order around the cell. On a square board the last two are the cell itself.
    #[inline(always)]
    pub fn ring(self, plane: &Plane) -> [Lanes<C>; 6] {
        let down = self.stride;
        let [a, b, c, d, e, f] = if HEX {
            [1, down + 1, down, -1, -down - 1, -down]
        } else {
            [1, down, -1, -down, 0, 0]
        };
        let (a, b, c) = (self.at(plane, a), self.at(plane, b), self.at(plane, c));
        [a, b, c, self.at(plane, d), self.at(plane, e), self.at(plane, f)]
    }

    /// One step of a field. Squares count the cell too, or the field would skip every other cell.
    #[inline(always)]
    pub fn spread(self, plane: &Plane) -> Lanes<C> {
        let [a, b, c, d, e, f] = self.ring(plane);
        let five = a.plus(b).plus(c).plus(d).plus(e);
        if HEX { five.plus(f) } else { five }
    }
}

#[inline(always)]
pub fn most<C: Cpu>([a, b, c, d, e, f]: [Lanes<C>; 6]) -> Lanes<C> {
    a.max(b).max(c.max(d)).max(e.max(f))
}

#[inline(always)]
pub fn negated<C: Cpu>([a, b, c, d, e, f]: [Lanes<C>; 6]) -> [Lanes<C>; 6] {
    let zero = a.splat(0);
    [zero.minus(a), zero.minus(b), zero.minus(c), zero.minus(d), zero.minus(e), zero.minus(f)]
}

#[inline(always)]
pub fn level<C: Cpu>(field: Lanes<C>) -> Lanes<C> {
    let small = field.min(field.splat(15)).look_up(SMALL_LEVELS);
    small.max(field.high_nibbles().look_up(LARGE_LEVELS))
}

#[inline(always)]
pub fn two_levels<C: Cpu>(high: Lanes<C>, low: Lanes<C>) -> Lanes<C> {
    const TIMES_16: [u8; 16] =
        [0, 16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240];
    level(high).look_up(TIMES_16).or(level(low))
}
