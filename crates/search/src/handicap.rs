//! What sets the levels apart.

use crate::limits::{DEFAULT_FLIP_NODES, DEFAULT_GROW_NODES};

/// How a level falls short of full strength: it looks less far, and misjudges what it sees.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    pub nodes: u64,
    /// How many first moves it chooses among.
    pub lines: usize,
    /// The most points by which it overrates a line.
    pub noise: f64,
}

const EVERY_MOVE: usize = usize::MAX;

pub const FLIP_LEVELS: [Handicap; 10] = [
    Handicap { nodes: 1, lines: EVERY_MOVE, noise: 60.0 },
    Handicap { nodes: 1, lines: EVERY_MOVE, noise: 24.0 },
    Handicap { nodes: 1, lines: EVERY_MOVE, noise: 11.0 },
    Handicap { nodes: 1, lines: EVERY_MOVE, noise: 5.0 },
    Handicap { nodes: 100, lines: 4, noise: 2.5 },
    Handicap { nodes: 300, lines: 3, noise: 1.0 },
    Handicap { nodes: 1_000, lines: 2, noise: 0.4 },
    Handicap { nodes: 6_000, lines: 1, noise: 0.0 },
    Handicap { nodes: 60_000, lines: 1, noise: 0.0 },
    Handicap { nodes: DEFAULT_FLIP_NODES, lines: 1, noise: 0.0 },
];

pub const GROW_LEVELS: [Handicap; 10] = [
    Handicap { nodes: 48, lines: 24, noise: 400.0 },
    Handicap { nodes: 48, lines: 14, noise: 160.0 },
    Handicap { nodes: 48, lines: 8, noise: 70.0 },
    Handicap { nodes: 100, lines: 5, noise: 40.0 },
    Handicap { nodes: 200, lines: 3, noise: 20.0 },
    Handicap { nodes: 300, lines: 2, noise: 9.0 },
    Handicap { nodes: 500, lines: 1, noise: 0.0 },
    Handicap { nodes: 1_800, lines: 1, noise: 0.0 },
    Handicap { nodes: 6_500, lines: 1, noise: 0.0 },
    Handicap { nodes: DEFAULT_GROW_NODES, lines: 1, noise: 0.0 },
];
