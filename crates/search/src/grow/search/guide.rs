//! Rating options by the policy and by what the search has learnt.

use super::Task;
use super::lessons::{Gains, Lessons};
use super::tree::Node;
use crate::grow::playout::{Board, Offer, Question, Spot, Topic};
use crate::grow::weights::{LOGIT_UNIT, Logit, logit, odds};

/// The most doublings by which a measured gain changes an option's odds.
const MAX_GAIN_DOUBLINGS: f32 = 24.0;
/// The least share of the odds for a kind of turn: a wrong kind costs more than a wrong cell.
const KIND_FLOOR: f32 = 0.04;
/// Each kind of turn gets one root visit in this many when the answer compares turns.
const COMPARED_SHARE: u32 = 6;

/// The policy together with what the search has learnt.
#[derive(Clone, Copy)]
pub struct Guide<'a> {
    pub task: &'a Task<'a>,
    pub lessons: &'a Lessons,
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
        options: impl Iterator<Item = (Spot, Logit)>,
        offers: &mut Vec<Offer>,
    ) -> f32 {
        let biases = self.lessons.biases(question);
        let mut total = 0.0;
        offers.extend(options.map(|(spot, logit)| {
            let odds = odds(logit + biases[spot.index()].get());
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
        let mut total = sharpen(offers, sharpness);
        let floor = self.floor(question) * std::mem::take(&mut total);
        for offer in offers {
            let doublings = heat * gains.of(offer.spot, settings.doubt);
            let tilt = doublings.clamp(-MAX_GAIN_DOUBLINGS, MAX_GAIN_DOUBLINGS) * LOGIT_UNIT as f32;
            offer.odds = odds(logit(offer.odds + floor) + tilt as Logit);
            total += offer.odds;
        }
        total
    }

    /// The share of the odds that every option gets on top, in case the policy overlooks it.
    fn floor(&self, question: Question) -> f32 {
        match question.topic {
            Topic::Kind if question.ply < 2 => KIND_FLOOR,
            Topic::Growth if question.ply < 2 => self.task.settings.curiosity.min(1.0),
            _ => 0.0,
        }
    }

    /// Whether the learnt value should judge a playout here. It is quick and free of luck but has
    /// blind spots, so a search that can afford it looks further for each fourfold effort.
    pub fn is_at_horizon(&self, board: &Board) -> bool {
        let settings = &self.task.settings;
        let fourfolds = ((self.playouts / settings.patience) as u64).max(1).ilog2() / 2;
        let horizon = settings.horizon.max(1.0) + settings.deepening * fourfolds as f32;
        board.ply >= horizon as usize && board.vacancies as f32 > settings.value_floor
    }

    /// Chooses among a node's children by PUCT. Measured gains stand in for missing visits.
    pub fn select(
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
        let total = sharpen(offers, settings.tree_sharpness.min(1.0));
        let floor = self.floor(question) * total;
        let exploration = match question.topic {
            Topic::Growth => settings.growth_exploration,
            Topic::Kind | Topic::Placement => settings.placement_exploration,
        };
        let urge = exploration * self.deviation * (parent.visits as f32 + 1.0).sqrt() / total;
        let (gains, sign) = (self.lessons.gains(question), question.sign());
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

/// Raises the odds to a power, and returns their sum.
fn sharpen(offers: &mut [Offer], power: f32) -> f32 {
    for offer in offers.iter_mut() {
        offer.odds = odds((logit(offer.odds) as f32 * power) as Logit);
    }
    offers.iter().map(|offer| offer.odds).sum()
}

/// The first of the highest values.
pub fn index_of_best(values: impl Iterator<Item = f32>) -> usize {
    let better = |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
    values.enumerate().fold((0, f32::MIN), better).0
}
