//! What the network sees: the vacant cells, each with its features, neighbours and groups.
//!
//! Stones are left out. All that matters of one is whose liberties its neighbours are, so an encoding
//! shrinks as the board fills. Changing anything here calls for new weights.

use sixfold_rules::{Balance, Side};

use super::counts::Counts;
use super::fields::{Fields, UNREACHED};
use super::plane::Slot;
use crate::grow::board::Board;
use crate::grow::grid::{SPOTS, Spot, Symmetry};

/// The groups that an encoding tells apart on each side, with 0 for none. Any more share the last.
pub(super) const GROUPS: usize = 32;

/// How many values each feature of a cell takes. Each value has a row of weights.
pub(super) const CELL_RANGES: [u8; 12] = [8, 16, 16, 8, 16, 16, 16, 16, 16, 16, 16, 64];
/// The same for a board.
const BOARD_RANGES: [u8; 8] = [6, 44, 24, 24, 5, 2, 24, 24];

/// A vacant cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// Rows of the network's table of cell features.
    pub features: [u8; CELL_RANGES.len()],
    /// The neighbours' places in the encoding, counting from 1. A stone or the edge is 0.
    pub neighbours: [u16; 6],
    /// The group that it is a liberty of, from 1 to 31 or 0, on the mover's side and on the other.
    pub groups: [u8; 2],
}

/// A position from the side to move. Describing another in its place reuses its memory.
#[derive(Default)]
pub struct Encoding {
    /// Rows of the network's table of board features.
    pub features: [u8; BOARD_RANGES.len()],
    /// The vacant cells, in the board's order whatever the symmetry.
    pub sites: Vec<Site>,
    counts: Box<Counts>,
    fields: Box<Fields>,
}

impl Encoding {
    /// Describes a board as it looks under a symmetry. Features have no direction, so only the
    /// order of each cell's neighbours changes.
    pub fn describe(&mut self, board: &Board, symmetry: Symmetry) {
        self.counts.update(board);
        self.fields.update(board);
        self.features = rows(board_values(board, &self.counts), BOARD_RANGES);
        self.sites.clear();
        let directions = symmetry.directions(board.shape());
        for &spot in board.vacant() {
            let ours = self.front(board, board.mover(), spot, symmetry);
            let theirs = self.front(board, !board.mover(), spot, symmetry);
            let (around, mut neighbours) = (board.grid.neighbours(spot), [0; 6]);
            for (place, direction) in neighbours.iter_mut().zip(directions) {
                *place = self.counts.place(around[direction]);
            }
            let features = rows(self.cell_values(board, spot, &ours, &theirs), CELL_RANGES);
            self.sites.push(Site { features, neighbours, groups: [ours.group, theirs.group] });
        }
    }

    #[inline(always)]
    fn front(&self, board: &Board, side: Side, spot: Spot, symmetry: Symmetry) -> Front {
        let (Self { counts, fields, .. }, touch) = (self, board.touch(side, spot));
        let (mut weakest, mut touching) = (touch.first(), u32::from(!touch.is_empty()));
        if touch.is_shared() {
            // Groups are numbered from the top, so ties go either way in turn.
            let flip = if symmetry.is_reflection() { u8::MAX } else { 0 };
            let weakness = |&group: &u8| (counts.liberties(side, group), group ^ flip);
            weakest = touch.groups().min_by_key(weakness).unwrap_or(weakest);
            touching = touch.groups().count() as u32;
        }
        let slot = Slot::of(board.grid, spot);
        Front {
            group: counts.rank(side, weakest).min(GROUPS as u8 - 1),
            liberties: level(counts.liberties(side, weakest)),
            touching,
            links: u32::from(fields.is_between(side, slot)) + [0, 4, 6][touching.min(2) as usize],
            support: field_level(fields.support(side, slot)),
            distance: fields.distance(side, slot).into(),
            groups_in_region: counts.region(spot).groups[side.index()],
        }
    }

    #[inline(always)]
    fn cell_values(&self, board: &Board, spot: Spot, ours: &Front, theirs: &Front) -> [u32; 12] {
        let [near_room, wide_room] = self.fields.room(Slot::of(board.grid, spot));
        let pair = |base: u32, high: u32, low: u32| base * high.min(base - 1) + low.min(base - 1);
        [
            ours.links,
            ours.liberties,
            ours.support,
            theirs.links,
            theirs.liberties,
            theirs.support,
            field_level(wide_room),
            field_level(near_room),
            level(self.counts.region(spot).cells),
            pair(4, ours.touching, theirs.touching),
            pair(4, ours.groups_in_region, theirs.groups_in_region),
            pair(u32::from(UNREACHED) + 1, ours.distance, theirs.distance),
        ]
    }
}

/// How one side stands at a vacant cell.
struct Front {
    /// Of the groups that touch the cell, the one with the fewest liberties, as the encoding numbers it.
    group: u8,
    /// The level of those liberties.
    liberties: u32,
    touching: u32,
    /// A bit each for two groups within two steps, for two beside the cell, and for one.
    links: u32,
    support: u32,
    distance: u32,
    groups_in_region: u32,
}

fn board_values(board: &Board, counts: &Counts) -> [u32; 8] {
    let (mover, vacancies) = (board.mover(), board.vacant().len() as u32);
    let balance = u32::from(board.balance_is_open)
        * (1 + u32::from(board.may_balance()) + 2 * u32::from(board.balance == Balance::All));
    [
        board.penalty() as u32 / 2 - 1,
        level(vacancies),
        counts.live_groups(mover),
        counts.live_groups(!mover),
        balance,
        vacancies % 2,
        level(counts.all_liberties(mover)),
        level(counts.all_liberties(!mover)),
    ]
}

/// A count on a scale that is exact up to 4, and then follows twice its square root.
#[inline(always)]
fn level(count: u32) -> u32 {
    const LEVELS: [u8; SPOTS] = {
        let (mut levels, mut count) = ([0; SPOTS], 0);
        while count < SPOTS {
            levels[count] = if count < 4 { count } else { (4 * count).isqrt() } as u8;
            count += 1;
        }
        levels
    };
    LEVELS[count as usize % SPOTS].into()
}

/// A field's strength on a scale from 0 to 15.
#[inline(always)]
fn field_level(strength: u8) -> u32 {
    const WEAK: [u8; 16] = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6];
    const STRONG: [u8; 16] = [0, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 15];
    WEAK[usize::from(strength.min(15))].max(STRONG[usize::from(strength / 16)]).into()
}

/// Lays the features' values end to end in one table.
#[inline(always)]
fn rows<const N: usize>(values: [u32; N], ranges: [u8; N]) -> [u8; N] {
    let (mut rows, mut first) = ([0; N], 0);
    for index in 0..N {
        rows[index] = first + values[index].min(u32::from(ranges[index]) - 1) as u8;
        first += ranges[index];
    }
    rows
}
