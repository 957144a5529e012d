//! The small decisions that a turn is made of.

use std::ops::Range;

use sixfold_rules::{Move, Side};

use super::{Features, Spot};

/// The three kinds of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Place,
    Grow,
    Balance,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Place, Self::Grow, Self::Balance];

    pub fn of(turn: &Move) -> Self {
        match turn {
            Move::Grow(_) => Self::Grow,
            Move::Balance { .. } => Self::Balance,
            _ => Self::Place,
        }
    }

    /// The kind as an option. Each ply has its own, so that a search can learn when to grow.
    pub fn option(self, ply: usize) -> Spot {
        Spot((self as u16) << 8 | ply.min(255) as u16)
    }

    pub fn of_option(option: Spot) -> Self {
        Self::ALL[usize::from(option.0 >> 8)]
    }
}

/// What a decision is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The [`Kind`] of the turn.
    Kind,
    /// The cell on which one group grows.
    Growth,
    /// The cell on which a new group starts.
    Placement,
}

/// One decision of one turn.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub topic: Topic,
    pub side: Side,
    pub ply: usize,
}

impl Question {
    /// Turns points for White into points for the side that decides.
    #[inline(always)]
    pub fn sign(self) -> f32 {
        sign(self.side)
    }
}

/// Turns points for White into points for a side, and back.
#[inline(always)]
pub fn sign(side: Side) -> f32 {
    [1.0, -1.0][side.index()]
}

/// An option, and the odds that it was given.
#[derive(Clone, Copy)]
pub struct Offer {
    pub spot: Spot,
    pub odds: f32,
}

/// A question that has been answered, in a game whose offers are kept in one list.
pub struct Decision {
    pub question: Question,
    /// Where its offers are in that list.
    pub offers: Range<usize>,
    /// Which of them was taken.
    pub chosen: u16,
    /// The sum of their odds.
    pub total: f32,
}

/// Whoever makes a player's decisions.
pub trait Chooser {
    /// Takes one of the options, unless there are none.
    fn choose(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Features)>,
    ) -> Option<Spot>;

    /// Random bits that thin out a long list of placements. All ones keeps the whole list.
    fn sieve(&mut self, ply: usize) -> u32;
}
