//! Dividing a player's time among its turns.

use std::time::Duration;

use sixfold_rules::Position;

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// The time gained with each turn.
    pub increment: Duration,
}

impl Clock {
    /// Kept back for sending the move.
    const OVERHEAD: Duration = Duration::from_millis(15);

    /// The time to spend on the next turn. A flip search that is given the clock takes less over
    /// a clear move, and more over an unsettled one.
    pub fn allot(&self, position: &Position) -> Duration {
        let usable = self.usable();
        let share = (usable / turns_to_plan_for(position)).saturating_add(self.increment / 4 * 3);
        share.min(usable / 2)
    }

    /// The clock that is left for searching, when each turn costs `overhead` besides.
    #[must_use]
    pub fn less_overhead(self, overhead: Duration, position: &Position) -> Self {
        let unpaid = overhead.saturating_sub(self.increment);
        let owed = unpaid.saturating_mul(turns_to_plan_for(position)).saturating_add(overhead);
        Self {
            // Some search remains, or a very short clock would be spent on blind moves.
            remaining: self.remaining.saturating_sub(owed).max(self.remaining / 4),
            increment: self.increment.saturating_sub(overhead),
        }
    }

    pub(crate) fn longest_turn(&self, position: &Position) -> Duration {
        match position {
            Position::Flip(_) => self.allot(position).saturating_mul(3).min(self.usable() / 2),
            Position::Grow(_) => self.allot(position),
        }
    }

    fn usable(&self) -> Duration {
        self.remaining.saturating_sub(Self::OVERHEAD)
    }
}

/// Fewer than the turns that are really left, because early turns decide more than late ones.
fn turns_to_plan_for(position: &Position) -> u32 {
    match position {
        Position::Flip(_) => 20,
        Position::Grow(position) => 4 + position.vacant().len().isqrt() as u32,
    }
}
