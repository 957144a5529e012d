//! How a position stands, and how it stands after a move.

use sixfold_rules::{Move, Outcome, Side};

/// How a position stands, always from the first player's side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The chance that the first player wins, from 0 to 1. Draws are not included.
    pub first_win: f64,
    /// The chance of a draw.
    pub draw: f64,
    /// The first player's expected final score minus the second's.
    pub first_lead: f64,
    /// The standard error of `first_lead`, unless that is exact: by how much other searches of the
    /// same size would tend to differ.
    pub lead_error: Option<f64>,
    /// The result under best play, where it is certain.
    pub proven: Option<Outcome>,
    /// Whether `first_lead` is the true margin under best play.
    pub exact_lead: bool,
}

impl Evaluation {
    /// A margin that is known exactly.
    pub fn exact(first_lead: i32) -> Self {
        Self {
            exact_lead: true,
            ..Self::certain(Outcome::from_lead(first_lead), first_lead.into())
        }
    }

    /// A result that is certain, with a margin that is an estimate.
    pub(crate) fn certain(outcome: Outcome, first_lead: f64) -> Self {
        Self {
            first_win: f64::from(outcome == Outcome::Win(Side::First)),
            draw: f64::from(outcome == Outcome::Draw),
            first_lead,
            lead_error: None,
            proven: Some(outcome),
            exact_lead: false,
        }
    }

    /// Whether the two leads differ by no more than the standard error of their difference.
    pub fn is_tied_with(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| it.lead_error.unwrap_or(0.0));
        self.proven == other.proven
            && (self.first_lead - other.first_lead).abs() <= libm::hypot(ours, theirs)
    }

    /// A side's expected share of the game, from 0 to 1, a draw counting half.
    pub fn share(&self, side: Side) -> f64 {
        let first = self.first_win + self.draw / 2.0;
        if side == Side::First { first } else { 1.0 - first }
    }
}

/// A first move and the play expected after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Whole, legal turns; at least one.
    pub moves: Vec<Move>,
    /// How the game stands after the first of them.
    pub evaluation: Evaluation,
}
