//! What the prover remembers. It holds whole boards, since a collision would be a false proof.

use std::collections::HashMap;

use sixfold_rules::flip::{Bitboard, Board, Geometry};

use super::Claim;
use crate::flip::table::Key;

const MOST_ENTRIES: usize = 1 << 16;

#[derive(Clone, Copy)]
struct Attempt<G> {
    board: Board<G>,
    claim: Claim,
    holds: bool,
    /// The plies within which it was tried.
    depth: u32,
}

/// The outcomes of recent attempts at claims.
pub struct Attempts<G>(Vec<Option<Attempt<G>>>);

impl<G: Geometry> Attempts<G> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Makes room for a round of proofs of this many nodes.
    pub fn reserve(&mut self, nodes: u64) {
        let wanted = (nodes / 4).next_power_of_two().min(MOST_ENTRIES as u64) as usize;
        if self.0.len() < wanted {
            self.0 = vec![None; wanted];
        }
    }

    pub fn recall(&self, board: &Board<G>, claim: Claim, depth: u32) -> Option<bool> {
        let attempt = self.0[Key::of(board).slot(self.0.len())]?;
        let is_same = attempt.board == *board && attempt.claim == claim;
        (is_same && (attempt.holds || attempt.depth >= depth)).then_some(attempt.holds)
    }

    pub fn note(&mut self, board: &Board<G>, claim: Claim, depth: u32, holds: bool) {
        let slot = Key::of(board).slot(self.0.len());
        self.0[slot] = Some(Attempt { board: *board, claim, holds, depth });
    }
}

type Subject = (Bitboard, Bitboard, Claim);

/// Claims that a draw would satisfy, and that hold if the attempts now under way succeed.
///
/// Play that goes round in circles ends in a draw, so such a claim may rest on itself.
#[derive(Default)]
pub struct Assumptions {
    /// The fewest quiet plies with which each is assumed. More only bring the draw nearer.
    quiet_plies: HashMap<Subject, u8>,
    /// In the order in which they were made.
    made: Vec<Subject>,
}

impl Assumptions {
    pub fn cover<G: Geometry>(&self, board: &Board<G>, claim: Claim) -> bool {
        let assumed = self.quiet_plies.get(&(board.ours(), board.theirs(), claim));
        assumed.is_some_and(|&plies| plies <= board.quiet_plies())
    }

    /// Assumes a claim, if there is room, and returns what [`withdraw`](Self::withdraw) takes.
    pub fn make<G: Geometry>(&mut self, board: &Board<G>, claim: Claim) -> usize {
        let (mark, subject) = (self.made.len(), (board.ours(), board.theirs(), claim));
        if mark < MOST_ENTRIES {
            self.quiet_plies.insert(subject, board.quiet_plies());
            self.made.push(subject);
        }
        mark
    }

    /// Drops an assumption and all that came after it, since they may rest on it.
    pub fn withdraw(&mut self, mark: usize) {
        for subject in self.made.drain(mark..) {
            self.quiet_plies.remove(&subject);
        }
    }
}
