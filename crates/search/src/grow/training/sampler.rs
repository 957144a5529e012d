//! Playing by the policy alone, with a record from which its gradient follows.

use std::f32::consts::LN_2;

use fastrand::Rng;

use crate::grow::credit::Credit;
use crate::grow::playout::features::WEIGHTS;
use crate::grow::playout::{Chooser, Features, Grid, Question, Spot, Topic};
use crate::grow::weights::{LOGIT_UNIT, Weights, draw, logit, odds};

/// The kind of a turn is worth many points, and would otherwise soon never vary.
const KIND_TEMPERATURE_FACTOR: f32 = 3.0;

struct Offer {
    spot: Spot,
    odds: f32,
    features: Features,
}

struct Decision {
    question: Question,
    first: usize,
    count: usize,
    chosen: usize,
    total: f32,
}

/// The decisions of one game.
pub struct Sampler {
    random: Rng,
    offers: Vec<Offer>,
    decisions: Vec<Decision>,
}

impl Sampler {
    pub fn new(random: Rng) -> Self {
        Self { random, offers: Vec::new(), decisions: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.offers.clear();
        self.decisions.clear();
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
        for &Decision { question, first, count, chosen, total } in &self.decisions {
            let offers = &self.offers[first..first + count];
            let for_white = credit
                .of_decision(grid, question.topic, (chosen, count), |index| offers[index].spot);
            let gain = for_white * question.sign();
            let factor = if question.topic == Topic::Kind { KIND_TEMPERATURE_FACTOR } else { 1.0 };
            let mean_log = offers.iter().map(|offer| offer.odds * log(offer)).sum::<f32>() / total;
            for (index, offer) in offers.iter().enumerate() {
                let chance = offer.odds / total;
                let variety = temperature * factor * chance * (mean_log - log(offer));
                let slope = gain * (f32::from(index == chosen) - chance) + variety;
                for feature in offer.features {
                    gradient[feature as usize % WEIGHTS] += slope;
                }
            }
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
        let Sampler { random, offers, decisions } = self.sampler;
        let (first, mut total) = (offers.len(), 0.0);
        options.for_each(|(spot, features)| {
            let odds = odds(self.weights.logit(features) >> self.flattening);
            total += odds;
            offers.push(Offer { spot, odds, features });
        });
        let count = offers.len() - first;
        let chosen = draw(random, total, offers[first..].iter().map(|offer| offer.odds));
        let spot = offers.get(first + chosen)?.spot;
        if count > 1 {
            decisions.push(Decision { question, first, count, chosen, total });
        }
        Some(spot)
    }

    fn sieve(&mut self, _ply: usize) -> u32 {
        self.sampler.random.u32(..)
    }
}
