//! The search's inner measure of a position.

use std::ops::{Add, Neg, Sub};

use sixfold_rules::Ending;
use sixfold_rules::flip::{Board, Geometry};

/// The furthest from the root that a search goes.
pub const MAX_PLY: usize = 120;

/// The margin of the side to move, if the game is over.
#[inline(always)]
pub fn final_margin<G: Geometry>(board: &Board<G>) -> Option<i32> {
    let ending = board.ending()?;
    let (ours, theirs) = board.points();
    Some(if ending == Ending::NoProgress { 0 } else { ours - theirs })
}

/// A position's worth to the side to move.
///
/// An estimate is in [`Score::UNIT`]s of log-odds. A finished game lies beyond every estimate, where
/// a larger margin counts first and a shorter way to it second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

impl Score {
    /// An estimate this high means odds of e to 1.
    pub const UNIT: i32 = 400;
    pub(super) const DRAW: Self = Self(0);
    pub(super) const INFINITE: Self = Self(32_000);
    const LARGEST_ESTIMATE: i32 = 10_000;
    const WIN: i32 = 20_000;
    /// More than [`MAX_PLY`], so that distance never outweighs a stone.
    const PER_STONE: i32 = 128;

    #[inline(always)]
    pub(super) fn estimate(value: i32) -> Self {
        Self(value.clamp(-Self::LARGEST_ESTIMATE, Self::LARGEST_ESTIMATE))
    }

    /// The score of a game that is over `ply` plies from the root, if it is over.
    #[inline(always)]
    pub(super) fn of_ending<G: Geometry>(board: &Board<G>, ply: usize) -> Option<Self> {
        final_margin(board).map(|margin| Self::of_margin(margin, ply))
    }

    #[inline(always)]
    pub(super) fn of_margin(margin: i32, ply: usize) -> Self {
        Self(margin * Self::PER_STONE + margin.signum() * (Self::WIN - ply as i32))
    }

    /// The number itself.
    #[inline(always)]
    pub fn get(self) -> i32 {
        self.0
    }

    /// Whether the score stems from a won or lost game. Pruning may have hidden a better defence.
    #[inline(always)]
    pub(super) fn is_decisive(self) -> bool {
        self.0.abs() >= Self::WIN
    }

    #[inline(always)]
    pub(super) fn is_loss(self) -> bool {
        self.0 <= -Self::WIN
    }

    /// The final margin behind a decisive score.
    pub fn margin(self) -> Option<i32> {
        let stones = (self.0.abs() - Self::WIN + Self::PER_STONE - 1) / Self::PER_STONE;
        self.is_decisive().then_some(self.0.signum() * stones)
    }

    /// For the table, where distances count from the stored node instead of the root.
    #[inline(always)]
    pub(super) fn pack(self, ply: usize) -> i16 {
        self.nearer(ply as i32).0 as i16
    }

    #[inline(always)]
    pub(super) fn unpack(packed: i16, ply: usize) -> Self {
        Self(packed.into()).nearer(-(ply as i32))
    }

    #[inline(always)]
    fn nearer(self, plies: i32) -> Self {
        if self.is_decisive() { self + self.0.signum() * plies } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    #[inline(always)]
    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    #[inline(always)]
    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}

/// The scores that matter to a node: above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: Score(-Score::INFINITE.0), beta: Score::INFINITE };

    /// The empty window that asks only whether a score beats `alpha`.
    #[inline(always)]
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.beta > self.alpha + 1
    }
}

impl Neg for Window {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
