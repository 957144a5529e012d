//! What the policy sees: a few bytes about every vacant cell, computed for the whole board at once.
//!
//! Three fields spread through the vacant cells: from the opponent's liberties (threat), from cells
//! that nobody touches (room) and from the mover's own liberties (support). After two or three
//! steps they tell who is near a cell and how much there is to win around it.

use sixfold_rules::cpu::{Cpu, CpuPath};
use sixfold_rules::with_cpu;

use super::Board;
use super::grid::{Grid, MAX_BLOCKS, Plane, Spot};
use super::lanes::Lanes;

/// The bits of [`Survey::links`].
pub mod link {
    /// Two of the mover's groups are within two steps.
    pub const NEAR: u8 = 1;
    /// Two of them touch the cell.
    pub const JOINS: u8 = 2;
    /// A stone of this turn touches it.
    pub const FRESH: u8 = 4;
    /// Two of the opponent's groups are within two steps.
    pub const NEAR_CUT: u8 = 8;
    /// Two of them touch the cell.
    pub const CUTS: u8 = 16;
    /// The opponent touches the cell.
    pub const CONTACT: u8 = 32;
}

/// How a pattern counts each state: off the board, the mover's stone, the opponent's, unused, and
/// vacant beside nobody, the mover, the opponent or both.
const HEX_DIGITS: [u8; 8] = [0, 1, 0, 0, 2, 3, 4, 5];
const SIDE_DIGITS: [u8; 8] = [0, 1, 0, 0, 2, 2, 3, 3];
const CORNER_DIGITS: [u8; 8] = [0, 1, 2, 0, 3, 3, 3, 3];

/// A roughly logarithmic scale from 0 to 15, for a field below 16 and for its sixteenth.
const SMALL_LEVELS: [u8; 16] = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6];
const LARGE_LEVELS: [u8; 16] = [0, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 15];

/// Numbers of vacant cells, and the best place to invade.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub liberties: u32,
    pub their_liberties: u32,
    /// Cells on which the mover could place a stone between two of the opponent's groups.
    pub cuts: u32,
    /// The most space, from 0 to 15, around a cell on which the mover could place.
    pub most_space: u8,
}

/// The board from the mover's side. Only the bytes of vacant cells mean anything.
#[derive(Default)]
pub struct Survey {
    /// The states of the neighbours, in two halves.
    pub pattern: [Plane; 2],
    /// Threat and room after two steps, a nibble each.
    pub near: Plane,
    /// Threat and room after three.
    pub wide: Plane,
    /// Support after three steps, from 0 to 15.
    pub support: Plane,
    pub links: Plane,
    /// A bit for each of the mover's liberties.
    pub liberties: [u32; MAX_BLOCKS],
    /// A bit for each other vacant cell.
    pub apart: [u32; MAX_BLOCKS],
    pub census: Census,
    /// The highest group number beside a cell, for the mover and the opponent.
    highest: [Plane; 2],
    /// The lowest, negated so that a maximum finds it and 0 means none.
    lowest: [Plane; 2],
    state: Plane,
    /// Threat, room and support after no, one and two steps.
    fields: [[Plane; 3]; 3],
}

/// One vector of cells, and the way to their neighbours.
#[derive(Clone, Copy)]
struct Block<C, const HEX: bool> {
    cpu: C,
    first: Spot,
    stride: i16,
}

impl<C: Cpu, const HEX: bool> Block<C, HEX> {
    #[inline(always)]
    fn at(self, plane: &Plane, step: i16) -> Lanes<C> {
        plane.load(self.cpu, self.first.step(step))
    }

    /// The neighbours in order around the cell. On a square board the last two are the cell itself.
    #[inline(always)]
    fn ring(self, plane: &Plane) -> [Lanes<C>; 6] {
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
    fn spread(self, plane: &Plane) -> Lanes<C> {
        let [a, b, c, d, e, f] = self.ring(plane);
        let five = a.plus(b).plus(c).plus(d).plus(e);
        if HEX { five.plus(f) } else { five }
    }

    #[inline(always)]
    fn pattern(self, state: &Plane) -> [Lanes<C>; 2] {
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

#[inline(always)]
fn most<C: Cpu>([a, b, c, d, e, f]: [Lanes<C>; 6]) -> Lanes<C> {
    a.max(b).max(c.max(d)).max(e.max(f))
}

#[inline(always)]
fn negated<C: Cpu>([a, b, c, d, e, f]: [Lanes<C>; 6]) -> [Lanes<C>; 6] {
    let zero = a.splat(0);
    [zero.minus(a), zero.minus(b), zero.minus(c), zero.minus(d), zero.minus(e), zero.minus(f)]
}

#[inline(always)]
fn level<C: Cpu>(field: Lanes<C>) -> Lanes<C> {
    let small = field.min(field.splat(15)).look_up(SMALL_LEVELS);
    small.max(field.high_nibbles().look_up(LARGE_LEVELS))
}

#[inline(always)]
fn two_levels<C: Cpu>(high: Lanes<C>, low: Lanes<C>) -> Lanes<C> {
    const TIMES_16: [u8; 16] =
        [0, 16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240];
    level(high).look_up(TIMES_16).or(level(low))
}

impl Survey {
    pub fn update(&mut self, path: CpuPath, grid: &Grid, board: &Board) {
        with_cpu!(path, |cpu| if grid.shape.is_hex() {
            self.sweep::<_, true>(cpu, grid, board);
        } else {
            self.sweep::<_, false>(cpu, grid, board);
        });
    }

    /// The lowest number among the mover's groups that touch a liberty.
    #[inline(always)]
    pub fn first_group(&self, spot: Spot) -> u8 {
        self.lowest[0][spot].wrapping_neg()
    }

    fn sweep<C: Cpu, const HEX: bool>(&mut self, cpu: C, grid: &Grid, board: &Board) {
        cpu.run(
            #[inline(always)]
            || {
                let block = |index| Block::<C, HEX> {
                    cpu,
                    first: Spot::of_block(index),
                    stride: grid.stride,
                };
                let blocks = 0..grid.blocks.min(MAX_BLOCKS);
                self.census = Census::default();
                for index in blocks.clone() {
                    self.touch(block(index), index, board);
                }
                for index in blocks.clone() {
                    self.link(block(index), board);
                }
                for index in blocks.clone() {
                    self.spread_near(block(index), board);
                }
                let mut most_space = Lanes::new(cpu, [0; _]);
                for index in blocks {
                    most_space = most_space.max(self.spread_wide(block(index), board));
                }
                self.census.most_space = level(most_space).bytes.into_iter().fold(0, u8::max);
            },
        );
    }

    /// Finds the groups beside each cell, and the sources of the fields.
    #[inline(always)]
    fn touch<C: Cpu, const HEX: bool>(
        &mut self,
        block: Block<C, HEX>,
        index: usize,
        board: &Board,
    ) {
        let vacant = block.at(&board.vacant, 0);
        let mut state = vacant.then(4);
        let mut touched = [vacant; 2];
        for (role, side) in [board.mover, !board.mover].into_iter().enumerate() {
            let groups = &board.groups[side.index()];
            let ring = block.ring(groups);
            let highest = most(ring).and(vacant);
            self.highest[role].store(block.first, highest);
            self.lowest[role].store(block.first, most(negated(ring)).and(vacant));
            touched[role] = highest.is_zero().clears(vacant);
            let absent = block.at(groups, 0).or(highest).is_zero();
            state = state.or(absent.clears(vacant.splat(1 << role)));
        }
        let [ours, theirs] = touched;
        self.state.store(block.first, state);
        self.fields[0][0].store(block.first, theirs.then(1));
        self.fields[0][1].store(block.first, ours.or(theirs).clears(vacant).then(1));
        self.fields[0][2].store(block.first, theirs.clears(ours).then(1));
        self.liberties[index] = ours.bits();
        self.apart[index] = ours.clears(vacant).bits();
        self.census.liberties += ours.bits().count_ones();
        self.census.their_liberties += theirs.bits().count_ones();
    }

    /// Finds patterns and links, and takes the fields' first step.
    #[inline(always)]
    fn link<C: Cpu, const HEX: bool>(&mut self, block: Block<C, HEX>, board: &Board) {
        let vacant = block.at(&board.vacant, 0);
        let untouched = block.at(&self.highest[1], 0).is_zero();
        let mut links = untouched.clears(vacant.splat(link::CONTACT));
        let bits = [(link::NEAR, link::JOINS), (link::NEAR_CUT, link::CUTS)];
        for (role, (near, beside)) in bits.into_iter().enumerate() {
            let (highest, lowest) = (&self.highest[role], &self.lowest[role]);
            let (high, low) = (block.at(highest, 0), block.at(lowest, 0));
            let (far_high, far_low) = (most(block.ring(highest)), most(block.ring(lowest)));
            let one_beside = high.plus(low).is_zero();
            let one_near = far_high.max(high).plus(far_low.max(low)).is_zero();
            links = links.or(one_beside.clears(vacant.splat(beside)));
            links = links.or(one_near.clears(vacant.splat(near)));
            if role == 1 {
                let apart = block.at(&self.highest[0], 0).is_zero();
                self.census.cuts += one_beside.clears(apart).bits().count_ones();
            }
        }
        self.links.store(block.first, links);
        let [low, high] = block.pattern(&self.state);
        self.pattern[0].store(block.first, low);
        self.pattern[1].store(block.first, high);
        for field in 0..3 {
            let spread = block.spread(&self.fields[0][field]).and(vacant);
            self.fields[1][field].store(block.first, spread);
        }
    }

    #[inline(always)]
    fn spread_near<C: Cpu, const HEX: bool>(&mut self, block: Block<C, HEX>, board: &Board) {
        let vacant = block.at(&board.vacant, 0);
        let mut spread = [vacant; 3];
        for (field, spread) in spread.iter_mut().enumerate() {
            *spread = block.spread(&self.fields[1][field]).and(vacant);
            self.fields[2][field].store(block.first, *spread);
        }
        self.near.store(block.first, two_levels(spread[0], spread[1]));
    }

    /// Takes the last step, and returns the space around the cells on which the mover may place.
    #[inline(always)]
    fn spread_wide<C: Cpu, const HEX: bool>(
        &mut self,
        block: Block<C, HEX>,
        board: &Board,
    ) -> Lanes<C> {
        let [threat, room, support] = &self.fields[2];
        let (threat, room) = (block.spread(threat), block.spread(room));
        self.support.store(block.first, level(block.spread(support)));
        self.wide.store(block.first, two_levels(threat, room));
        let apart = block.at(&self.highest[0], 0).is_zero().and(block.at(&board.vacant, 0));
        threat.plus(room).and(apart)
    }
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
