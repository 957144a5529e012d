//! A turn of the network's self-play, while the next few turns show how good it was.

use sixfold_search::grow::{Action, Board, Offer, Prediction, Turn, Worth, sign};

use super::lookahead::PlayoutResults;
use super::{Numbers, PolicyGradient};

/// How much a label owes to the next turn's label, and not to the next prediction: TD(λ).
const LAMBDA: f32 = 0.75;
/// What a played turn counts for beside a search. It alone may see further than a few turns.
const SHARE_BESIDE_SEARCH: f32 = 0.25;

pub struct Record {
    pub turn: Turn,
    /// What a search has found in the same position, if there was one.
    pub playouts: Option<PlayoutResults>,
    /// The kinds that were on offer, with the chances that the policy itself gave them.
    kinds: Vec<Offer>,
    /// From 1 down to 0 for a kind that the policy would never have drawn.
    fidelity: f32,
    /// Before the turn.
    board: Board,
    /// For each cell, its worth before the turn.
    predictions: Vec<Worth>,
    /// For each cell, the blend so far of the later predictions.
    targets: Vec<Worth>,
    /// For each cell, the latest of those.
    latest: Vec<Worth>,
    /// The share with which the next prediction's news counts.
    trace: f32,
    has_seen_result: bool,
}

impl Record {
    pub fn new(board: &Board, worths: &[Worth], spent: Option<Self>) -> Self {
        let (turn, mut lists) = spent
            .map_or_else(Default::default, |it| (it.turn, [it.predictions, it.targets, it.latest]));
        lists.iter_mut().for_each(|list| worths.clone_into(list));
        let [predictions, targets, latest] = lists;
        Self {
            turn,
            playouts: None,
            kinds: Vec::new(),
            fidelity: 1.0,
            board: board.clone(),
            predictions,
            targets,
            latest,
            trace: 1.0,
            has_seen_result: false,
        }
    }

    /// Takes its share of what a later prediction says that the one before did not.
    pub fn observe(&mut self, worths: &[Worth]) {
        if self.trace > 0.0 {
            for ((target, latest), worth) in
                self.targets.iter_mut().zip(&mut self.latest).zip(worths)
            {
                target.ownership += self.trace * (worth.ownership - latest.ownership);
                target.penalties += self.trace * (worth.penalties - latest.penalties);
                *latest = *worth;
            }
            (self.trace, self.has_seen_result) = (self.trace * LAMBDA, true);
        }
    }

    /// Compares the kind of turn that was drawn with the policy's, and returns the share with which
    /// what follows speaks for the policy: V-trace's truncated ratio (Espeholt and others, 2018).
    pub fn weigh_kind(&mut self, policy: &Prediction) -> f32 {
        let Some(offers) = self.turn.decisions().find(|offers| is_of_kind(offers)) else {
            return self.fidelity;
        };
        let odds = |offer: &Offer| policy.logit(offer.action).exp2();
        let total: f32 = offers.iter().map(odds).sum();
        for offer in offers {
            let chance = odds(offer) / total;
            self.kinds.push(Offer { chance, ..*offer });
            if offer.is_taken {
                self.fidelity = (chance / offer.chance).min(1.0);
            }
        }
        self.fidelity
    }

    /// Heeds later predictions by this share only. A turn that has heeded none teaches nothing.
    pub fn discount(&mut self, share: f32) {
        self.trace *= share;
    }

    /// Appends a label for each vacant cell, and returns the board's. A label has the shape of the
    /// outputs: the slopes of the mover's points along the logits, and the values to learn. The
    /// board's spare number is the penalty.
    pub fn label(&self, policy_gradient: PolicyGradient, labels: &mut Vec<Numbers>) -> Numbers {
        let (first, vacant, sign) = (labels.len(), self.board.vacant(), sign(self.board.mover()));
        let targets = vacant.iter().map(|spot| self.target(spot.index()));
        labels.extend(targets.map(|it| [0.0, 0.0, sign * it.ownership, sign * it.penalties]));
        let mut board = [0.0, 0.0, 0.0, self.board.penalty()];
        self.for_each_slope(policy_gradient, |action, slope| match action {
            Action::Kind(kind) => board[kind as usize] += slope,
            Action::Growth(spot) | Action::Placement(spot) => {
                let label = &mut labels[first + vacant.partition_point(|&it| it < spot)];
                label[usize::from(action == Action::Placement(spot))] += slope;
            }
        });
        board
    }

    /// The worth that a cell should have been given.
    fn target(&self, cell: usize) -> Worth {
        let (base, share) = match &self.playouts {
            Some(playouts) => (playouts.worths[cell], SHARE_BESIDE_SEARCH * self.fidelity),
            None => (self.predictions[cell], self.fidelity),
        };
        base.plus(self.targets[cell].plus(base, -1.0), share)
    }

    fn for_each_slope(&self, policy_gradient: PolicyGradient, mut learn: impl FnMut(Action, f32)) {
        let (penalty, sign) = (self.board.penalty(), sign(self.board.mover()));
        let surprise = |(target, prediction): (&Worth, &Worth)| {
            sign * (target.points(penalty) - prediction.points(penalty))
        };
        let surprises: Vec<_> = self.targets.iter().zip(&self.predictions).map(surprise).collect();
        let share = if self.playouts.is_none() { 1.0 } else { SHARE_BESIDE_SEARCH };
        if self.has_seen_result {
            let kind = Some(&self.kinds[..]).filter(|kinds| !kinds.is_empty());
            policy_gradient.slopes(&self.board, kind.into_iter(), &surprises, &mut learn);
            let stones = self.turn.decisions().filter(|offers| !is_of_kind(offers));
            policy_gradient.slopes(&self.board, stones, &surprises, |action, slope| {
                learn(action, share * self.fidelity * slope)
            });
        }
        let searched = self.playouts.iter().flat_map(|playouts| &playouts.slopes);
        searched.for_each(|&(action, slope)| learn(action, slope));
    }
}

fn is_of_kind(offers: &[Offer]) -> bool {
    offers[0].action.spot().is_none()
}
