//! Listing every turn, which only small positions allow.

use std::collections::HashSet;

use super::{CellSet, Point, Position, Turn};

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

impl<'a> Turn<'a> {
    /// The first complete turn that contains this one and that `accept` takes.
    ///
    /// Growth comes first and nearly every branch ends in a new turn, so the work follows the
    /// number of turns that are refused, not the number that exist.
    pub fn find_completion(&self, mut accept: impl FnMut(&Turn<'a>) -> bool) -> Option<Turn<'a>> {
        self.search(&mut HashSet::new(), &mut accept)
    }

    fn search(
        &self,
        seen: &mut HashSet<CellSet>,
        accept: &mut impl FnMut(&Self) -> bool,
    ) -> Option<Self> {
        if !seen.insert(self.stones()) {
            return None;
        }
        if self.is_complete() && accept(self) {
            return Some(*self);
        }
        let mut steps = self.growth_cells().points().chain(self.placement_cells().points());
        steps.find_map(|point| self.with(point).search(seen, accept))
    }

    fn with(mut self, point: Point) -> Self {
        self.step(point);
        self
    }
}

/// Growth is added in reading order, from `later` alone, so that each set comes up once.
fn extend(turn: &Turn, mut later: CellSet, visit: &mut impl FnMut(&Turn)) {
    if turn.is_complete() {
        visit(turn);
    }
    turn.placement_cells().points().for_each(|point| visit(&turn.with(point)));
    for point in (turn.growth_cells() & later).points() {
        later.remove(point);
        extend(&turn.with(point), later, visit);
    }
}
