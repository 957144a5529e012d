//! Playing by the policy alone, with a record from which its gradient follows.

use std::f32::consts::LN_2;

use fastrand::Rng;

use crate::grow::credit::Credit;
use crate::grow::network::Forecast;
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
    /// Those of each offer, if the quick policy made them.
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

    /// A chooser by the quick policy, whose logits are halved `flattening` times.
    pub fn following<'a>(&'a mut self, weights: &'a Weights, flattening: u8) -> impl Chooser {
        Following { sampler: self, policy: Policy::Playout(weights), flattening }
    }

    /// The same by the network's policy.
    pub fn heeding<'a>(&'a mut self, forecast: &'a Forecast, flattening: u8) -> impl Chooser {
        Following { sampler: self, policy: Policy::Network(forecast), flattening }
    }

    pub fn add_gradient(
        &self,
        grid: &Grid,
        credit: &Credit,
        temperature: f32,
        gradient: &mut [f32; WEIGHTS],
    ) {
        self.for_each_slope(grid, credit, temperature, |_, offer, slope| {
            for &feature in &self.features[offer] {
                gradient[feature as usize % WEIGHTS] += slope;
            }
        });
    }

    /// Hands `learn` each offer's topic and number, and the slope of the points along its logit.
    #[inline(always)]
    pub fn for_each_slope(
        &self,
        grid: &Grid,
        credit: &Credit,
        temperature: f32,
        mut learn: impl FnMut(Topic, usize, f32),
    ) {
        let log = |offer: &Offer| logit(offer.odds) as f32 * (LN_2 / LOGIT_UNIT as f32);
        for (decision, emphasis) in self.decisions.iter().zip(&self.emphases) {
            let (topic, offers) = (decision.question.topic, &self.offers[decision.offers.clone()]);
            let factor = if topic == Topic::Kind { KIND_TEMPERATURE_FACTOR } else { 1.0 };
            let warmth = temperature * factor / decision.total;
            let mean_log =
                offers.iter().map(|offer| offer.odds * log(offer)).sum::<f32>() / decision.total;
            credit.slopes(grid, (decision, offers), |index, slope| {
                let variety = warmth * offers[index].odds * (mean_log - log(&offers[index]));
                learn(topic, decision.offers.start + index, emphasis * (slope + variety));
            });
        }
    }

    pub fn option(&self, offer: usize) -> Spot {
        self.offers[offer].spot
    }
}

#[derive(Clone, Copy)]
enum Policy<'a> {
    Playout(&'a Weights),
    Network(&'a Forecast),
}

struct Following<'a> {
    sampler: &'a mut Sampler,
    policy: Policy<'a>,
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
            let logit = match self.policy {
                Policy::Playout(weights) => {
                    features.push(described);
                    weights.logit(described)
                }
                Policy::Network(forecast) => forecast.logit(question, spot),
            };
            let odds = odds(logit >> self.flattening);
            total += odds;
            offers.push(Offer { spot, odds });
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
        match self.policy {
            Policy::Playout(_) => self.sampler.random.u32(..),
            Policy::Network(_) => u32::MAX,
        }
    }
}
