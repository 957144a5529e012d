//! The parts of the engine that a trainer needs: a quick [`Player`] for self-play, the network's
//! [`Inputs`] and the move ordering's [terms](Outlook), and the [`Weights`] to fill.
//!
//! ```
//! use sixfold_rules::{Game, Position};
//! use sixfold_search::flip::training::{Player, Weights};
//!
//! let Position::Flip(start) = Position::start(Game::Ataxx) else { unreachable!() };
//! let mut player = Player::new(Weights::embedded(Game::Ataxx.default_shape()), false);
//! let (best, _score) = player.play(start.board(), 1_000);
//! assert!(!best.is_jump());
//! ```

use std::sync::atomic::AtomicU64;

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::flip::{Action, AnyBoard, Board, Geometry};
use sixfold_rules::with_cpu;

pub use super::calibration::{CERTAINTY, Curve, KNOT_SPACING, KNOTS, STONE, interpolate};
pub use super::features::{Inputs, WINDOW_STATES, input_count, window_count};
pub use super::first_version::wide_weights;
pub use super::kernel::{HIDDEN, HIDDEN_ONE, Kernel, Layer, Row};
pub use super::network::{OUTPUT_ONE, Output, PHASES, USUAL_DOUBT, hidden_layer, phase};
pub use super::policy::{Outlook, POLICY_ONE, POLICY_WEIGHTS, untrained_policy};
pub use super::score::{Score, final_margin};
use super::settings::Settings;
pub use super::symmetry::Symmetry;
use super::table::Table;
pub use super::weights::{Head, Weights};
use super::worker::{Shared, Worker};
use crate::Limits;
use crate::budget::Budget;

/// A search without reports or proofs, for self-play.
pub struct Player {
    path: CpuPath,
    settings: Settings,
    weights: Weights,
    table: Table,
}

impl Player {
    /// A player with these weights, which may leave the evaluation to the hand-written one.
    pub fn new(weights: Weights, handwritten: bool) -> Self {
        // Small enough for the cache, and large enough for a game of short searches.
        let table = Table::with_slots(1 << 14);
        Self {
            path: CpuPath::detect(),
            settings: Settings { handwritten, ..Settings::default() },
            weights,
            table,
        }
    }

    /// The best action of a running game and its score, from the first depth that ends past `nodes`.
    pub fn play(&mut self, board: AnyBoard, nodes: u64) -> (Action, Score) {
        self.table.grow_older();
        with_cpu!(self.path, |cpu| match board {
            AnyBoard::Hex(board) => self.search(cpu, board, nodes),
            AnyBoard::Square(board) => self.search(cpu, board, nodes),
        })
    }

    fn search<G: Geometry>(
        &self,
        cpu: impl Kernel,
        board: Board<G>,
        nodes: u64,
    ) -> (Action, Score) {
        let shared = Shared {
            settings: &self.settings,
            weights: &self.weights,
            table: &self.table,
            nodes: &AtomicU64::new(0),
        };
        let mut unwatched = ();
        let mut worker = Worker::new(
            cpu,
            shared,
            Budget::start(Limits::nodes(8 * nodes.max(100)), &mut unwatched),
        );
        let mut root = worker.root(board, 1, |_| true);
        while worker.search_depth(&mut root).is_ok()
            && worker.nodes < nodes
            && root.depth < Limits::MAX_DEPTH
        {}
        (root.candidates[0].action, root.candidates[0].score.unwrap_or_default())
    }
}
