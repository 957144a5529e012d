//! How promising a move looks before it is searched: a sum of learned weights.
//!
//! Most terms depend on the target alone or on the source alone, so they are looked up once for
//! each cell and not once for each move.

use sixfold_rules::flip::{Bitboard, Board, Geometry, Point};

use super::threats::NeighbourCounts;

/// A policy weight this high makes a move e times as likely to be best.
pub const POLICY_ONE: i32 = 256;

// Where each term's weights begin. A count of neighbours takes nine values.
const SURROUNDINGS: usize = 0;
const SAFETY: usize = SURROUNDINGS + 2 * 9 * 9 * 9;
const TEMPO: usize = SAFETY + 2 * 9 * 9 * 2;
const GAP_LEFT: usize = TEMPO + 2 * 16 * 3;
const EXPOSURE: usize = GAP_LEFT + 9 * 9 * 2;
const OVERLAP: usize = EXPOSURE + 9 * 9;

/// The number of policy weights: a power of two, so that an index needs no check.
pub const POLICY_WEIGHTS: usize = 4096;
const _: () = assert!(OVERLAP + 4 * 2 * 9 <= POLICY_WEIGHTS);

/// What the terms need to know about a board.
pub struct Outlook<'a, G> {
    board: &'a Board<G>,
    /// The cells beside a vacant one.
    open: Bitboard,
    /// The cells that stay beside a vacant one when another is filled.
    twice_open: Bitboard,
    tempo: usize,
}

impl<'a, G: Geometry> Outlook<'a, G> {
    /// Prepares the terms of a board's moves.
    #[inline(always)]
    pub fn of(board: &'a Board<G>) -> Self {
        let counts = NeighbourCounts::of::<G>(board.vacant());
        let vacant = board.vacant().len() as usize;
        let stage = if vacant < 8 { vacant } else { (7 + vacant / 6).min(15) };
        let lead = board.ours().len() as i32 - board.theirs().len() as i32;
        let standing = usize::from(lead > -8) + usize::from(lead > 0);
        Self {
            board,
            open: counts.at_least_one(),
            twice_open: counts.at_least_two(),
            tempo: stage * 3 + standing,
        }
    }

    /// The terms for arriving on `to`. Each names a clone's weight, and the next one is a jump's.
    #[inline(always)]
    pub fn arrival(&self, to: Point) -> [usize; 3] {
        let count = |set: Bitboard| (G::near(to) & set).len() as usize;
        let (ours, theirs) = (self.board.ours(), self.board.theirs());
        let is_contested = usize::from(G::far(to).meets(theirs));
        let (left_open, secured) =
            (count(theirs & self.twice_open), count(ours & !self.twice_open));
        [
            SURROUNDINGS + 2 * ((count(theirs) * 9 + count(ours)) * 9 + count(self.board.vacant())),
            SAFETY + 2 * ((left_open * 9 + secured) * 2 + is_contested),
            TEMPO + 2 * self.tempo,
        ]
    }

    /// The terms for leaving `from`.
    #[inline(always)]
    pub fn departure(&self, from: Point) -> [usize; 2] {
        let count = |set: Bitboard| (G::near(from) & set).len() as usize;
        let (ours, theirs) = (self.board.ours(), self.board.theirs());
        [
            GAP_LEFT
                + (count(ours) * 9 + count(theirs)) * 2
                + usize::from(G::far(from).meets(theirs)),
            EXPOSURE + count(ours & !self.open) * 9 + count(self.board.vacant()),
        ]
    }

    /// The term for what a jump's two ends share: the stones that it flips beside its own source,
    /// and whether the opponent can still clone into that.
    #[inline(always)]
    pub fn overlap(&self, from: Point, to: Point) -> usize {
        let (behind, flips) = (G::near(from) & self.board.theirs(), self.board.flips(to));
        let exposed = (G::near(from) & self.board.ours()).len() as usize;
        OVERLAP
            + ((behind & flips).len() as usize * 2 + usize::from(behind.meets(!flips))) * 9
            + exposed
    }
}

/// Weights to start training from: flips are good, and so is leaving no gap behind.
pub fn untrained_policy() -> Vec<i16> {
    let mut weights = vec![0; POLICY_WEIGHTS];
    for (index, weight) in weights[SURROUNDINGS..SAFETY].iter_mut().enumerate() {
        let (is_jump, ours, flips) = (index % 2, index / 18 % 9, index / 162);
        *weight = (300 * flips + 80 * ours) as i16 - 300 * is_jump as i16;
    }
    for (index, weight) in weights[GAP_LEFT..EXPOSURE].iter_mut().enumerate() {
        *weight = -120 * (index / 18) as i16;
    }
    weights
}
