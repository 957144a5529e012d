//! The engine for Hexxagon and Ataxx: a selective NegaScout over a learned evaluation.

mod analysis;
mod cache;
mod calibration;
mod counts;
mod deepening;
mod explain;
mod features;
mod first_version;
mod handwritten;
mod kernel;
mod lines;
mod margin_bounds;
mod negascout;
mod neighbourhoods;
mod network;
mod node;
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
use self::weights::Weights;
use self::worker::Shared;
use crate::budget::Budget;
use crate::{OptionError, Report, Request};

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
            None => &mut Table::with_slots(request.limits.table_slots(request.max_table_bytes)),
        };
        table.grow_older();
        let shared = Shared { settings: &self.settings, weights, table, nodes: &AtomicU64::new(0) };
        with_cpu!(path, |cpu| match position.board() {
            AnyBoard::Hex(board) => analysis::analyze(cpu, shared, board, request, budget),
            AnyBoard::Square(board) => analysis::analyze(cpu, shared, board, request, budget),
        })
    }
}
