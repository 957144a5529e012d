//! What spreads from cell to cell through the vacant ones: support, room, nearness and groups.

use sixfold_rules::Side;

use super::plane::{Plane, Slot};
use crate::grow::board::{Board, Group};
use crate::grow::grid::Grid;

/// The distance of a cell that is this far from a side's liberties, or further, or cut off.
pub const UNREACHED: u8 = 7;

pub struct Fields {
    vacant: Plane,
    /// From the cells that nobody touches, after two steps and after three.
    room: [Plane; 2],
    sides: [SideFields; 2],
    spare: Plane,
}

#[derive(Clone, Copy)]
struct SideFields {
    /// From the liberties that this side alone has, after three steps.
    support: Plane,
    /// [`UNREACHED`] at its liberties, and one less with each step.
    nearness: Plane,
    /// The highest of its groups beside a cell or its neighbours, and the negative of the lowest.
    groups: [Plane; 2],
}

impl Default for Fields {
    fn default() -> Self {
        let blank = Plane::BLANK;
        let side = SideFields { support: blank, nearness: blank, groups: [blank; 2] };
        Self { vacant: blank, room: [blank; 2], sides: [side; 2], spare: blank }
    }
}

impl Fields {
    pub fn update(&mut self, board: &Board) {
        *self = Self::default();
        self.mark_sources(board);
        let Self { vacant, room: [near, wide], sides, spare } = self;
        let grid = board.grid;
        spread(grid, vacant, near, spare);
        spread(grid, vacant, spare, near);
        spread(grid, vacant, near, wide);
        for SideFields { support, nearness, groups } in sides {
            spread(grid, vacant, support, spare);
            spread(grid, vacant, spare, support);
            spread(grid, vacant, support, spare);
            *support = *spare;
            let approach = |own: u8, around: u8| own.max(around.saturating_sub(1));
            for _ in 0..UNREACHED / 2 {
                spare.gather(grid, [nearness, vacant], u8::max, approach);
                nearness.gather(grid, [spare, vacant], u8::max, approach);
            }
            for extreme in groups {
                spare.gather(grid, [extreme, vacant], u8::max, u8::max);
                *extreme = *spare;
            }
        }
    }

    pub fn room(&self, slot: Slot) -> [u8; 2] {
        [self.room[0][slot], self.room[1][slot]]
    }

    pub fn support(&self, side: Side, slot: Slot) -> u8 {
        self.sides[side.index()].support[slot]
    }

    /// The steps to a side's nearest liberty.
    pub fn distance(&self, side: Side, slot: Slot) -> u8 {
        UNREACHED - self.sides[side.index()].nearness[slot]
    }

    /// Whether two of a side's groups touch the cell or its vacant neighbours.
    pub fn is_between(&self, side: Side, slot: Slot) -> bool {
        let [highest, lowest] = &self.sides[side.index()].groups;
        highest[slot] != lowest[slot].wrapping_neg()
    }

    fn mark_sources(&mut self, board: &Board) {
        for &spot in board.vacant() {
            let slot = Slot::of(board.grid, spot);
            let touches = [board.touch(Side::First, spot), board.touch(Side::Second, spot)];
            let is_free = touches[0].is_empty() & touches[1].is_empty();
            (self.vacant[slot], self.room[0][slot]) = (u8::MAX, is_free.into());
            for (side, fields) in self.sides.iter_mut().enumerate() {
                let (touch, theirs) = (touches[side], touches[1 - side]);
                fields.support[slot] = u8::from(!touch.is_empty() & theirs.is_empty());
                fields.nearness[slot] = UNREACHED * u8::from(!touch.is_empty());
                fields.groups[0][slot] = if touch.is_shared() { Group::MAX } else { touch.first() };
                fields.groups[1][slot] = touch.first().wrapping_neg();
            }
        }
    }
}

/// One step. A square cell counts itself too, or a field would skip every other cell.
fn spread(grid: &Grid, vacant: &Plane, from: &Plane, to: &mut Plane) {
    let own_share = if grid.shape.is_hex() { 0 } else { u8::MAX };
    to.gather(grid, [from, vacant], u8::wrapping_add, |own, around| around + (own & own_share));
}
