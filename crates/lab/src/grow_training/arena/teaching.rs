//! The policy gradient: how each logit should move, given how a turn has turned out.

use sixfold_search::grow_next::{Action, Board, Locality, Offer, Turn};

/// The distance in cells at which a point's share in a decision has fallen to the far share.
const CREDIT_RADIUS: f32 = 8.0;
/// With this few vacancies, who runs out of growth first ties the whole board together.
const ONE_FIGHT: f32 = 30.0;
/// The kind of a turn is worth many points, and would otherwise soon never vary.
const KIND_TEMPERATURE_FACTOR: f32 = 3.0;

/// How turns are labelled.
#[derive(Clone, Copy, Debug)]
pub struct Teaching {
    /// The points that an option must gain to be e times as likely. Higher keeps more variety.
    pub temperature: f32,
    /// The share with which far points count for a decision.
    pub far_share: f32,
}

impl Teaching {
    /// Hands `learn` each action that was on offer, and the slope of the mover's points along its
    /// logit. `surprises` has, for each cell, the points that it has brought the mover beyond par.
    pub fn slopes(
        self,
        board: &Board,
        turn: &Turn,
        surprises: &[f32],
        mut learn: impl FnMut(Action, f32),
    ) {
        let far_share = self.far_share.max(ONE_FIGHT / board.vacant().len() as f32).min(1.0);
        let locality = Locality { radius: CREDIT_RADIUS, far_share };
        for offers in turn.decisions() {
            let credit = locality.credit(board, offers, surprises);
            let is_kind = offers[0].action.spot().is_none();
            let temperature =
                self.temperature * if is_kind { KIND_TEMPERATURE_FACTOR } else { 1.0 };
            let entropy: f32 = offers.iter().map(information).sum();
            for offer in offers {
                let variety = information(offer) - offer.chance * entropy;
                learn(offer.action, offer.excess() * credit + temperature * variety);
            }
        }
    }
}

/// An offer's term in the entropy of its decision.
fn information(offer: &Offer) -> f32 {
    -offer.chance * offer.chance.max(f32::MIN_POSITIVE).ln()
}
