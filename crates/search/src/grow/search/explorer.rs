//! The decisions of one playout, and learning from how it ended.

use fastrand::Rng;

use super::Task;
use super::lessons::{EARLY_PLIES, Gains};
use super::tree::{Node, NodeId, Tree};
use crate::grow::credit::Credit;
use crate::grow::playout::{Chooser, Decision, Features, Offer, Question, Spot, Topic};
use crate::grow::weights::{LOGIT_UNIT, Logit, draw, logit, odds};

/// The most doublings by which a measured gain changes an option's odds.
const MAX_GAIN_DOUBLINGS: f32 = 24.0;
/// The most deviations by which one playout may surprise.
const MAX_SURPRISE: f32 = 3.0;
/// The least prior share of a kind of turn in the tree: a wrong kind costs more than a wrong cell.
const KIND_FLOOR: f32 = 0.04;
/// Each kind of turn gets one root visit in this many when the answer compares turns.
const COMPARED_SHARE: u32 = 6;

/// The record of a playout. It is kept between playouts only for its memory.
#[derive(Default)]
pub struct Log {
    offers: Vec<Offer>,
    decisions: Vec<Decision>,
    path: Vec<NodeId>,
}

/// The policy together with what the search has learnt.
#[derive(Clone, Copy)]
pub struct Guide<'a> {
    pub task: &'a Task<'a>,
    /// The deviation of a playout's lead.
    pub deviation: f32,
    /// The deviation of the points that count for one decision.
    pub local_deviation: f32,
    pub playouts: f32,
}

impl Guide<'_> {
    /// Appends the options with their odds, and returns the sum of those.
    #[inline(always)]
    pub fn rate(
        &self,
        question: Question,
        options: impl Iterator<Item = (Spot, Features)>,
        offers: &mut Vec<Offer>,
    ) -> f32 {
        let (weights, biases) = (self.task.weights, self.task.lessons.biases(question));
        let mut total = 0.0;
        offers.extend(options.map(|(spot, features)| {
            let odds = odds(weights.logit(features) + biases[spot.index()].get());
            total += odds;
            Offer { spot, odds }
        }));
        total
    }

    /// Tilts the odds of an early turn towards the cells that have gained, and returns their sum.
    pub fn tilt(&self, question: Question, gains: Gains, offers: &mut [Offer]) -> f32 {
        let settings = &self.task.settings;
        let heat = settings.heat * self.playouts.sqrt() / self.local_deviation;
        let sharpness = if question.ply == 0 { settings.root_sharpness.min(1.0) } else { 1.0 };
        let mut total = 0.0;
        for offer in offers {
            let doublings = heat * gains.of(offer.spot, settings.doubt);
            let tilt = doublings.clamp(-MAX_GAIN_DOUBLINGS, MAX_GAIN_DOUBLINGS) * LOGIT_UNIT as f32;
            offer.odds = odds((logit(offer.odds) as f32 * sharpness + tilt) as Logit);
            total += offer.odds;
        }
        total
    }

    /// Chooses among a node's children by PUCT. Measured gains stand in for missing visits.
    fn select(
        &self,
        question: Question,
        parent: Node,
        children: &[Node],
        offers: &mut [Offer],
    ) -> usize {
        let settings = &self.task.settings;
        if question.ply == 0 && question.topic == Topic::Kind && self.task.compares_turns() {
            let is_neglected = |child: &Node| child.visits < parent.visits / COMPARED_SHARE;
            if let Some(index) = children.iter().position(is_neglected) {
                return index;
            }
        }
        let mut total = 0.0;
        for offer in offers.iter_mut() {
            offer.odds =
                odds((logit(offer.odds) as f32 * settings.tree_sharpness.min(1.0)) as Logit);
            total += offer.odds;
        }
        let (exploration, floor) = match question.topic {
            Topic::Kind => (settings.placement_exploration, KIND_FLOOR * total),
            Topic::Growth => (settings.growth_exploration, 0.0),
            Topic::Placement => (settings.placement_exploration, 0.0),
        };
        let urge = exploration * self.deviation * (parent.visits as f32 + 1.0).sqrt() / total;
        let (gains, sign) = (self.task.lessons.gains(question), question.sign());
        let values = offers.iter().zip(children).map(|(offer, child)| {
            let gain = gains.map_or(0.0, |gains| gains.of(offer.spot, settings.doubt));
            let visits = child.visits as f32;
            let seen = sign * (child.lead - parent.lead) * visits;
            (seen + gain * settings.gain_visits) / (visits + settings.gain_visits)
                + urge * (offer.odds + floor) / (visits + 1.0)
        });
        index_of_best(values)
    }
}

/// The first of the highest values.
pub fn index_of_best(values: impl Iterator<Item = f32>) -> usize {
    let better = |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
    values.enumerate().fold((0, f32::MIN), better).0
}

/// Makes the decisions of one playout.
pub struct Explorer<'a> {
    guide: Guide<'a>,
    random: &'a mut Rng,
    log: &'a mut Log,
    tree: &'a mut Tree,
    /// Where the playout is, until it leaves the tree.
    node: Option<NodeId>,
}

impl<'a> Explorer<'a> {
    pub fn new(
        guide: Guide<'a>,
        random: &'a mut Rng,
        log: &'a mut Log,
        (tree, root): (&'a mut Tree, NodeId),
    ) -> Self {
        log.offers.clear();
        log.decisions.clear();
        log.path.clear();
        log.path.push(root);
        Self { guide, random, log, tree, node: Some(root) }
    }

    /// Takes a step in the tree, and leaves the children's visits as the odds that they had.
    #[inline(never)]
    fn descend(&mut self, question: Question, id: NodeId, first: usize) -> Option<(usize, f32)> {
        let offers = &mut self.log.offers[first..];
        self.node = None;
        self.tree.expand(id, offers.len());
        let (first_child, children) = self.tree.children(id, offers.len())?;
        let chosen = self.guide.select(question, self.tree.node(id), children, offers);
        let (mut total, unvisited) = (0.0, 1.0 / offers.len() as f32);
        for (offer, child) in offers.iter_mut().zip(children) {
            offer.odds = child.visits as f32 + unvisited;
            total += offer.odds;
        }
        self.log.path.push(first_child + chosen);
        let is_ripe = children[chosen].visits as f32 >= self.guide.task.settings.expansion;
        self.node = is_ripe.then_some(first_child + chosen);
        Some((chosen, total))
    }

    /// Credits every decision with the playout's result.
    pub fn learn(self, lead: f32, mut credit: Credit) {
        let Guide { task, local_deviation, playouts, .. } = self.guide;
        self.log.path.iter().for_each(|&id| self.tree.record(id, lead));
        let pace =
            LOGIT_UNIT as f32 / local_deviation / (1.0 + playouts / task.settings.cooling).sqrt();
        credit.clamp(MAX_SURPRISE * local_deviation);
        for decision in &self.log.decisions {
            let (question, offers) = (decision.question, &self.log.offers[decision.offers.clone()]);
            if let Some(gains) = task.lessons.gains(question) {
                credit.share_out(&task.grid, (decision, offers), |index, excess, points| {
                    gains.record(offers[index].spot, excess, points);
                });
                continue;
            }
            let rate = match question.topic {
                Topic::Growth => task.settings.growth_rate,
                Topic::Kind => task.settings.kind_rate,
                Topic::Placement => task.settings.placement_rate,
            };
            let biases = task.lessons.biases(question);
            credit.slopes(&task.grid, (decision, offers), |index, slope| {
                biases[offers[index].spot.index()].add((rate * pace * slope) as Logit);
            });
        }
    }
}

impl Chooser for Explorer<'_> {
    #[inline(always)]
    fn choose(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Features)>,
    ) -> Option<Spot> {
        let first = self.log.offers.len();
        let mut total = self.guide.rate(question, options, &mut self.log.offers);
        let count = self.log.offers.len() - first;
        if count < 2 {
            return self.log.offers.get(first).map(|offer| offer.spot);
        }
        let in_tree = self.node.and_then(|id| self.descend(question, id, first));
        let offers = &mut self.log.offers[first..];
        let (chosen, total) = in_tree.unwrap_or_else(|| {
            if let Some(gains) = self.guide.task.lessons.gains(question) {
                total = self.guide.tilt(question, gains, offers);
            }
            (draw(self.random, total, offers.iter().map(|offer| offer.odds)), total)
        });
        let spot = offers[chosen].spot;
        let (offers, chosen) = (first..first + count, chosen as u16);
        self.log.decisions.push(Decision { question, offers, chosen, total });
        Some(spot)
    }

    #[inline(always)]
    fn sieve(&mut self, ply: usize) -> u32 {
        if self.node.is_some() || ply < EARLY_PLIES / 2 { u32::MAX } else { self.random.u32(..) }
    }
}
