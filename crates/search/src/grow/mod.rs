//! The engine of Hexsymple and Symple: one network, playouts that adapt its policy to the position,
//! and an exact solver for endings. `docs/grow-engine.md` describes it.
//!
//! The items here are the parts of a playout, for those who train a network. This is a game of the
//! bare policy against itself:
//!
//! ```
//! use sixfold_rules::cpu::CpuPath;
//! use sixfold_rules::{Game, Position};
//! use sixfold_search::grow::{Board, Evaluator, Prediction, Randomness, Network, Symmetry, Turn};
//!
//! let Position::Grow(start) = Position::start(Game::Hexsymple) else { unreachable!() };
//! let network = Network::embedded(start.shape().is_hex());
//! let mut evaluator = Evaluator::new(CpuPath::detect(), &network);
//! let (mut board, mut prediction, mut turn) = (Board::new(&start), Prediction::default(), Turn::default());
//! let mut ply = 0;
//! while !board.vacant().is_empty() {
//!     evaluator.evaluate(&board, Symmetry::nth(ply), &mut prediction);
//!     turn.build(&board, &[], |action| prediction.logit(action), Some(Randomness::new(ply)));
//!     board.play(turn.stones());
//!     ply += 1;
//! }
//! assert_ne!(board.lead(), 0.0, "an odd number of cells allows no draw");
//! ```

mod action;
mod answer;
mod board;
mod calibration;
mod grid;
mod network;
mod randomness;
pub(crate) mod retired;
mod search;
mod settings;
mod solver;
mod turn;

use std::sync::Arc;

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Game, grow};

pub use self::action::{Action, Kind};
pub use self::board::{Board, Worth, sign};
pub use self::grid::{Spot, Symmetry};
pub use self::network::{Encoding, Evaluator, Network, Outputs, Prediction, Site, least_step};
pub use self::randomness::Randomness;
use self::search::Task;
use self::settings::Settings;
pub use self::turn::{Offer, Turn};
use crate::budget::Budget;
use crate::{OptionError, Report, Request};

/// The engine's settings. It keeps nothing from one search to the next.
#[derive(Default)]
pub(crate) struct Searcher {
    settings: Settings,
    /// Networks in place of the embedded ones, for square and for hex boards.
    networks: [Option<Arc<Network>>; 2],
}

impl Searcher {
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        self.settings.set(name, value)
    }

    pub fn set_weights(&mut self, game: Game, bytes: &[u8]) -> Result<(), OptionError> {
        let hex = game.is_hex();
        self.networks[usize::from(hex)] = Some(Arc::new(Network::read(hex, bytes)?));
        Ok(())
    }

    /// Searches a running game for a [checked](Request::checked) request.
    pub fn search(
        &self,
        cpu: CpuPath,
        position: &grow::Position,
        request: &Request,
        budget: Budget,
    ) -> Report {
        let hex = position.shape().is_hex();
        let network =
            self.networks[usize::from(hex)].clone().unwrap_or_else(|| Network::embedded(hex));
        search::run(Task::new(position, request, self.settings, cpu, &network), budget)
    }
}
