//! The states of the cells around a cell, as one number.

use sixfold_rules::cpu::Cpu;

use super::block::Block;
use super::grid::Plane;
use super::lanes::Lanes;

/// How a pattern counts each state: off the board, the mover's stone, the opponent's, unused, and
/// vacant beside nobody, the mover, the opponent or both.
const HEX_DIGITS: [u8; 8] = [0, 1, 0, 0, 2, 3, 4, 5];
const SIDE_DIGITS: [u8; 8] = [0, 1, 0, 0, 2, 2, 3, 3];
const CORNER_DIGITS: [u8; 8] = [0, 1, 2, 0, 3, 3, 3, 3];

impl<C: Cpu, const HEX: bool> Block<C, HEX> {
    #[inline(always)]
    pub fn pattern(self, state: &Plane) -> [Lanes<C>; 2] {
        let [a, b, c, d, e, f] = self.ring(state);
        if HEX {
            return [number([a, b, c], HEX_DIGITS, 6), number([d, e, f], HEX_DIGITS, 6)];
        }
        let (right, left) = (self.stride + 1, self.stride - 1);
        let corners = [
            self.at(state, right),
            self.at(state, left),
            self.at(state, -right),
            self.at(state, -left),
        ];
        [number([a, b, c, d], SIDE_DIGITS, 4), number(corners, CORNER_DIGITS, 4)]
    }
}

/// Reads states as the digits of a number, lowest first.
#[inline(always)]
fn number<C: Cpu, const N: usize>(states: [Lanes<C>; N], digits: [u8; 8], radix: u8) -> Lanes<C> {
    let (mut sum, mut unit) = (states[0].splat(0), 1u8);
    for state in states {
        let mut table = [0; 16];
        for index in 0..digits.len() {
            table[index] = digits[index] * unit;
        }
        sum = sum.plus(state.look_up(table));
        unit = unit.wrapping_mul(radix);
    }
    sum
}

/// The lowest number among a pattern's rotations and reflections. Its halves are its two bytes.
pub fn canonical_pattern(hex: bool, pattern: u16) -> u16 {
    let (radix, per_half) = if hex { (6u16, 3) } else { (4, 4) };
    let halves = [pattern & 255, pattern >> 8];
    if halves.iter().any(|&half| half >= radix.pow(per_half)) {
        return pattern;
    }
    // Going around a square, sides and corners alternate; a hexagon's halves follow each other.
    let length = 2 * per_half;
    let place = |at: u32| if hex { (at / per_half, at % per_half) } else { (at % 2, at / 2) };
    let digit = |(half, power): (u32, u32)| halves[half as usize] / radix.pow(power) % radix;
    let image = |turn: u32, direction: u32| {
        let moved = (0..length).map(|at| (place(at), place((turn + direction * at) % length)));
        moved.map(|((half, power), from)| (digit(from) * radix.pow(power)) << (8 * half)).sum()
    };
    let turns = (0..length).step_by(if hex { 1 } else { 2 });
    turns.flat_map(|turn| [image(turn, 1), image(turn, length - 1)]).fold(pattern, u16::min)
}
