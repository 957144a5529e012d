//! What the network sees: the vacant cells, each with its features, neighbours and groups.
//!
//! Stones are left out. All that matters of one is whose liberties its neighbours are, so a scene
//! shrinks as the board fills. Changing anything here calls for new weights.

use sixfold_rules::{Balance, Side};

use super::survey::{Survey, UNREACHED};
use crate::grow_next::board::Board;
use crate::grow_next::grid::{Spot, Symmetry};

/// The groups that a scene tells apart on each side, with 0 for none. Any more share the last.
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
    /// The neighbours' places in the scene, counting from 1. A stone or the edge is 0.
    pub neighbours: [u16; 6],
    /// The group that it is a liberty of, from 1 to 31 or 0, on the mover's side and on the other.
    pub groups: [u8; 2],
}

/// A position from the side to move. Describing another in its place reuses its memory.
#[derive(Default)]
pub struct Scene {
    /// Rows of the network's table of board features.
    pub features: [u8; BOARD_RANGES.len()],
    /// The vacant cells, in the board's order whatever the symmetry.
    pub sites: Vec<Site>,
    survey: Box<Survey>,
}

impl Scene {
    /// Describes a board as it looks under a symmetry. Features have no direction, so only the
    /// order of each cell's neighbours changes.
    pub fn describe(&mut self, board: &Board, symmetry: Symmetry) {
        self.survey.update(board);
        let (survey, sides) = (&*self.survey, [board.mover(), !board.mover()]);
        let directions = symmetry.directions(board.shape());
        self.features = rows(board_values(board, survey), BOARD_RANGES);
        self.sites.clear();
        self.sites.extend(board.vacant().iter().map(|&spot| {
            let [ours, theirs] = sides.map(|side| Front::new(board, survey, side, spot, symmetry));
            let neighbours = board.grid.neighbours(spot);
            Site {
                features: rows(cell_values(survey, spot, &ours, &theirs), CELL_RANGES),
                neighbours: directions.map(|direction| survey.place(neighbours[direction])),
                groups: [ours.group, theirs.group],
            }
        }));
    }
}

/// How one side stands at a vacant cell.
struct Front {
    side: Side,
    /// Of the groups that touch the cell, the one with the fewest liberties, as the scene numbers it.
    group: u8,
    liberties: u32,
    touching: u32,
    /// Whether two groups are within two steps.
    is_between: bool,
}

impl Front {
    #[inline(always)]
    fn new(board: &Board, survey: &Survey, side: Side, spot: Spot, symmetry: Symmetry) -> Self {
        let touch = board.touch(side, spot);
        // Groups are numbered from the top, so ties go either way in turn.
        let flip = if symmetry.is_reflection() { u8::MAX } else { 0 };
        let weakest = touch.groups().min_by_key(|&it| (survey.liberties(side, it), it ^ flip));
        Self {
            side,
            group: weakest.map_or(0, |group| survey.rank(side, group).min(GROUPS as u8 - 1)),
            liberties: weakest.map_or(0, |group| survey.liberties(side, group)),
            touching: touch.groups().count() as u32,
            is_between: survey.is_between(board, side, spot),
        }
    }

    #[inline(always)]
    fn links(&self) -> u32 {
        u32::from(self.is_between) + 2 * u32::from(self.touching > 1) + 4 * self.touching.min(1)
    }
}

#[inline(always)]
fn cell_values(survey: &Survey, spot: Spot, ours: &Front, theirs: &Front) -> [u32; 12] {
    let (region, [near_room, wide_room]) = (survey.region(spot), survey.room(spot));
    let both = |base: u32, value: &dyn Fn(&Front) -> u32| {
        base * value(ours).min(base - 1) + value(theirs).min(base - 1)
    };
    [
        ours.links(),
        level(ours.liberties),
        field_level(survey.support(ours.side, spot)),
        theirs.links(),
        level(theirs.liberties),
        field_level(survey.support(theirs.side, spot)),
        field_level(wide_room),
        field_level(near_room),
        level(region.cells),
        both(4, &|front| front.touching),
        both(4, &|front| region.groups[front.side.index()]),
        both(u32::from(UNREACHED) + 1, &|front| survey.distance(front.side, spot).into()),
    ]
}

fn board_values(board: &Board, survey: &Survey) -> [u32; 8] {
    let (mover, vacancies) = (board.mover(), board.vacant().len() as u32);
    let balance = u32::from(board.balance_is_open)
        * (1 + u32::from(board.may_balance()) + 2 * u32::from(board.balance == Balance::All));
    [
        board.penalty() as u32 / 2 - 1,
        level(vacancies),
        survey.live_groups(mover),
        survey.live_groups(!mover),
        balance,
        vacancies % 2,
        level(survey.all_liberties(mover)),
        level(survey.all_liberties(!mover)),
    ]
}

/// A count on a scale that is exact up to 4, and then follows twice its square root.
#[inline(always)]
fn level(count: u32) -> u32 {
    count.min(((4 * count) as f32).sqrt() as u32)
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
