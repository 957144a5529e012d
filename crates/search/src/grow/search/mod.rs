//! Monte Carlo search whose playouts learn as it goes.
//!
//! Each playout teaches three things: a [`tree`] over the first decisions, the measured gain of
//! each cell in each of the first turns, and a bias for each cell in all later ones ([`lessons`]).
//! A playout is either the network's, which is a few turns long, or a quick one ([`judge`]).

mod crew;
mod exchange;
mod explorer;
mod findings;
mod guide;
mod judge;
mod lessons;
mod memory;
mod nomination;
mod picker;
mod policies;
mod rounds;
mod tree;
mod worker;

use std::time::Duration;

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::grow::Position;

use self::lessons::Lessons;
pub(super) use self::memory::Memory;
use self::nomination::MAX_LINES;
pub(super) use self::rounds::Search;
use super::credit::Kernel;
use super::network::Network;
use super::playout::{Board, Grid, Spot};
use super::settings::{Settings, Tunings};
use super::weights::Weights;
use crate::Request;

/// About the nodes that one of the network's playouts costs.
const NETWORK_PLAYOUT: u64 = 16;
/// About the time that a node takes.
const NODE_TIME: Duration = Duration::from_micros(25);

/// What all the threads of one search share.
pub(super) struct Task<'a> {
    cpu: CpuPath,
    request: &'a Request,
    position: &'a Position,
    settings: Settings,
    weights: &'a Weights,
    network: &'a Network,
    /// Whether the network plays and judges every turn of a playout, and not only the first.
    is_deep: bool,
    grid: Grid,
    root: Board,
    pending: Vec<Spot>,
    kernel: Kernel,
    /// Each thread's, the leader's first.
    lessons: Vec<Lessons>,
}

impl<'a> Task<'a> {
    pub fn new(
        cpu: CpuPath,
        (position, request): (&'a Position, &'a Request),
        tunings: &Tunings,
        (weights, network): (&'a Weights, &'a Network),
    ) -> Self {
        let grid = Grid::new(position.shape());
        let root = Board::new(&grid, position);
        let is_deep = pays_for_network(&root, request, tunings);
        let settings = if is_deep { tunings.network } else { tunings.playouts };
        let pending = grid.spots(request.pending.iter().copied());
        let kernel = Kernel::new(&grid, &root, settings.credit_radius, settings.far_share);
        let lessons = (0..request.threads).map(|_| Lessons::default()).collect();
        Self {
            cpu,
            request,
            position,
            settings,
            weights,
            network,
            is_deep,
            grid,
            root,
            pending,
            kernel,
            lessons,
        }
    }

    /// Whether the answer needs more than the one best turn.
    fn compares_turns(&self) -> bool {
        let request = self.request;
        request.lines > 1 || request.explain || !request.avoid.is_empty()
    }
}

/// Quick playouts are better where they reach the end in a few turns, and where the network could
/// not try each line several times. The time counts only without a node limit, since a search that
/// ends on its nodes must not have depended on it.
fn pays_for_network(root: &Board, request: &Request, tunings: &Tunings) -> bool {
    let further_lines = request.lines.max(request.only.len()).min(MAX_LINES) as u64 - 1;
    let least_nodes = tunings.network_nodes as u64 + 8 * NETWORK_PLAYOUT * further_lines;
    let by_time = request.limits.time.map(|time| time.div_duration_f64(NODE_TIME) as u64);
    root.vacancies as f32 > tunings.network_floor
        && request.limits.nodes.or(by_time).is_none_or(|nodes| nodes >= least_nodes)
}
