//! Listing the turns of an ending, each once.

use sixfold_rules::{Balance, Side};

use super::ending::{Cells, Ending, Terrain, each};

/// Appends every legal turn.
pub fn list(terrain: &Terrain, ending: &Ending, turns: &mut Vec<Cells>) {
    let mut lister = Lister { terrain, closes: [0; 32], turns };
    for &group in ending.mover.groups() {
        each(group).for_each(|cell| lister.closes[cell] |= group);
    }
    let liberties = ending.mover.liberties();
    let apart = ending.vacant & !liberties;
    let may_balance = ending.balance_turn == Some(Side::Second);
    if liberties != 0 {
        let beside_complete = may_balance && terrain.balance == Balance::All;
        lister.complete(0, liberties, liberties, if beside_complete { apart } else { 0 });
    }
    let beside_any = may_balance && terrain.balance == Balance::Any;
    lister.partial(0, if beside_any { liberties } else { 0 }, apart);
}

struct Lister<'a> {
    terrain: &'a Terrain,
    /// For each liberty, the liberties of the groups that a stone there grows.
    closes: [Cells; 32],
    turns: &'a mut Vec<Cells>,
}

impl Lister<'_> {
    /// Completes `grown` with `untried` cells, and then also places on each cell that stays `apart`.
    fn complete(&mut self, grown: Cells, open: Cells, mut untried: Cells, apart: Cells) {
        let Some(pivot) = each(open).next() else {
            self.turns.push(grown);
            return self.place(grown, apart);
        };
        // Whatever else is chosen, something has to close this cell.
        for cell in each(self.closes[pivot] & untried) {
            let (closed, near) = (self.closes[cell], self.terrain.neighbours[cell]);
            self.complete(grown | 1 << cell, open & !closed, untried & !closed, apart & !near);
            untried &= !(1 << cell);
        }
    }

    /// Places a stone beside `grown` and beside each way of adding `untried` cells to it.
    fn partial(&mut self, grown: Cells, mut untried: Cells, apart: Cells) {
        if apart == 0 {
            return;
        }
        self.place(grown, apart);
        for cell in each(untried) {
            let (closed, near) = (self.closes[cell], self.terrain.neighbours[cell]);
            self.partial(grown | 1 << cell, untried & !closed, apart & !near);
            untried &= !(1 << cell);
        }
    }

    fn place(&mut self, grown: Cells, apart: Cells) {
        self.turns.extend(each(apart).map(|cell| grown | 1 << cell));
    }
}
