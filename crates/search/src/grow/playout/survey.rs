//! What the policy sees: a few bytes about every vacant cell, computed for the whole board at once.
//!
//! Three fields spread through the vacant cells: from the opponent's liberties (threat), from cells
//! that nobody touches (room) and from the mover's own liberties (support). After two or three
//! steps they tell who is near a cell and how much there is to win around it.

use sixfold_rules::cpu::{Cpu, CpuPath};
use sixfold_rules::with_cpu;

use super::Board;
use super::block::{Block, level, most, negated, two_levels};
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
