//! The engine of Hexsymple and Symple: playouts by learnt policies, which adapt to the position
//! during the search, and an exact solver for endings. `docs/grow-engine.md` describes it.

pub(crate) mod answer;
pub(crate) mod calibration;
mod credit;
mod network;
mod playout;
mod search;
mod settings;
pub(crate) mod solver;
#[doc(hidden)]
pub mod training;
mod weights;

use std::sync::Arc;

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Game, grow};

use self::network::Network;
use self::search::{Memory, Search, Task};
use self::settings::Tunings;
use self::weights::Weights;
use crate::budget::Budget;
use crate::level::Handicap;
use crate::{OptionError, Report, Request};

pub(crate) const DEFAULT_NODES: u64 = 25_000;
pub(crate) const LEVELS: [Handicap; 10] = [
    Handicap { nodes: 48, lines: 24, noise: 400.0 },
    Handicap { nodes: 48, lines: 10, noise: 80.0 },
    Handicap { nodes: 64, lines: 5, noise: 30.0 },
    Handicap { nodes: 80, lines: 3, noise: 14.0 },
    Handicap { nodes: 100, lines: 2, noise: 6.0 },
    Handicap { nodes: 300, lines: 2, noise: 1.5 },
    Handicap { nodes: 400, lines: 1, noise: 0.0 },
    Handicap { nodes: 800, lines: 1, noise: 0.0 },
    Handicap { nodes: 1_600, lines: 1, noise: 0.0 },
    Handicap { nodes: DEFAULT_NODES, lines: 1, noise: 0.0 },
];

#[derive(Default)]
pub(crate) struct Searcher {
    tunings: Tunings,
    /// Weights in place of the embedded ones, for square and for hex boards.
    weights: [Option<Arc<Weights>>; 2],
    /// The same for the networks.
    networks: [Option<Arc<Network>>; 2],
    keeps_state: bool,
    memory: Option<Memory>,
}

impl Searcher {
    /// Carries what a search has learnt over to the next. That takes a few kilobytes at any size.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.keeps_state = megabytes > 0;
        self.new_game();
    }

    pub fn new_game(&mut self) {
        self.memory = None;
    }

    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        self.tunings.set(name, value)
    }

    /// Replaces the network or the quick policy, whichever the file holds.
    pub fn set_weights(&mut self, game: Game, bytes: &[u8]) -> Result<(), OptionError> {
        let hex = game.is_hex();
        if bytes.starts_with(network::MAGIC) {
            let network = Network::read(hex, bytes).map_err(OptionError::BadWeights)?;
            self.networks[usize::from(hex)] = Some(Arc::new(network));
        } else {
            let weights = Weights::read(hex, bytes).map_err(OptionError::BadWeights)?;
            self.weights[usize::from(hex)] = Some(Arc::new(weights));
        }
        Ok(())
    }

    /// Searches a running game for a [checked](Request::checked) request.
    pub fn search(
        &mut self,
        cpu: CpuPath,
        position: &grow::Position,
        request: &Request,
        budget: Budget,
    ) -> Report {
        let hex = position.shape().is_hex();
        let weights =
            self.weights[usize::from(hex)].clone().unwrap_or_else(|| Weights::embedded(hex));
        let network =
            self.networks[usize::from(hex)].clone().unwrap_or_else(|| Network::embedded(hex));
        let task = Task::new(cpu, (position, request), &self.tunings, (&weights, &network));
        if let Some(memory) = &self.memory {
            memory.remind(&task);
        }
        let report = Search::new(&task, budget).run();
        self.memory = self.keeps_state.then(|| Memory::of(&task));
        report
    }
}
