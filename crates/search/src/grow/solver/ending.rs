//! An ending as bit masks over its few vacant cells. Dead groups no longer matter, and a live one
//! is no more than its liberties.

use sixfold_rules::grow::{CellSet, Point, Position};
use sixfold_rules::{Balance, Cell, Side};

/// The most vacant cells that the solver takes on.
pub const MAX_CELLS: usize = Cells::BITS as usize;
/// The same while a balance turn may come, whose forms can double with each cell.
const MAX_BALANCE_CELLS: usize = 20;
/// The most live groups that a side may come to have. More would be slow to copy.
const MAX_GROUPS: usize = 30;

/// A set of the cells that were vacant at the root.
pub type Cells = u32;

/// The numbers of the cells in a set.
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize % MAX_CELLS)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// What stays the same throughout an ending.
pub struct Topology {
    pub names: Vec<Cell>,
    pub neighbours: [Cells; MAX_CELLS],
    pub penalty: i32,
    pub balance: Balance,
}

impl Topology {
    pub fn cells(&self, names: impl IntoIterator<Item = Cell>) -> Cells {
        let number = |name| self.names.iter().position(|&known| known == name);
        names.into_iter().filter_map(number).fold(0, |cells, cell| cells | 1 << cell)
    }
}

/// The liberties of each of one side's live groups.
#[derive(Clone, Copy, Default)]
pub struct LiveGroups {
    groups: [Cells; MAX_GROUPS],
    count: usize,
}

impl LiveGroups {
    #[inline]
    pub fn groups(&self) -> &[Cells] {
        &self.groups[..self.count]
    }

    #[inline]
    pub fn liberties(&self) -> Cells {
        self.groups().iter().fold(0, |all, group| all | group)
    }

    /// How many groups have the first cell as a liberty, how many the second, and how many both.
    #[inline]
    fn touching(&self, first: Cells, second: Cells) -> [i32; 3] {
        self.groups().iter().fold([0; 3], |[firsts, seconds, both], group| {
            let (one, other) = (i32::from(group & first != 0), i32::from(group & second != 0));
            [firsts + one, seconds + other, both + one * other]
        })
    }

    /// Adds a stone, and returns the number of groups that it touched.
    #[inline]
    fn add(&mut self, cell: usize, mut liberties: Cells) -> i32 {
        let mut kept = 0;
        for index in 0..self.count {
            let group = self.groups[index];
            let touches = group >> cell & 1;
            liberties |= group & touches.wrapping_neg();
            self.groups[kept] = group;
            kept += 1 - touches as usize;
        }
        self.groups[kept] = liberties;
        (std::mem::replace(&mut self.count, kept + 1) - kept) as i32
    }

    #[inline]
    fn confine(&mut self, vacant: Cells) {
        let mut kept = 0;
        for index in 0..self.count {
            let liberties = self.groups[index] & vacant;
            self.groups[kept] = liberties;
            kept += usize::from(liberties != 0);
        }
        self.count = kept;
    }

    /// The same for any order of the groups.
    #[inline]
    fn key(&self, image: impl Fn(Cells) -> Cells) -> u64 {
        self.groups().iter().fold(0, |sum, &group| sum.wrapping_add(mix(image(group).into())))
    }
}

/// The finaliser of SplitMix64.
#[inline]
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub vacant: Cells,
    pub mover: LiveGroups,
    pub waiter: LiveGroups,
    /// The side to move, while neither has grown. After that, colours make no difference.
    pub balance_turn: Option<Side>,
}

impl Ending {
    /// The ending of a position, if it is small enough.
    pub fn new(position: &Position) -> Option<(Topology, Self)> {
        let (shape, vacant) = (position.shape(), position.vacant());
        let most = if position.balance_is_open() { MAX_BALANCE_CELLS } else { MAX_CELLS };
        if vacant.len() > most {
            return None;
        }
        let points: Vec<Point> = vacant.points().collect();
        let cells = |set: CellSet| {
            points
                .iter()
                .rev()
                .fold(0, |cells, &point| cells << 1 | Cells::from(set.contains(point)))
        };
        let live_groups = |side| {
            let groups = position.groups(side).iter().map(|group| cells(group.liberties(vacant)));
            let live: Vec<Cells> = groups.filter(|&liberties| liberties != 0).collect();
            // Each cell apart from the side's stones could start one more group.
            let apart = points.len() - position.liberties(side).len();
            (live.len() + apart <= MAX_GROUPS).then(|| {
                let mut own = LiveGroups { count: live.len(), ..LiveGroups::default() };
                own.groups[..live.len()].copy_from_slice(&live);
                own
            })
        };
        let around = |&point: &Point| cells(CellSet::from(point).spread(shape));
        let topology = Topology {
            names: points.iter().map(|point| point.cell(shape)).collect(),
            neighbours: std::array::from_fn(|cell| points.get(cell).map_or(0, around)),
            penalty: position.penalty().points(),
            balance: position.balance(),
        };
        let (mover, waiter) = (live_groups(position.turn())?, live_groups(!position.turn())?);
        let balance_turn = position.balance_is_open().then_some(position.turn());
        Some((topology, Self { vacant: cells(vacant), mover, waiter, balance_turn }))
    }

    /// The ending after a legal turn, and the points that the turn scores.
    #[inline(always)]
    pub fn after(&self, topology: &Topology, stones: Cells) -> (Self, i32) {
        let has_grown = || stones & self.mover.liberties() != 0;
        let balance_turn = self.balance_turn.filter(|_| !has_grown()).map(|side| !side);
        let vacant = self.vacant & !stones;
        let mut next = Self { vacant, mover: self.waiter, waiter: self.mover, balance_turn };
        let mut points = 0;
        for cell in each(stones) {
            points += 1 + topology.penalty * (next.waiter.add(cell, topology.neighbours[cell]) - 1);
        }
        next.mover.confine(vacant);
        next.waiter.confine(vacant);
        (next, points)
    }

    #[inline]
    pub fn may_balance(&self) -> bool {
        self.balance_turn == Some(Side::Second)
    }

    /// The mover's gain if it takes no search, as with two cells and no balance turn.
    #[inline]
    pub fn plain_gain(&self, topology: &Topology) -> Option<i32> {
        let second = self.vacant & self.vacant.wrapping_sub(1);
        let first = self.vacant ^ second;
        if second != 0 && (!second.is_power_of_two() || self.may_balance()) {
            return None;
        }
        let penalty = topology.penalty;
        let [our_first, our_second, our_both] = self.mover.touching(first, second);
        if second == 0 {
            return Some(i32::from(first != 0) * (1 + penalty * (our_first - 1)));
        }
        if our_first > 0 && our_second > 0 && our_both == 0 {
            // Two groups grow, so the turn takes both cells.
            let touch = each(first).any(|cell| topology.neighbours[cell] & second != 0);
            return Some(2 + penalty * (our_first + our_second - 2 + i32::from(touch)));
        }
        let [their_first, their_second, _] = self.waiter.touching(first, second);
        Some(penalty * (our_first - their_second).max(our_second - their_first))
    }

    /// The table's key for an image of this ending.
    #[inline]
    pub fn key(&self, image: impl Fn(Cells) -> Cells) -> u64 {
        let balance = self.balance_turn.map_or(1, |side| 2 + side as u64);
        let board = balance << 32 | u64::from(image(self.vacant));
        mix(mix(self.mover.key(&image) ^ board) ^ self.waiter.key(&image))
    }
}
