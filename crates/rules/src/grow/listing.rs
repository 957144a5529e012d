//! Listing every turn, which only small positions allow.

use super::{CellSet, Position, Turn};

impl Position {
    /// Hands every legal turn to `visit`, once each. Real positions have far too many.
    pub fn for_each_turn(&self, mut visit: impl FnMut(&Turn)) {
        extend(&self.begin_turn(), self.vacant(), &mut visit);
    }

    pub(crate) fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut count = 0;
        self.for_each_turn(|turn| {
            count += if depth == 1 { 1 } else { self.with_turn(turn.stones()).perft(depth - 1) };
        });
        count
    }
}

/// Growth is added in reading order, from `later` alone, so that each set comes up once.
fn extend(turn: &Turn, mut later: CellSet, visit: &mut impl FnMut(&Turn)) {
    let with = |point| {
        let mut longer = *turn;
        longer.step(point);
        longer
    };
    if turn.is_complete() {
        visit(turn);
    }
    turn.placement_cells().points().for_each(|point| visit(&with(point)));
    for point in (turn.growth_cells() & later).points() {
        later.remove(point);
        extend(&with(point), later, visit);
    }
}
