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

    /// The time to spend on the next turn.
    pub fn allot(&self, position: &Position) -> Duration {
        let usable = self.remaining.saturating_sub(Self::OVERHEAD);
        let share = (usable / turns_to_plan_for(position)).saturating_add(self.increment / 4 * 3);
        share.min(usable / 2)
    }
}

/// Fewer than the turns that are really left, because early turns decide more than late ones.
fn turns_to_plan_for(position: &Position) -> u32 {
    match position {
        Position::Flip(_) => 20,
        Position::Grow(position) => 4 + position.vacant().len().isqrt() as u32,
    }
}
