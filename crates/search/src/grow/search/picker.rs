//! Reading the best turn off what the search has learnt.

use super::guide::{Guide, index_of_best};
use super::policies::Decider;
use super::tree::{NodeId, Tree};
use crate::grow::playout::{Kind, Offer, Question, Spot, Topic};
use crate::grow::weights::{LOGIT_UNIT, Logit, logit};

/// Takes the best option every time.
pub struct Picker<'a> {
    guide: Guide<'a>,
    tree: &'a Tree,
    node: Option<NodeId>,
    /// The kind that the next turn must have, if it can.
    pub kind: Option<Kind>,
    /// By spot, the doublings by which a cell is held back, so that a different turn comes out.
    pub aversion: &'a [f32],
    /// White's lead at the last well-visited node of the first turn.
    pub lead: f32,
    offers: Vec<Offer>,
}

impl<'a> Picker<'a> {
    pub fn new(guide: Guide<'a>, tree: &'a Tree, root: NodeId) -> Self {
        let lead = tree.node(root).lead;
        Self { guide, tree, node: Some(root), kind: None, aversion: &[], lead, offers: Vec::new() }
    }

    fn trusted_visits(&self) -> u32 {
        self.guide.task.settings.trusted_visits as u32
    }

    /// Replaces the odds by the tree's visits or else tilts them, and returns the first child.
    fn weigh(&mut self, question: Question, total: f32) -> Option<NodeId> {
        let node = self.node.filter(|&id| self.tree.node(id).visits >= self.trusted_visits());
        let children = node.and_then(|id| self.tree.children(id, self.offers.len()));
        if let Some((_, children)) = children {
            for (offer, child) in self.offers.iter_mut().zip(children) {
                offer.odds = child.visits as f32 + (offer.odds / total).max(f32::EPSILON);
            }
        } else if let Some(gains) = self.guide.lessons.gains(question) {
            self.guide.tilt(question, gains, &mut self.offers);
        }
        children.map(|(first, _)| first)
    }

    fn merit(&self, question: Question, offer: &Offer) -> f32 {
        let doublings = logit(offer.odds) as f32 / LOGIT_UNIT as f32;
        match question.topic {
            Topic::Kind if self.kind == Some(Kind::of_option(offer.spot)) => f32::MAX,
            Topic::Kind => doublings,
            _ => doublings - self.aversion.get(offer.spot.index()).unwrap_or(&0.0),
        }
    }
}

impl Decider for Picker<'_> {
    fn decide(
        &mut self,
        question: Question,
        options: impl Iterator<Item = (Spot, Logit)>,
    ) -> Option<Spot> {
        self.offers.clear();
        let total = self.guide.rate(question, options, &mut self.offers);
        if self.offers.len() < 2 {
            return self.offers.first().map(|offer| offer.spot);
        }
        let first_child = self.weigh(question, total);
        let chosen = index_of_best(self.offers.iter().map(|offer| self.merit(question, offer)));
        self.node = first_child.map(|first| first + chosen);
        let well_visited = self.trusted_visits().max(self.tree.node(0).visits / 8);
        if let Some(node) = self.node.map(|id| self.tree.node(id))
            && question.ply == 0
            && node.visits >= well_visited
        {
            self.lead = node.lead;
        }
        Some(self.offers[chosen].spot)
    }

    fn sieve(&mut self, _ply: usize) -> u32 {
        u32::MAX
    }
}
