//! Playing by the policy alone, with a record from which its gradient follows.

use std::f32::consts::LN_2;

use fastrand::Rng;

use crate::grow::credit::Credit;
use crate::grow::playout::{
    Chooser, Decision, Features, Grid, Offer, Question, Spot, Topic, WEIGHTS,
};
use crate::grow::weights::{LOGIT_UNIT, Weights, draw, logit, odds};

/// The kind of a turn is worth many points, and would otherwise soon never vary.
const KIND_TEMPERATURE_FACTOR: f32 = 3.0;

/// The decisions of one game.
pub struct Sampler {
    random: Rng,
    offers: Vec<Offer>,
    /// Those of each offer.
    features: Vec<Features>,
    decisions: Vec<Decision>,
    /// How much each decision teaches.
    emphases: Vec<f32>,
}

impl Sampler {
    pub fn new(random: Rng) -> Self {
        let (offers, features, decisions, emphases) = Default::default();
        Self { random, offers, features, decisions, emphases }
    }

    pub fn clear(&mut self) {
        self.offers.clear();
        self.features.clear();
        self.decisions.clear();
        self.emphases.clear();
    }

    /// Says how much the decisions since the last call teach.
    pub fn emphasise(&mut self, emphasis: f32) {
        self.emphases.resize(self.decisions.len(), emphasis);
    }

    /// A chooser whose logits are halved `flattening` times.
    pub fn following<'a>(&'a mut self, weights: &'a Weights, flattening: u8) -> impl Chooser {
        Following { sampler: self, weights, flattening }
    }

    pub fn add_gradient(
        &self,
        grid: &Grid,
        credit: &Credit,
        temperature: f32,
        gradient: &mut [f32; WEIGHTS],
    ) {
        let log = |offer: &Offer| logit(offer.odds) as f32 * (LN_2 / LOGIT_UNIT as f32);
        for (decision, emphasis) in self.decisions.iter().zip(&self.emphases) {
            let offers = &self.offers[decision.offers.clone()];
            let features = &self.features[decision.offers.clone()];
            let factor =
                if decision.question.topic == Topic::Kind { KIND_TEMPERATURE_FACTOR } else { 1.0 };
            let warmth = temperature * factor / decision.total;
            let mean_log =
                offers.iter().map(|offer| offer.odds * log(offer)).sum::<f32>() / decision.total;
            credit.slopes(grid, (decision, offers), |index, slope| {
                let variety = warmth * offers[index].odds * (mean_log - log(&offers[index]));
                for &feature in &features[index] {
                    gradient[feature as usize % WEIGHTS] += emphasis * (slope + variety);
                }
            });
        }
    }
}

struct Following<'a> {
    sampler: &'a mut Sampler,
    weights: &'a Weights,
    flattening: u8,
}

impl Chooser for Following<'_> {
    #[inline]
    fn choose(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Features)>,
    ) -> Option<Spot> {
        let Sampler { random, offers, features, decisions, .. } = self.sampler;
        let (first, mut total) = (offers.len(), 0.0);
        options.for_each(|(spot, described)| {
            let odds = odds(self.weights.logit(described) >> self.flattening);
            total += odds;
            offers.push(Offer { spot, odds });
            features.push(described);
        });
        let count = offers.len() - first;
        let chosen = draw(random, total, offers[first..].iter().map(|offer| offer.odds));
        let spot = offers.get(first + chosen)?.spot;
        if count > 1 {
            decisions.push(Decision {
                question,
                offers: first..first + count,
                chosen: chosen as u16,
                total,
            });
        }
        Some(spot)
    }

    fn sieve(&mut self, _ply: usize) -> u32 {
        self.sampler.random.u32(..)
    }
}
