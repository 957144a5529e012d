//! Putting a policy's odds on the options of each decision.

use super::Task;
use crate::grow::network::Forecast;
use crate::grow::playout::{Chooser, Features, Question, Spot};
use crate::grow::weights::{LOGIT_UNIT, Logit, Weights};

/// Keeps the odds normal numbers, whatever the settings are.
const MAX_LOGIT: Logit = 48 * LOGIT_UNIT;

/// Whoever makes a search's decisions, given a policy's opinion of them.
pub trait Decider {
    /// Takes one of the options, unless there are none.
    fn decide(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Logit)>,
    ) -> Option<Spot>;

    /// As in [`Chooser::sieve`].
    fn sieve(&mut self, ply: usize) -> u32;
}

/// The quick policy alone.
pub struct ByWeights<'a, D>(pub &'a Weights, pub &'a mut D);

impl<D: Decider> Chooser for ByWeights<'_, D> {
    #[inline(always)]
    fn choose(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Features)>,
    ) -> Option<Spot> {
        let weights = self.0;
        self.1.decide(question, options.map(|(spot, features)| (spot, weights.logit(features))))
    }

    #[inline(always)]
    fn sieve(&mut self, ply: usize) -> u32 {
        self.1.sieve(ply)
    }
}

/// The network's policy, tempered by the quick one.
pub struct ByBoth<'a, D>(pub &'a Task<'a>, pub &'a Forecast, pub &'a mut D);

impl<D: Decider> Chooser for ByBoth<'_, D> {
    fn choose(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Features)>,
    ) -> Option<Spot> {
        let Self(Task { settings, weights, .. }, forecast, decider) = self;
        let rate = |(spot, features)| {
            let advice = settings.advice * forecast.logit(question, spot) as f32;
            let habit = settings.habit * weights.logit(features) as f32;
            (spot, ((advice + habit) as Logit).clamp(-MAX_LOGIT, MAX_LOGIT))
        };
        decider.decide(question, options.map(rate))
    }

    fn sieve(&mut self, _ply: usize) -> u32 {
        u32::MAX
    }
}
