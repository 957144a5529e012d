//! One ply from the leaves, a node's score is part search and part its own static score.
//!
//! The best of a few noisy leaves overrates the mover. The static score has other noise and no such
//! bias, so a mixture is nearer the truth than either.

use super::score::{Score, Window};

/// Shares are counted in these parts.
const WHOLE: i32 = 32;

/// A rising function from searched scores to a node's own. It leaves won and lost games alone.
#[derive(Clone, Copy)]
pub struct Blend {
    standing: Score,
    /// The static score's share.
    share: i32,
}

impl Blend {
    #[inline(always)]
    pub fn new(standing: Score, share: i32) -> Self {
        Self { standing, share: share.min(WHOLE - 1) }
    }

    #[inline(always)]
    pub fn apply(self, searched: Score) -> Score {
        let sum = (WHOLE - self.share) * searched.get() + self.share * self.standing.get();
        if searched.is_decisive() { searched } else { Score::estimate(sum.div_euclid(WHOLE)) }
    }

    /// The window that a searched score is inside of just when its blend is inside `window`.
    #[inline(always)]
    pub fn undo(self, window: Window) -> Window {
        Window {
            alpha: self.least_reaching(window.alpha + 1) - 1,
            beta: self.least_reaching(window.beta),
        }
    }

    #[inline(always)]
    fn least_reaching(self, goal: Score) -> Score {
        let rest = WHOLE - self.share;
        let needed = WHOLE * goal.get() - self.share * self.standing.get();
        let least = Score::bound_on_estimates((needed + rest - 1).div_euclid(rest));
        if goal.is_decisive() { goal } else { least }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blend_reaches_a_bound_just_when_its_search_reaches_the_undone_bound() {
        let estimates =
            [-10_000, -9_999, -301, -1, 0, 1, 2, 77, 78, 79, 10_000].map(Score::estimate);
        let endings = [-9, -1, 1, 30].map(|margin| Score::of_margin(margin, 3));
        let scores = || estimates.into_iter().chain(endings);
        for (standing, share) in estimates.into_iter().flat_map(|it| [(it, 0), (it, 9), (it, 31)]) {
            let blend = Blend { standing, share };
            for (searched, alpha) in scores().flat_map(|it| scores().map(move |other| (it, other)))
            {
                let undone = blend.undo(Window::above(alpha));
                assert_eq!(searched > undone.alpha, blend.apply(searched) > alpha);
                assert!(!undone.is_open());
            }
        }
    }
}
