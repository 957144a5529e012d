//! Monte Carlo search whose playouts learn as it goes.
//!
//! Each playout teaches three things: a [`tree`] over the first decisions, the measured gain of
//! each cell in each of the first turns, and a bias for each cell in all later ones ([`lessons`]).

mod crew;
mod exchange;
mod explorer;
mod findings;
mod guide;
mod lessons;
mod memory;
mod nomination;
mod picker;
mod rounds;
mod tree;
mod worker;

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::grow::Position;

use self::lessons::Lessons;
pub(super) use self::memory::Memory;
pub(super) use self::rounds::Search;
use super::credit::Kernel;
use super::playout::{Board, Grid, Spot};
use super::settings::Settings;
use super::weights::Weights;
use crate::Request;

/// What all the threads of one search share.
pub(super) struct Task<'a> {
    cpu: CpuPath,
    request: &'a Request,
    position: &'a Position,
    settings: Settings,
    weights: &'a Weights,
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
        settings: Settings,
        weights: &'a Weights,
    ) -> Self {
        let grid = Grid::new(position.shape());
        let root = Board::new(&grid, position);
        let pending = grid.spots(request.pending.iter().copied());
        let kernel = Kernel::new(&grid, &root, settings.credit_radius, settings.far_share);
        let lessons = (0..request.threads).map(|_| Lessons::default()).collect();
        Self { cpu, request, position, settings, weights, grid, root, pending, kernel, lessons }
    }

    /// Whether the answer needs more than the one best turn.
    fn compares_turns(&self) -> bool {
        let request = self.request;
        request.lines > 1 || request.explain || !request.avoid.is_empty()
    }
}
