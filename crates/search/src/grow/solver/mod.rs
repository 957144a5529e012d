//! The exact solver for endings.

mod ending;
mod estimate;
mod meter;
mod negamax;
mod proof;
mod symmetry;
mod table;
mod turns;

use sixfold_rules::grow::Position;

use self::ending::{Ending, Topology};
use self::meter::Meter;
use self::negamax::Negamax;
use self::proof::Proof;
use self::symmetry::Symmetries;
use self::table::Table;
use super::answer::Answer;
use crate::Request;
use crate::budget::Budget;

/// The solver's nodes for each node of playouts, once it can expect to finish.
const SHARE: u64 = 8;

/// The solver of one request. Its table carries the work of one attempt over to the next.
pub struct Solver<'a> {
    position: &'a Position,
    request: &'a Request,
    topology: Topology,
    root: Ending,
    symmetries: Symmetries,
    table: Table,
    /// A shorter attempt would only take nodes from the playouts.
    least_allowance: u64,
}

impl<'a> Solver<'a> {
    /// A solver, if the position has few enough vacancies.
    pub fn new(position: &'a Position, request: &'a Request) -> Option<Self> {
        let (topology, root) = Ending::new(position)?;
        let symmetries = Symmetries::new(position.shape(), &topology);
        let (table, least_allowance) = (Table::new(), estimate::hopeful_nodes(&topology, &root));
        Some(Self { position, request, topology, root, symmetries, table, least_allowance })
    }

    /// Has a try beside a round of `playout_nodes`, and adds at most `spare` to `nodes`.
    pub fn attempt(
        &mut self,
        playout_nodes: u64,
        spare: u64,
        nodes: &mut u64,
        budget: &mut Budget,
    ) -> Option<Answer> {
        let allowance = playout_nodes.saturating_mul(SHARE).min(spare);
        if allowance < self.least_allowance {
            return None;
        }
        // From here on, even a short attempt may finish what this one has begun.
        self.least_allowance = 0;
        let meter = Meter::new(budget, nodes, allowance);
        let negamax = Negamax::new(&self.topology, &self.symmetries, &mut self.table, meter);
        let (position, request) = (self.position, self.request);
        Proof { position, request, topology: &self.topology, root: &self.root, negamax }
            .answer()
            .ok()
    }
}
