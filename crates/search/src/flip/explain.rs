//! Safe stones and unstable cells, for people to look at.

use sixfold_rules::Side;
use sixfold_rules::flip::{Board, Geometry};

use super::threats::Threats;
use crate::{FlipExplanation, UnstableCell};

pub fn explain<G: Geometry>(board: &Board<G>) -> FlipExplanation {
    let [first, second] = Side::BOTH.map(|side| board.stones(side));
    let [by_first, by_second] = Threats::both::<G>(first, second, board.vacant());
    let fights = board.vacant().map(|point| {
        let flips = |side: &Threats| side.flips.highest(side.reach & point.into());
        UnstableCell {
            cell: G::cell(point),
            first_flips: flips(&by_first),
            second_flips: flips(&by_second),
        }
    });
    let mut unstable: Vec<_> =
        fights.filter(|cell| cell.first_flips + cell.second_flips > 0).collect();
    unstable.sort_by_key(|fight| fight.cell);
    FlipExplanation {
        first_safe: G::names(first & !by_second.victims),
        second_safe: G::names(second & !by_first.victims),
        unstable,
    }
}
