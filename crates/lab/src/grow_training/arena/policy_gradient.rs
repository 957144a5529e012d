//! The policy gradient: how each logit should move, given how a turn has turned out.

use sixfold_search::grow::{Action, Board, Offer};

use super::credit::Locality;

/// The distance in cells at which a point's share in a decision has fallen to the far share.
const CREDIT_RADIUS: f32 = 8.0;
/// With this few vacancies, who runs out of growth first ties the whole board together.
const ONE_FIGHT: f32 = 30.0;
/// The kind of a turn is worth many points, and would otherwise soon never vary.
const KIND_TEMPERATURE_FACTOR: f32 = 5.0;

/// How turns are labelled.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct PolicyGradient {
    /// The points that an option must gain to be e times as likely. Higher keeps more variety.
    #[arg(long, default_value_t = 0.15)]
    pub temperature: f32,
    /// The share with which far points count for a decision.
    #[arg(long, default_value_t = 0.5)]
    pub far_share: f32,
}

impl PolicyGradient {
    /// Hands `learn` each action that was on offer, and the slope of the mover's points along its
    /// logit. `surprises` has, for each cell, the points that it has brought the mover beyond par.
    pub fn slopes<'a>(
        self,
        board: &Board,
        decisions: impl Iterator<Item = &'a [Offer]>,
        surprises: &[f32],
        mut learn: impl FnMut(Action, f32),
    ) {
        let far_share = self.far_share.max(ONE_FIGHT / board.vacant().len() as f32).min(1.0);
        let locality = Locality { radius: CREDIT_RADIUS, far_share };
        for offers in decisions {
            let credit = locality.credit(board, offers, surprises);
            for (offer, variety) in offers.iter().zip(self.varieties(offers)) {
                learn(offer.action, offer.excess() * credit + variety);
            }
        }
    }

    /// For each offer, the slope of the points that variety is worth.
    fn varieties(self, offers: &[Offer]) -> impl Iterator<Item = f32> {
        let entropy: f32 = offers.iter().map(|offer| offer.chance * rarity(offer)).sum();
        let taken: f32 = offers.iter().filter(|offer| offer.is_taken).map(rarity).sum();
        offers.iter().map(move |offer| match offer.action {
            // Rare kinds are tried more often than their chance, and only the one tried has credit.
            // So it alone is paid, and its logit settles where the two cancel however rare it is.
            Action::Kind(_) => {
                KIND_TEMPERATURE_FACTOR * self.temperature * offer.excess() * (taken - entropy)
            }
            _ => self.temperature * offer.chance * (rarity(offer) - entropy),
        })
    }
}

fn rarity(offer: &Offer) -> f32 {
    -offer.chance.max(f32::MIN_POSITIVE).ln()
}
