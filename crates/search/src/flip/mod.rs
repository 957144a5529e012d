//! The engine for Hexxagon and Ataxx: a selective NegaScout over a learned evaluation.

mod analysis;
mod blend;
mod cache;
mod calibration;
mod deepening;
mod explain;
mod features;
mod handwritten;
mod kernel;
mod lines;
mod negascout;
mod network;
mod ordering;
mod policy;
mod proof;
mod root;
mod score;
mod selectivity;
mod settings;
mod symmetry;
mod table;
mod threats;
pub mod training;
mod weights;
mod worker;

use std::sync::atomic::AtomicU64;

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::flip::{AnyBoard, Position};
use sixfold_rules::{Game, with_cpu};

pub(crate) use self::settings::RETIRED_OPTIONS;
use self::settings::Settings;
use self::table::Table;
pub(crate) use self::table::table_slots;
use self::weights::Weights;
use self::worker::Shared;
use crate::budget::Budget;
use crate::level::Handicap;
use crate::{OptionError, Report, Request};

pub(crate) const DEFAULT_NODES: u64 = 3_000_000;

const EVERY_MOVE: usize = usize::MAX;

pub(crate) const LEVELS: [Handicap; 10] = [
    Handicap { nodes: 1, lines: EVERY_MOVE, noise: 60.0 },
    Handicap { nodes: 100, lines: 8, noise: 24.0 },
    Handicap { nodes: 100, lines: 4, noise: 10.0 },
    Handicap { nodes: 200, lines: 3, noise: 4.0 },
    Handicap { nodes: 600, lines: 2, noise: 1.5 },
    Handicap { nodes: 3_000, lines: 2, noise: 0.6 },
    Handicap { nodes: 15_000, lines: 2, noise: 0.3 },
    Handicap { nodes: 80_000, lines: 2, noise: 0.1 },
    Handicap { nodes: 400_000, lines: 1, noise: 0.0 },
    Handicap { nodes: DEFAULT_NODES, lines: 1, noise: 0.0 },
];

/// What outlives a search.
#[derive(Default)]
pub(crate) struct Searcher {
    settings: Settings,
    /// Stand-ins for the embedded weights: Ataxx's, then Hexxagon's.
    weights: [Option<Weights>; 2],
    kept_table: Option<Table>,
}

impl Searcher {
    pub fn set_hash(&mut self, megabytes: usize) {
        self.kept_table = (megabytes > 0).then(|| Table::with_megabytes(megabytes));
    }

    pub fn new_game(&mut self) {
        self.kept_table.iter_mut().for_each(Table::clear);
    }

    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        self.settings.set(name, value)
    }

    pub fn set_weights(&mut self, game: Game, bytes: &[u8]) -> Result<(), OptionError> {
        self.weights[usize::from(game.is_hex())] = Some(Weights::from_bytes(game, bytes)?);
        Ok(())
    }

    /// Searches a running game for a [checked](Request::checked) request.
    pub fn search(
        &mut self,
        path: CpuPath,
        position: &Position,
        request: &Request,
        budget: Budget,
    ) -> Report {
        let shape = request.position.shape();
        let embedded = Weights::embedded(shape);
        let weights = self.weights[usize::from(shape.is_hex())].as_ref().unwrap_or(&embedded);
        let table = match &mut self.kept_table {
            Some(table) => table,
            None => &mut Table::with_slots(table_slots(request.limits, request.max_table_bytes)),
        };
        table.grow_older();
        let shared = Shared { settings: &self.settings, weights, table, nodes: &AtomicU64::new(0) };
        with_cpu!(path, |cpu| match position.board() {
            AnyBoard::Hex(board) => analysis::analyze(cpu, shared, board, request, budget),
            AnyBoard::Square(board) => analysis::analyze(cpu, shared, board, request, budget),
        })
    }
}
