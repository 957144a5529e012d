//! A position in the form that playouts copy and change.

use sixfold_rules::grow::{Group, Position};
use sixfold_rules::{Balance, Side};

use super::grid::{Grid, MAX_ZONES, Plane, Spot};

/// A position between turns.
#[derive(Clone)]
pub struct Board {
    /// For each side, the number of the group on each cell, or 0.
    pub(super) groups: [Plane; 2],
    /// 255 on the vacant cells.
    pub(super) vacant: Plane,
    /// The highest group number in use. Stones that start groups never touch, so a byte is enough.
    pub(super) last_group: [u8; 2],
    /// Each side's live groups when it last began a turn.
    pub(super) live: [u32; 2],
    pub(super) balance: Balance,
    pub(super) balance_is_open: bool,
    pub vacancies: u32,
    pub mover: Side,
    pub penalty: i32,
    /// The turns played since the board was set up.
    pub ply: usize,
    /// A hash of the stones of those turns, in their order.
    pub history: u64,
    /// White's lead, by the zone in which each point was won or lost.
    pub points: [f32; MAX_ZONES],
}

impl Board {
    pub fn new(grid: &Grid, position: &Position) -> Self {
        let is_live = |group: &&Group| !group.liberties(position.vacant()).is_empty();
        let mut board = Self {
            groups: Default::default(),
            vacant: Plane::default(),
            last_group: [0; 2],
            live: Side::BOTH
                .map(|side| position.groups(side).iter().filter(is_live).count() as u32),
            balance: position.balance(),
            balance_is_open: true,
            vacancies: grid.cells.len() as u32,
            mover: position.turn(),
            penalty: position.penalty().points(),
            ply: 0,
            history: 0,
            points: [0.0; MAX_ZONES],
        };
        grid.cells.iter().for_each(|&(_, spot)| board.vacant[spot] = u8::MAX);
        for side in Side::BOTH {
            for spot in grid.spots(position.stones(side).cells(grid.shape)) {
                board.add(grid, side, spot);
            }
        }
        board
    }

    /// White's lead as it stands.
    pub fn lead(&self) -> f32 {
        self.points.iter().sum()
    }

    pub fn is_vacant(&self, spot: Spot) -> bool {
        self.vacant[spot] != 0
    }

    pub fn holds(&self, side: Side, spot: Spot) -> bool {
        self.groups[side.index()][spot] != 0
    }

    /// Whether the mover may grow and place in one turn.
    pub(super) fn may_balance(&self) -> bool {
        self.balance_is_open && self.mover == Side::Second
    }

    /// Plays the stones of a legal turn.
    #[inline]
    pub fn play(&mut self, grid: &Grid, stones: &[Spot]) {
        for &spot in stones {
            self.add(grid, self.mover, spot);
            let step = u64::from(spot.0) << 16 | self.ply as u64;
            self.history =
                (self.history.rotate_left(29) ^ step).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        self.mover = !self.mover;
        self.ply += 1;
    }

    /// Adds a stone, and returns the points that it wins for its side.
    #[inline(always)]
    pub fn add(&mut self, grid: &Grid, side: Side, spot: Spot) -> i32 {
        let around = grid.around(&self.groups[side.index()], spot);
        let mut group = around.iter().fold(0, |highest, &group| highest.max(group));
        let mut points = 1;
        if group == 0 {
            self.last_group[side.index()] += 1;
            group = self.last_group[side.index()];
            points -= self.penalty;
        } else {
            self.balance_is_open = false;
            let joins =
                around.iter().fold(false, |seen, &other| seen | (other != 0) & (other != group));
            if joins {
                points += self.penalty * self.join(grid, side, spot, group);
            }
        }
        self.groups[side.index()][spot] = group;
        self.vacant[spot] = 0;
        self.vacancies -= 1;
        self.points[usize::from(grid.zone[spot])] += (points * [1, -1][side.index()]) as f32;
        points
    }

    /// Renames the other groups around a cell to `group`, and counts them.
    fn join(&mut self, grid: &Grid, side: Side, spot: Spot, group: u8) -> i32 {
        let groups = &mut self.groups[side.index()];
        let mut joined = 0;
        for next in grid.neighbours(spot) {
            let other = groups[next];
            if other != 0 && other != group {
                joined += 1;
                for stone in &mut groups.0[..Spot::of_block(grid.blocks).index()] {
                    *stone = if *stone == other { group } else { *stone };
                }
            }
        }
        joined
    }
}
