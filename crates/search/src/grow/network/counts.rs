//! Counting a board's liberties, groups and regions. The network's features come from the counts.

use sixfold_rules::Side;

use crate::grow::board::{Board, Group};
use crate::grow::grid::{SPOTS, Spot};

const GROUP_NUMBERS: usize = 256;

/// Connected vacant cells.
#[derive(Clone, Copy, Default)]
pub struct Region {
    pub cells: u32,
    /// By side, the groups that touch it.
    pub groups: [u32; 2],
}

pub struct Counts {
    /// By spot, the place among the vacant cells from 1, or 0.
    places: [u16; SPOTS],
    sides: [SideCounts; 2],
    /// By spot, the number of its region. Stale where a stone is.
    region_numbers: [u16; SPOTS],
    regions: Vec<Region>,
}

#[derive(Clone, Copy)]
struct SideCounts {
    /// By group. Group 0, which is none, has none.
    liberties: [u16; GROUP_NUMBERS],
    /// By group, its number among those that have liberties, from 1.
    ranks: [u8; GROUP_NUMBERS],
    live_groups: u8,
    all_liberties: u32,
}

impl SideCounts {
    const BLANK: Self = Self { liberties: [0; _], ranks: [0; _], live_groups: 0, all_liberties: 0 };

    fn of(board: &Board, side: Side) -> Self {
        let mut counts = Self::BLANK;
        for touch in board.vacant().iter().map(|&spot| board.touch(side, spot)) {
            counts.all_liberties += u32::from(!touch.is_empty());
            touch.visit(|group| counts.add_liberty(group));
        }
        counts
    }

    #[inline(always)]
    fn add_liberty(&mut self, group: Group) {
        let (is_real, liberties) = (group != 0, &mut self.liberties[usize::from(group)]);
        if is_real & (*liberties == 0) {
            self.live_groups += 1;
            self.ranks[usize::from(group)] = self.live_groups;
        }
        *liberties += u16::from(is_real);
    }
}

impl Default for Counts {
    fn default() -> Self {
        let sides = [SideCounts::BLANK; 2];
        Self { places: [0; _], sides, region_numbers: [0; _], regions: Vec::new() }
    }
}

impl Counts {
    pub fn update(&mut self, board: &Board) {
        self.places.fill(0);
        for (spot, place) in board.vacant().iter().zip(1..) {
            self.places[spot.index()] = place;
        }
        self.sides = Side::BOTH.map(|side| SideCounts::of(board, side));
        self.find_regions(board);
    }

    pub fn place(&self, spot: Spot) -> u16 {
        self.places[spot.index()]
    }

    pub fn liberties(&self, side: Side, group: Group) -> u32 {
        self.sides[side.index()].liberties[usize::from(group)].into()
    }

    pub fn rank(&self, side: Side, group: Group) -> u8 {
        self.sides[side.index()].ranks[usize::from(group)]
    }

    pub fn live_groups(&self, side: Side) -> u32 {
        self.sides[side.index()].live_groups.into()
    }

    pub fn all_liberties(&self, side: Side) -> u32 {
        self.sides[side.index()].all_liberties
    }

    pub fn region(&self, spot: Spot) -> Region {
        self.regions[usize::from(self.region_numbers[spot.index()])]
    }

    fn find_regions(&mut self, board: &Board) {
        self.regions.clear();
        let (mut unreached, mut queue) = (self.places, [Spot::OUTSIDE; SPOTS]);
        // By side and group, the latest region that has counted it.
        let mut counted = [[u16::MAX; GROUP_NUMBERS]; 2];
        for &start in board.vacant() {
            if unreached[start.index()] == 0 {
                continue;
            }
            let cells = flood(board, start, &mut unreached, &mut queue);
            let (number, mut groups) = (self.regions.len() as u16, [0; 2]);
            for &spot in cells {
                self.region_numbers[spot.index()] = number;
                for side in Side::BOTH {
                    board.touch(side, spot).visit(|group| {
                        let latest = &mut counted[side.index()][usize::from(group)];
                        groups[side.index()] += u32::from((group != 0) & (*latest != number));
                        *latest = number;
                    });
                }
            }
            self.regions.push(Region { cells: cells.len() as u32, groups });
        }
    }
}

/// The region of a cell. Its cells become 0 in `unreached`, as stones are.
fn flood<'a>(
    board: &Board,
    start: Spot,
    unreached: &mut [u16; SPOTS],
    queue: &'a mut [Spot; SPOTS],
) -> &'a [Spot] {
    (queue[0], unreached[start.index()]) = (start, 0);
    let (mut visited, mut length) = (0, 1);
    while visited < length {
        for &next in board.grid.neighbours(queue[visited]) {
            // Writing every neighbour and keeping the new ones spares a branch that nobody can guess.
            queue[length] = next;
            length += usize::from(std::mem::take(&mut unreached[next.index()]) != 0);
        }
        visited += 1;
    }
    &queue[..length]
}
