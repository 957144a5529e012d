//! Why a position stands as it does, in terms that can be drawn on a board.

use sixfold_rules::Cell;

use crate::Line;

/// An explanation for either family.
#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    /// Hexxagon and Ataxx.
    Flip(FlipExplanation),
    /// Hexsymple and Symple.
    Grow(Box<GrowExplanation>),
}

/// What is settled and what is contested in a flip game. Cells come in sorted order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FlipExplanation {
    /// The first player's stones that no move of the second's could flip as the board stands.
    pub first_safe: Vec<Cell>,
    /// The second player's.
    pub second_safe: Vec<Cell>,
    /// The vacant cells on which a move would flip something.
    pub unstable: Vec<UnstableCell>,
}

/// A vacant cell that is worth a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnstableCell {
    /// The cell.
    pub cell: Cell,
    /// The stones that the first player would flip there; 0 if it cannot get there.
    pub first_flips: u32,
    /// The same for the second player.
    pub second_flips: u32,
}

/// Who will own what in a grow game, and the mover's choice between the kinds of turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GrowExplanation {
    /// Every cell in reading order, with the chance that it is White's when the game ends.
    pub ownership: Vec<(Cell, f64)>,
    /// The best turn that places a stone, if there is one.
    pub place: Option<Line>,
    /// The best turn that only grows, if there is one.
    pub grow: Option<Line>,
    /// The best balance turn, if there is one.
    pub balance: Option<Line>,
}
