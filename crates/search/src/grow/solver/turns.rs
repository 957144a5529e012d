//! Listing the turns of an ending, each as the set of its new stones.

use sixfold_rules::Balance;

use super::ending::{Cells, Ending, MAX_CELLS, Topology, each};

/// What a liberty that is won, or taken from the opponent, counts for in the order of turns.
const LIBERTY_POINTS: i32 = 2;

/// A turn's promise or gain, and its stones.
pub type Rated = (i32, Cells);

/// No two turns tie, so the order does not depend on the sort. Among equals the lowest cells lead,
/// as they do among twins, which makes more lines meet in the table.
#[inline]
pub fn precedence(&(promise, stones): &Rated) -> i64 {
    i64::from(promise) << 32 | i64::from(!stones)
}

pub struct Turns<'a> {
    topology: &'a Topology,
    ending: &'a Ending,
    liberties: Cells,
    /// For each liberty, the liberties of the groups that a stone there grows.
    closes: [Cells; MAX_CELLS],
    /// How good a stone on each cell looks. A turn's promise is the sum over its stones.
    promise: [i32; MAX_CELLS],
}

impl<'a> Turns<'a> {
    #[inline]
    pub fn new(topology: &'a Topology, ending: &'a Ending) -> Self {
        let (liberties, hostile) = (ending.mover.liberties(), ending.waiter.liberties());
        let (mut closes, mut promise) = ([0; MAX_CELLS], [1 - topology.penalty; MAX_CELLS]);
        for &group in ending.mover.groups() {
            for cell in each(group) {
                closes[cell] |= group;
                promise[cell] += topology.penalty;
            }
        }
        for cell in each(ending.vacant) {
            let near = topology.neighbours[cell] & ending.vacant;
            let swing = (near & !liberties).count_ones() + (hostile >> cell & 1);
            // A stone that comes within a step of another group threatens to save its penalty.
            let may_join = near & liberties & !closes[cell] != 0;
            promise[cell] +=
                LIBERTY_POINTS * swing as i32 + topology.penalty / 2 * i32::from(may_join);
        }
        Self { topology, ending, liberties, closes, promise }
    }

    /// Appends every legal turn.
    pub fn list_all(&self, turns: &mut Vec<Rated>) {
        self.list(self.liberties, turns);
    }

    /// Appends the legal turns, less some that are exactly as good as one that stays.
    pub fn list_distinct(&self, turns: &mut Vec<Rated>) {
        let mut distinct = self.liberties;
        for cell in each(self.liberties) {
            if distinct >> cell & 1 == 1 {
                distinct &= !self.later_twins(cell);
            }
        }
        self.list(distinct, turns);
    }

    /// The later cells that could swap names with a liberty and leave the ending as it is.
    #[inline]
    fn later_twins(&self, cell: usize) -> Cells {
        let (mut alike, mut hostile) = (self.closes[cell] & !1 << cell, 0);
        if alike == 0 {
            return 0;
        }
        let same_side = |group: Cells| group ^ (group >> cell & 1).wrapping_sub(1);
        for &group in self.ending.mover.groups() {
            alike &= same_side(group);
        }
        for &group in self.ending.waiter.groups() {
            alike &= same_side(group);
            hostile |= group & same_side(group);
        }
        // Whether two cells touch makes no difference once they share a group of each colour.
        let telling = self.ending.vacant & !(self.closes[cell] & hostile) & !(1 << cell);
        let near = &self.topology.neighbours;
        let is_twin = |&other: &usize| (near[cell] ^ near[other]) & telling & !(1 << other) == 0;
        each(alike).filter(is_twin).map(|other| 1 << other).sum()
    }

    /// Appends the turns that grow on `allowed` cells alone.
    fn list(&self, allowed: Cells, turns: &mut Vec<Rated>) {
        let apart = self.ending.vacant & !self.liberties;
        let balances = |rule| self.ending.may_balance() && self.topology.balance == rule;
        if self.liberties != 0 {
            let beside = if balances(Balance::All) { apart } else { 0 };
            self.complete((0, 0), self.liberties, allowed, beside, turns);
        }
        self.partial((0, 0), if balances(Balance::Any) { allowed } else { 0 }, apart, turns);
    }

    /// Completes `grown` with `untried` cells, and then also places on each cell that stays `apart`.
    fn complete(
        &self,
        grown: Rated,
        open: Cells,
        mut untried: Cells,
        apart: Cells,
        turns: &mut Vec<Rated>,
    ) {
        let Some(pivot) = each(open).next() else {
            turns.push(grown);
            return self.place(grown, apart, turns);
        };
        // Whatever else is chosen, something has to close this cell.
        for cell in each(self.closes[pivot] & untried) {
            let (closed, near) = (self.closes[cell], self.topology.neighbours[cell]);
            self.complete(
                self.with(grown, cell),
                open & !closed,
                untried & !closed,
                apart & !near,
                turns,
            );
            untried &= !(1 << cell);
        }
    }

    /// Places a stone beside `grown` and beside each way of adding `untried` cells to it.
    fn partial(&self, grown: Rated, mut untried: Cells, apart: Cells, turns: &mut Vec<Rated>) {
        if apart == 0 {
            return;
        }
        self.place(grown, apart, turns);
        for cell in each(untried) {
            let (closed, near) = (self.closes[cell], self.topology.neighbours[cell]);
            self.partial(self.with(grown, cell), untried & !closed, apart & !near, turns);
            untried &= !(1 << cell);
        }
    }

    #[inline]
    fn place(&self, grown: Rated, apart: Cells, turns: &mut Vec<Rated>) {
        each(apart).for_each(|cell| turns.push(self.with(grown, cell)));
    }

    #[inline]
    fn with(&self, (promise, stones): Rated, cell: usize) -> Rated {
        (promise + self.promise[cell], stones | 1 << cell)
    }
}
