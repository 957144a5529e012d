//! An ending as bit masks over its few vacant cells. Dead groups no longer matter, and a live one
//! is no more than its liberties.

use sixfold_rules::grow::{CellSet, Point, Position};
use sixfold_rules::{Balance, Cell, Side};

/// The most vacant cells that the solver takes on.
pub const MAX_CELLS: usize = 26;
/// The same while a balance turn may come, whose forms can double with each cell.
const MAX_BALANCE_CELLS: usize = 18;
/// The most live groups that a side may come to have.
const MAX_GROUPS: usize = 30;

/// A set of the cells that were vacant at the root.
pub type Cells = u32;

/// The numbers of the cells in a set.
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize % 32)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// What stays the same throughout an ending.
pub struct Terrain {
    pub names: Vec<Cell>,
    pub neighbours: [Cells; 32],
    pub penalty: i32,
    pub balance: Balance,
}

impl Terrain {
    pub fn cells(&self, names: impl IntoIterator<Item = Cell>) -> Cells {
        let number = |name| self.names.iter().position(|&known| known == name);
        names.into_iter().filter_map(number).fold(0, |cells, cell| cells | 1 << cell)
    }
}

/// The liberties of each of one side's live groups.
#[derive(Clone, Copy, Default)]
pub struct Army {
    groups: [Cells; MAX_GROUPS],
    count: usize,
}

impl Army {
    #[inline]
    pub fn groups(&self) -> &[Cells] {
        &self.groups[..self.count]
    }

    #[inline]
    pub fn liberties(&self) -> Cells {
        self.groups().iter().fold(0, |all, group| all | group)
    }

    /// Adds a stone, and returns the number of groups that it touched.
    #[inline]
    fn add(&mut self, cell: usize, mut liberties: Cells) -> i32 {
        let before = std::mem::take(&mut self.count);
        for index in 0..before {
            let group = self.groups[index];
            let touches = group >> cell & 1;
            liberties |= group & touches.wrapping_neg();
            self.groups[self.count] = group;
            self.count += 1 - touches as usize;
        }
        self.groups[self.count] = liberties;
        self.count += 1;
        (before + 1 - self.count) as i32
    }

    #[inline]
    fn confine(&mut self, vacant: Cells) {
        for index in 0..std::mem::take(&mut self.count) {
            let liberties = self.groups[index] & vacant;
            self.groups[self.count] = liberties;
            self.count += usize::from(liberties != 0);
        }
    }

    /// The same for any order of the groups.
    #[inline]
    fn key(&self) -> u64 {
        self.groups().iter().fold(0, |sum, &group| sum.wrapping_add(mix(group.into())))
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
    pub mover: Army,
    pub waiter: Army,
    /// The side to move, while neither has grown. After that, colours make no difference.
    pub balance_turn: Option<Side>,
}

impl Ending {
    /// The ending of a position, if it is small enough.
    pub fn new(position: &Position) -> Option<(Terrain, Self)> {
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
        let army = |side| {
            let groups = position.groups(side).iter().map(|group| cells(group.liberties(vacant)));
            let live: Vec<Cells> = groups.filter(|&liberties| liberties != 0).collect();
            // Each cell apart from the side's stones could start one more group.
            let apart = points.len() - position.liberties(side).len();
            (live.len() + apart <= MAX_GROUPS).then(|| {
                let mut army = Army { count: live.len(), ..Army::default() };
                army.groups[..live.len()].copy_from_slice(&live);
                army
            })
        };
        let around = |&point: &Point| cells(CellSet::from(point).spread(shape));
        let terrain = Terrain {
            names: points.iter().map(|point| point.cell(shape)).collect(),
            neighbours: std::array::from_fn(|cell| points.get(cell).map_or(0, around)),
            penalty: position.penalty().points(),
            balance: position.balance(),
        };
        let (mover, waiter) = (army(position.turn())?, army(!position.turn())?);
        let balance_turn = position.balance_is_open().then_some(position.turn());
        Some((terrain, Self { vacant: cells(vacant), mover, waiter, balance_turn }))
    }

    /// The ending after a legal turn, and the points that the turn scores.
    #[inline]
    pub fn after(&self, terrain: &Terrain, stones: Cells) -> (Self, i32) {
        let has_grown = || stones & self.mover.liberties() != 0;
        let balance_turn = self.balance_turn.filter(|_| !has_grown()).map(|side| !side);
        let vacant = self.vacant & !stones;
        let mut next = Self { vacant, mover: self.waiter, waiter: self.mover, balance_turn };
        let mut points = 0;
        for cell in each(stones) {
            points += 1 + terrain.penalty * (next.waiter.add(cell, terrain.neighbours[cell]) - 1);
        }
        next.mover.confine(vacant);
        next.waiter.confine(vacant);
        (next, points)
    }

    #[inline]
    pub fn key(&self) -> u64 {
        let balance = self.balance_turn.map_or(1, |side| 2 + side as u64);
        mix(mix(self.mover.key() ^ balance << 32 ^ u64::from(self.vacant)) ^ self.waiter.key())
    }
}
