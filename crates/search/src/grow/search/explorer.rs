//! The decisions of one playout, and learning from how it ended.

use std::ops::Range;

use fastrand::Rng;

use super::guide::Guide;
use super::lessons::EARLY_PLIES;
use super::policies::Decider;
use super::tree::{NodeId, Step, Tree};
use crate::grow::credit::{Credit, Zones};
use crate::grow::playout::{Board, Decision, Offer, Question, Spot, Topic};
use crate::grow::weights::{LOGIT_UNIT, Logit, draw};

/// The most deviations by which one playout may surprise.
const MAX_SURPRISE: f32 = 3.0;

/// The record of a playout. It is kept between playouts only for its memory.
#[derive(Default)]
pub struct Log {
    offers: Vec<Offer>,
    decisions: Vec<Decision>,
    path: Vec<NodeId>,
}

impl Log {
    /// The playout's way through the tree, which its first decisions took.
    pub fn walk(&self, lead: f32) -> impl Iterator<Item = Step> {
        let down = |decision: &Decision| Step::Down {
            options: decision.offers.len() as u16,
            chosen: decision.chosen,
        };
        let start = Step::Start { root: self.path[0] as u32, lead };
        std::iter::once(start).chain(self.decisions[..self.path.len() - 1].iter().map(down))
    }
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

    /// Whether the playout ends at this board. The network's goes on while it is in the tree.
    pub fn is_done(&self, board: &Board) -> bool {
        let goes_on = self.guide.task.is_deep && self.node.is_some();
        board.vacancies == 0 || !goes_on && self.guide.is_at_horizon(board)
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

    /// Counts the playout's result in the tree.
    pub fn record(&mut self, lead: f32) {
        self.log.path.iter().for_each(|&id| self.tree.record(id, lead));
    }

    /// Credits each of the last turns before `end` with how much better the `points` are than the
    /// outlook before it, which spares it the luck of earlier turns. Returns the points blended with
    /// those outlooks, as in TD(λ).
    pub fn look_back(&mut self, mut points: Zones, outlooks: &[Zones], end: usize) -> Zones {
        let task = self.guide.task;
        for (outlook, ply) in outlooks.iter().rev().zip((0..end).rev()) {
            self.learn(ply..ply + 1, task.kernel.credit(&points, outlook));
            for (points, outlook) in points.iter_mut().zip(outlook) {
                *points += task.settings.fading.min(1.0) * (outlook - *points);
            }
        }
        points
    }

    /// Credits the decisions of some turns.
    pub fn learn(&mut self, plies: Range<usize>, mut credit: Credit) {
        let Guide { task, lessons, local_deviation, playouts, .. } = self.guide;
        let pace =
            LOGIT_UNIT as f32 / local_deviation / (1.0 + playouts / task.settings.cooling).sqrt();
        credit.clamp(MAX_SURPRISE * local_deviation);
        for decision in self.log.decisions.iter().filter(|made| plies.contains(&made.question.ply))
        {
            let (question, offers) = (decision.question, &self.log.offers[decision.offers.clone()]);
            if let Some(gains) = lessons.gains(question) {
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
            let biases = lessons.biases(question);
            credit.slopes(&task.grid, (decision, offers), |index, slope| {
                biases[offers[index].spot.index()].add((rate * pace * slope) as Logit);
            });
        }
    }
}

impl Decider for Explorer<'_> {
    #[inline(always)]
    fn decide(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Logit)>,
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
            if let Some(gains) = self.guide.lessons.gains(question) {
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
