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
    Handicap { nodes: 100, lines: 8, noise: 24.0 },
    Handicap { nodes: 100, lines: 4, noise: 10.0 },
    Handicap { nodes: 200, lines: 3, noise: 4.0 },
    Handicap { nodes: 600, lines: 2, noise: 1.5 },
    Handicap { nodes: 3_000, lines: 2, noise: 0.6 },
    Handicap { nodes: 15_000, lines: 2, noise: 0.3 },
    Handicap { nodes: 80_000, lines: 2, noise: 0.1 },
    Handicap { nodes: 400_000, lines: 1, noise: 0.0 },
    Handicap { nodes: DEFAULT_FLIP_NODES, lines: 1, noise: 0.0 },
];

pub const GROW_LEVELS: [Handicap; 10] = [
    Handicap { nodes: 48, lines: 24, noise: 400.0 },
    Handicap { nodes: 48, lines: 8, noise: 80.0 },
    Handicap { nodes: 300, lines: 4, noise: 30.0 },
    Handicap { nodes: 300, lines: 2, noise: 12.0 },
    Handicap { nodes: 400, lines: 2, noise: 3.0 },
    Handicap { nodes: 800, lines: 1, noise: 0.0 },
    Handicap { nodes: 1_900, lines: 1, noise: 0.0 },
    Handicap { nodes: 4_400, lines: 1, noise: 0.0 },
    Handicap { nodes: 10_000, lines: 1, noise: 0.0 },
    Handicap { nodes: DEFAULT_GROW_NODES, lines: 1, noise: 0.0 },
];
