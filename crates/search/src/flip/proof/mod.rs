//! Proving results and margins. The main search prunes, so what it sees is only a suspicion; this
//! search checks it against every defence.

mod known;
mod memory;

use sixfold_rules::flip::{Action, Board, Geometry};

use self::memory::{Assumptions, Attempts};
use super::kernel::Kernel;
use super::margin_bounds::MarginBounds;
use super::ordering::{Breadth, MoveList};
use super::root::Root;
use super::score::final_margin;
use super::table::Key;
use super::worker::{Searched, Worker};

/// That one side can force at least a certain final margin.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Claim {
    by_mover: bool,
    at_least: i32,
}

impl Claim {
    fn is_met_by_a_draw(self) -> bool {
        self.at_least <= 0
    }
}

pub struct Prover<G> {
    attempts: Attempts<G>,
    assumptions: Assumptions,
    /// The worker's node count at which this round of proofs gives up.
    last_node: u64,
    /// The longest that a forced win may take in this round.
    plies: u32,
}

impl<G: Geometry> Prover<G> {
    const FEWEST_NODES: u64 = 2_000;
    /// A poor defence can last longer than the best line that the main search saw.
    const SPARE_PLIES: u32 = 8;
    /// Enough for a side to try all of its jumps behind a wall.
    const PLIES_IN_CIRCLES: u32 = 128;

    pub fn new() -> Self {
        Self {
            attempts: Attempts::new(),
            assumptions: Assumptions::default(),
            last_node: 0,
            plies: 0,
        }
    }

    /// Tries to prove each suspected result, and then each margin, with as many nodes as the search
    /// has spent so far.
    pub fn examine<C: Kernel>(
        &mut self,
        worker: &mut Worker<G, C>,
        root: &mut Root<G>,
    ) -> Searched<()> {
        // A small budget must not all go on a proof that fails.
        let eighth = worker.budget.limits().nodes.map_or(u64::MAX, |limit| limit / 8);
        let allowance = worker.nodes.max(Self::FEWEST_NODES.min(eighth));
        (self.last_node, self.plies) = (worker.nodes + allowance, root.depth + Self::SPARE_PLIES);
        for goal in [MarginBounds::result_of, MarginBounds::exactly] {
            for line in 0..root.lines {
                if let Some(margin) = root.suspicion(line) {
                    self.attempts.reserve(allowance);
                    self.prove_line(worker, root, line, goal(margin))?;
                }
            }
            root.put_wins_first();
            if !root.has_proven(MarginBounds::result) {
                break;
            }
        }
        Ok(())
    }

    /// Shows that a line's move reaches the goal, and that neither it nor a later one exceeds it.
    fn prove_line<C: Kernel>(
        &mut self,
        worker: &mut Worker<G, C>,
        root: &mut Root<G>,
        line: usize,
        goal: MarginBounds,
    ) -> Searched<()> {
        let (board, first) = (root.board, &mut root.candidates[line]);
        if first.known.at_least < goal.at_least {
            let claim = Claim { by_mover: false, at_least: goal.at_least };
            if !self.prove(worker, &board.after(first.action), claim)? {
                return Ok(());
            }
            first.known.at_least = goal.at_least;
        }
        let rivals = root.candidates[line..].iter_mut();
        for rival in rivals.filter(|rival| rival.known.at_most > goal.at_most) {
            let claim = Claim { by_mover: true, at_least: -goal.at_most };
            if !self.prove(worker, &board.after(rival.action), claim)? {
                break;
            }
            rival.known.at_most = goal.at_most;
        }
        Ok(())
    }

    /// Looks for the shortest proof first, since it is by far the smallest.
    fn prove<C: Kernel>(
        &mut self,
        worker: &mut Worker<G, C>,
        board: &Board<G>,
        claim: Claim,
    ) -> Searched<bool> {
        let most = if claim.is_met_by_a_draw() { Self::PLIES_IN_CIRCLES } else { self.plies };
        let longer = |&depth: &u32| (depth < most).then(|| most.min(depth + 1 + depth / 8 * 4));
        for depth in std::iter::successors(Some(0), longer) {
            if self.holds(worker, board, claim, depth)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the claim can be shown within `depth` plies. False proves nothing.
    fn holds<C: Kernel>(
        &mut self,
        worker: &mut Worker<G, C>,
        board: &Board<G>,
        claim: Claim,
        depth: u32,
    ) -> Searched<bool> {
        if worker.nodes >= self.last_node {
            return Ok(false);
        }
        worker.visit()?;
        if let Some(margin) = final_margin(board) {
            return Ok((if claim.by_mover { margin } else { -margin }) >= claim.at_least);
        }
        if claim.is_met_by_a_draw() && self.assumptions.cover(board, claim) {
            return Ok(true);
        }
        if depth == 0 {
            return Ok(false);
        }
        if let Some(holds) = self.attempts.recall(board, claim, depth) {
            return Ok(holds);
        }
        let assumed = claim.is_met_by_a_draw().then(|| self.assumptions.make(board, claim));
        let holds = worker.cpu.run(
            #[inline(always)]
            || self.holds_after_moves(worker, board, claim, depth),
        )?;
        match (holds, assumed) {
            // It may rest on an assumption that has yet to be made good.
            (true, Some(_)) => return Ok(true),
            (false, Some(mark)) => self.assumptions.withdraw(mark),
            (_, None) => {}
        }
        if holds || worker.nodes < self.last_node {
            self.attempts.note(board, claim, depth, holds);
        }
        Ok(holds)
    }

    /// The claimant needs one move that works, so it may try only the likely ones. Its opponent
    /// gets every move.
    #[inline(always)]
    fn holds_after_moves<C: Kernel>(
        &mut self,
        worker: &mut Worker<G, C>,
        board: &Board<G>,
        claim: Claim,
        depth: u32,
    ) -> Searched<bool> {
        const LIKELY_MOVES: usize = 4;
        let mut room = MoveList::default();
        let moves = worker.orderer.list(board, Action::PASS.to(), Breadth::Full, &mut room);
        let hint = worker.shared.table.probe(Key::of(board), 0).and_then(|entry| entry.hint(board));
        let others = moves.map(|(action, _)| action).filter(|&action| Some(action) != hint);
        let next = Claim { by_mover: !claim.by_mover, ..claim };
        let tries = if claim.by_mover { LIKELY_MOVES } else { usize::MAX };
        for action in hint.into_iter().chain(others).take(tries) {
            if self.holds(worker, &board.after(action), next, depth - 1)? == claim.by_mover {
                return Ok(claim.by_mover);
            }
        }
        Ok(!claim.by_mover)
    }
}
