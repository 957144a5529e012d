//! Proving results. The main search prunes, so its wins are only suspicions; this search checks
//! them against every defence.

use sixfold_rules::cpu::Cpu;
use sixfold_rules::flip::{Action, Board, Geometry};

use super::ordering::MoveList;
use super::root::{Candidate, Root};
use super::score::{MAX_PLY, Score};
use super::table::Key;
use super::worker::{Searched, Worker};

/// How a game ends for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Loss,
    Draw,
    Win,
}

impl Fate {
    fn of(score: Score) -> Self {
        [Self::Loss, Self::Draw, Self::Win][(score.get().signum() + 1) as usize]
    }

    fn opposite(self) -> Self {
        [Self::Win, Self::Draw, Self::Loss][self as usize]
    }
}

/// What has been proven about a first move, for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    at_least: Fate,
    at_most: Fate,
}

impl Known {
    pub const NOTHING: Self = Self { at_least: Fate::Loss, at_most: Fate::Win };

    pub fn wins(self) -> bool {
        self.at_least == Fate::Win
    }
}

impl<G: Geometry> Root<G> {
    /// A line's result, once it is certain and no later move can do better.
    pub fn proven(&self, line: usize) -> Option<Fate> {
        let fate = self.candidates[line].known.at_least;
        self.candidates[line..]
            .iter()
            .all(|candidate| candidate.known.at_most <= fate)
            .then_some(fate)
    }

    pub fn is_solved(&self) -> bool {
        (0..self.lines).all(|line| self.proven(line).is_some())
    }

    /// The result that the main search saw at the end of a line.
    pub fn suspicion(&self, line: usize) -> Option<Fate> {
        let Candidate { action, score, variation, .. } = &self.candidates[line];
        let end = || {
            variation.iter().fold(self.board.after(*action), |board, &action| board.after(action))
        };
        score
            .filter(|&score| {
                score.is_decisive() || (score == Score::DRAW && end().ending().is_some())
            })
            .map(Fate::of)
    }
}

/// That one side can force at least a certain fate.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim {
    by_mover: bool,
    at_least: Fate,
}

/// An attempt at a claim. It holds the whole board, since a collision would be a false proof.
#[derive(Clone, Copy)]
struct Memo<G> {
    board: Board<G>,
    claim: Claim,
    holds: bool,
    /// The plies within which it was tried.
    depth: u32,
}

pub struct Prover<G> {
    memos: Vec<Option<Memo<G>>>,
    /// The worker's node count at which this round of proofs gives up.
    last_node: u64,
}

impl<G> Default for Prover<G> {
    fn default() -> Self {
        Self { memos: Vec::new(), last_node: 0 }
    }
}

impl<G: Geometry> Prover<G> {
    const FEWEST_NODES: u64 = 2_000;
    const MOST_MEMOS: u64 = 1 << 16;
    /// A poor defence can last longer than the best line that the main search saw.
    const SPARE_PLIES: u32 = 8;

    /// Tries to prove each suspected result, with as many nodes as the search has spent so far.
    pub fn examine<C: Cpu>(
        &mut self,
        worker: &mut Worker<G, C>,
        root: &mut Root<G>,
    ) -> Searched<()> {
        // A small budget must not all go on a proof that fails.
        let eighth = worker.budget.limits().nodes.map_or(u64::MAX, |limit| limit / 8);
        let allowance = worker.nodes.max(Self::FEWEST_NODES.min(eighth));
        self.last_node = worker.nodes + allowance;
        for line in 0..root.lines {
            if let Some(fate) = root.suspicion(line).filter(|_| root.proven(line).is_none()) {
                self.reserve(allowance);
                self.prove_line(worker, root, line, fate)?;
            }
        }
        root.candidates.sort_by_key(|candidate| !candidate.known.wins());
        Ok(())
    }

    fn reserve(&mut self, nodes: u64) {
        let wanted = (nodes / 4).next_power_of_two().min(Self::MOST_MEMOS) as usize;
        if self.memos.len() < wanted {
            self.memos = vec![None; wanted];
        }
    }

    fn prove_line<C: Cpu>(
        &mut self,
        worker: &mut Worker<G, C>,
        root: &mut Root<G>,
        line: usize,
        fate: Fate,
    ) -> Searched<()> {
        let (board, plies) = (root.board, (root.depth + Self::SPARE_PLIES).min(MAX_PLY as u32));
        let first = &mut root.candidates[line];
        if first.known.at_least < fate {
            if !self.prove(
                worker,
                &board.after(first.action),
                Claim { by_mover: false, at_least: fate },
                plies,
            )? {
                return Ok(());
            }
            first.known.at_least = fate;
        }
        for candidate in
            root.candidates[line..].iter_mut().filter(|other| other.known.at_most > fate)
        {
            let claim = Claim { by_mover: true, at_least: fate.opposite() };
            if !self.prove(worker, &board.after(candidate.action), claim, plies)? {
                break;
            }
            candidate.known.at_most = fate;
        }
        Ok(())
    }

    /// Looks for the shortest proof first, since it is by far the smallest.
    fn prove<C: Cpu>(
        &mut self,
        worker: &mut Worker<G, C>,
        board: &Board<G>,
        claim: Claim,
        plies: u32,
    ) -> Searched<bool> {
        for depth in 0..=plies {
            if self.holds(worker, board, claim, depth)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the claim can be shown within `depth` plies. False proves nothing.
    fn holds<C: Cpu>(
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
        if let Some(fate) = Score::of_ending(board, 0).map(Fate::of) {
            return Ok((if claim.by_mover { fate } else { fate.opposite() }) >= claim.at_least);
        }
        if depth == 0 {
            return Ok(false);
        }
        let slot = Key::of(board).slot(self.memos.len());
        match self.memos[slot].filter(|memo| memo.board == *board && memo.claim == claim) {
            Some(memo) if memo.holds || memo.depth >= depth => return Ok(memo.holds),
            _ => {}
        }
        let holds = worker.cpu.run(
            #[inline(always)]
            || self.holds_after_moves(worker, board, claim, depth),
        )?;
        if holds || worker.nodes < self.last_node {
            self.memos[slot] = Some(Memo { board: *board, claim, holds, depth });
        }
        Ok(holds)
    }

    /// The claimant needs one move that works, so it may try only the likely ones. Its opponent
    /// gets every move.
    #[inline(always)]
    fn holds_after_moves<C: Cpu>(
        &mut self,
        worker: &mut Worker<G, C>,
        board: &Board<G>,
        claim: Claim,
        depth: u32,
    ) -> Searched<bool> {
        const LIKELY_MOVES: usize = 4;
        let mut room = MoveList::default();
        let moves = worker.orderer.list(board, Action::PASS.to(), &mut room);
        let stored = worker.shared.table.probe(Key::of(board), 0).map(|entry| entry.action);
        let hint = stored.filter(|&action| board.allows(action));
        let others = moves.map(|(action, _)| action).filter(|&action| Some(action) != hint);
        let next = Claim { by_mover: !claim.by_mover, ..claim };
        for action in hint.into_iter().chain(others).take(if claim.by_mover {
            LIKELY_MOVES
        } else {
            usize::MAX
        }) {
            if self.holds(worker, &board.after(action), next, depth - 1)? == claim.by_mover {
                return Ok(claim.by_mover);
            }
        }
        Ok(!claim.by_mover)
    }
}
