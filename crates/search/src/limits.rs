//! How much a search may spend.

use std::time::Duration;

use sixfold_rules::Game;

pub(crate) const DEFAULT_FLIP_NODES: u64 = 3_000_000;
pub(crate) const DEFAULT_GROW_NODES: u64 = 25_000;

/// A search stops at the first limit that it reaches. With none, it gets
/// [`default_nodes`](Self::default_nodes).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Limits {
    /// Positions visited in flip games, or evaluated in grow games. A solver's work counts too.
    pub nodes: Option<u64>,
    /// Turns to look ahead. Grow games refuse it.
    pub depth: Option<u32>,
    /// Time on the wall clock, from the start of the search.
    pub time: Option<Duration>,
}

impl Limits {
    /// The deepest that a flip search goes.
    pub const MAX_DEPTH: u32 = 100;

    /// A node limit alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// A time limit alone.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// A budget worth about a second on the game's default board.
    pub fn default_nodes(game: Game) -> u64 {
        match game {
            Game::Hexxagon | Game::Ataxx => DEFAULT_FLIP_NODES,
            Game::Hexsymple | Game::Symple => DEFAULT_GROW_NODES,
        }
    }

    pub(crate) fn or_default_for(self, game: Game) -> Self {
        if self == Self::default() { Self::nodes(Self::default_nodes(game)) } else { self }
    }

    /// The slots of a flip search's table. Time counts only where nothing else bounds the search, so that a
    /// server's time cap never changes an answer.
    pub(crate) fn table_slots(self, most_bytes: usize) -> usize {
        const FEWEST_SLOTS: u64 = 256;
        const NODES_PER_MILLISECOND: u64 = 3_000;
        let by_depth = self.depth.map(|depth| 1 << (depth.min(60) * 3 / 4 + 9));
        let by_time = self.time.map(|time| u64::try_from(time.as_millis()).unwrap_or(u64::MAX));
        let by_time = by_time.map(|time| time.saturating_mul(NODES_PER_MILLISECOND));
        let nodes = self.nodes.into_iter().chain(by_depth).min().or(by_time).unwrap_or(u64::MAX);
        // Most nodes are leaves, which are never stored.
        (nodes / 2).min((most_bytes / size_of::<u64>()) as u64).max(FEWEST_SLOTS) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_grows_with_the_budget_up_to_its_cap() {
        let mebibytes =
            |limits: Limits, cap: usize| (limits.table_slots(cap << 20) * size_of::<u64>()) >> 20;
        assert_eq!(mebibytes(Limits::nodes(1 << 20), 128), 4);
        assert_eq!(mebibytes(Limits::nodes(1 << 24), 128), 64);
        assert_eq!(mebibytes(Limits::nodes(u64::MAX), 128), 128);
        assert_eq!(mebibytes(Limits::time(Duration::MAX), 8), 8);
    }
}
