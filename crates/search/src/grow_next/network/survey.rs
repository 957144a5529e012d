//! Facts about a board that take more than a look at one cell. The network's features come from them.

use sixfold_rules::Side;

use crate::grow_next::board::{Board, Group};
use crate::grow_next::grid::{SPOTS, Spot};

/// The distance of a cell that is this far from a side's liberties, or further, or cut off.
pub const UNREACHED: u8 = 7;
const GROUP_NUMBERS: usize = 256;

/// Connected vacant cells.
#[derive(Clone, Copy, Default)]
pub struct Region {
    pub cells: u32,
    /// By side, the groups that touch it.
    pub groups: [u32; 2],
}

/// Three fields that spread through vacant cells: from the liberties that White alone has, those
/// that Black alone has, and the cells that nobody touches. A byte holds each, so they add up at once.
type Fields = u32;
const ROOM: usize = 2;

pub struct Survey {
    /// By spot, the place among the vacant cells from 1, or 0.
    places: [u16; SPOTS],
    sides: [SideSurvey; 2],
    /// By spot, after two steps and after three.
    fields: [[Fields; SPOTS]; 2],
    /// By spot, the number of its region from 1.
    region_numbers: [u16; SPOTS],
    regions: Vec<Region>,
    queue: Vec<Spot>,
}

#[derive(Clone, Copy)]
struct SideSurvey {
    /// By group.
    liberties: [u16; GROUP_NUMBERS],
    /// By group, its number among those that have liberties, from 1.
    ranks: [u8; GROUP_NUMBERS],
    live_groups: u8,
    all_liberties: u32,
    /// By spot, the steps to the nearest liberty.
    distances: [u8; SPOTS],
}

impl SideSurvey {
    const BLANK: Self = Self {
        liberties: [0; _],
        ranks: [0; _],
        live_groups: 0,
        all_liberties: 0,
        distances: [UNREACHED; _],
    };
}

impl Default for Survey {
    fn default() -> Self {
        Self {
            places: [0; _],
            sides: [SideSurvey::BLANK; 2],
            fields: [[0; _]; 2],
            region_numbers: [0; _],
            regions: Vec::new(),
            queue: Vec::new(),
        }
    }
}

impl Survey {
    pub fn update(&mut self, board: &Board) {
        self.places.fill(0);
        for (spot, place) in board.vacant().iter().zip(1..) {
            self.places[spot.index()] = place;
        }
        for side in Side::BOTH {
            self.count_liberties(board, side);
            self.measure_distances(board, side);
        }
        self.spread_fields(board);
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

    pub fn distance(&self, side: Side, spot: Spot) -> u8 {
        self.sides[side.index()].distances[spot.index()]
    }

    pub fn support(&self, side: Side, spot: Spot) -> u8 {
        self.fields[1][spot.index()].to_le_bytes()[side.index()]
    }

    /// After two steps and after three.
    pub fn room(&self, spot: Spot) -> [u8; 2] {
        [0, 1].map(|steps| self.fields[steps][spot.index()].to_le_bytes()[ROOM])
    }

    pub fn region(&self, spot: Spot) -> Region {
        self.regions[usize::from(self.region_numbers[spot.index()]) - 1]
    }

    /// Whether two of a side's groups touch the cell or its vacant neighbours.
    #[inline(always)]
    pub fn is_between(&self, board: &Board, side: Side, spot: Spot) -> bool {
        let (mut highest, mut lowest, mut is_shared) = (0, Group::MAX, false);
        for &near in board.grid.neighbours(spot).iter().chain([&spot]) {
            let (touch, is_vacant) = (board.touch(side, near), board.is_vacant(near));
            let group = touch.first() * Group::from(is_vacant);
            // Taking 1 away wraps "no group" round to where it is never the lowest.
            (highest, lowest) = (highest.max(group), lowest.min(group.wrapping_sub(1)));
            is_shared |= is_vacant & touch.is_shared();
        }
        is_shared | (highest != lowest.wrapping_add(1))
    }

    fn count_liberties(&mut self, board: &Board, side: Side) {
        let survey = &mut self.sides[side.index()];
        *survey = SideSurvey::BLANK;
        for &spot in board.vacant() {
            survey.all_liberties += u32::from(!board.touch(side, spot).is_empty());
            for group in board.touch(side, spot).groups().map(usize::from) {
                if survey.liberties[group] == 0 {
                    survey.live_groups += 1;
                    survey.ranks[group] = survey.live_groups;
                }
                survey.liberties[group] += 1;
            }
        }
    }

    fn measure_distances(&mut self, board: &Board, side: Side) {
        let distances = &mut self.sides[side.index()].distances;
        let far = &mut self.queue;
        far.clear();
        far.extend(board.vacant());
        far.retain(|&spot| {
            let is_far = board.touch(side, spot).is_empty();
            distances[spot.index()] = UNREACHED * u8::from(is_far);
            is_far
        });
        for distance in 1..UNREACHED {
            far.retain(|&spot| {
                let nearest = board.grid.neighbours(spot).map(|next| distances[next.index()]);
                let is_far = nearest.into_iter().fold(UNREACHED, u8::min) >= distance;
                distances[spot.index()] = if is_far { UNREACHED } else { distance };
                is_far
            });
        }
    }

    fn spread_fields(&mut self, board: &Board) {
        let mut sources = [0; SPOTS];
        for &spot in board.vacant() {
            let [white, black] = Side::BOTH.map(|side| !board.touch(side, spot).is_empty());
            let fields = [white & !black, black & !white, !white & !black, false];
            sources[spot.index()] = Fields::from_le_bytes(fields.map(u8::from));
        }
        let near = spread(board, &spread(board, &sources));
        self.fields = [near, spread(board, &near)];
    }

    fn find_regions(&mut self, board: &Board) {
        self.region_numbers.fill(0);
        self.regions.clear();
        let mut last_regions = [[0; GROUP_NUMBERS]; 2];
        for &spot in board.vacant() {
            if self.region_numbers[spot.index()] != 0 {
                continue;
            }
            let number = self.regions.len() as u16 + 1;
            self.flood(board, spot, number);
            let groups = Side::BOTH.map(|side| {
                let touching = self.queue.iter().flat_map(|&spot| board.touch(side, spot).groups());
                let last = &mut last_regions[side.index()];
                let is_new =
                    |&it: &Group| std::mem::replace(&mut last[usize::from(it)], number) != number;
                touching.filter(is_new).count() as u32
            });
            self.regions.push(Region { cells: self.queue.len() as u32, groups });
        }
    }

    /// Numbers the region of a cell, and leaves its cells in the queue.
    fn flood(&mut self, board: &Board, start: Spot, number: u16) {
        self.queue.clear();
        self.queue.push(start);
        self.region_numbers[start.index()] = number;
        let mut visited = 0;
        while let Some(&spot) = self.queue.get(visited) {
            for &next in board.grid.neighbours(spot) {
                if board.is_vacant(next) & (self.region_numbers[next.index()] == 0) {
                    self.region_numbers[next.index()] = number;
                    self.queue.push(next);
                }
            }
            visited += 1;
        }
    }
}

/// One step. A square cell counts itself too, or a field would skip every other cell.
fn spread(board: &Board, fields: &[Fields; SPOTS]) -> [Fields; SPOTS] {
    let (mut next, own_share) = ([0; SPOTS], Fields::from(!board.shape().is_hex()));
    for &spot in board.vacant() {
        let around: Fields = board.grid.neighbours(spot).iter().map(|it| fields[it.index()]).sum();
        next[spot.index()] = around + own_share * fields[spot.index()];
    }
    next
}
