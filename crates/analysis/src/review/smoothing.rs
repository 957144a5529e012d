//! Making a game's evaluations agree with its verdicts.
//!
//! Only a fault changes how a game stands. Where a later search disagrees with an earlier one and no
//! fault lies between them, the later one has seen further, so the earlier one is moved towards it.

use std::collections::VecDeque;

use sixfold_proto::v1::Evaluation;
use sixfold_rules::{Family, Side};

use super::comparison::{Comparison, is_proven, share};
use super::finding::Finding;
use crate::report::tidy;

/// How far the expected result may drift in one turn: a little less than an inaccuracy loses.
const WIN_DRIFT: f64 = 0.04;
/// The same for the lead of a grow game.
const POINTS_DRIFT: f64 = 2.0;
/// The later turns that a turn waits for. So many drifts lead from an open game to a decided one.
const REACH: usize = 16;

#[derive(Default)]
pub struct Smoother {
    waiting: VecDeque<Finding>,
    /// How the game stood after the last turn that was settled.
    standing: Option<Evaluation>,
}

impl Smoother {
    /// Takes the next turn, and returns the earliest if that has waited long enough.
    pub fn add(&mut self, finding: Finding) -> Option<Finding> {
        self.waiting.push_back(finding);
        if self.waiting.len() > REACH { self.settle() } else { None }
    }

    /// The earliest turn, in the light of those after it.
    pub fn settle(&mut self) -> Option<Finding> {
        let mut earliest = self.waiting.pop_front()?;
        let later = self.waiting.iter().map(|finding| &finding.comparison);
        reconcile(self.standing, &mut earliest.comparison, later);
        self.standing = Some(earliest.comparison.played.evaluation);
        Some(earliest)
    }
}

/// Moves a turn's evaluations to within a drift of what the `later` turns imply, and then to within
/// one of the `standing` before it, which has been sent and cannot move.
pub fn reconcile<'a>(
    standing: Option<Evaluation>,
    turn: &mut Comparison,
    later: impl DoubleEndedIterator<Item = &'a Comparison>,
) {
    let implied = later.rev().fold(None, |after, later| {
        let mut later = later.clone();
        later.draw_towards(later.played.evaluation, after);
        Some(later.before())
    });
    turn.draw_towards(turn.played.evaluation, implied);
    turn.draw_towards(turn.before(), standing);
}

impl Comparison {
    /// How the game stood before the turn, by its verdict.
    fn before(&self) -> Evaluation {
        if self.is_fault() { self.best.evaluation } else { self.played.evaluation }
    }

    /// Moves both evaluations alike, as far as it takes to bring `own` within a drift of `anchor`.
    fn draw_towards(&mut self, own: Evaluation, anchor: Option<Evaluation>) {
        let Some(anchor) = anchor.filter(|_| !is_proven(&own)) else { return };
        let win_drifts = (share(&anchor, Side::First) - share(&own, Side::First)).abs() / WIN_DRIFT;
        let lead_drifts = (anchor.first_lead() - own.first_lead()).abs() / POINTS_DRIFT;
        let drifts =
            if self.family == Family::Grow { win_drifts.max(lead_drifts) } else { win_drifts };
        if drifts <= 1.0 {
            return;
        }
        let step =
            |part: fn(&Evaluation) -> f64| (1.0 - 1.0 / drifts) * (part(&anchor) - part(&own));
        for line in [&mut self.played, &mut self.best] {
            let it = &mut line.evaluation;
            if !is_proven(it) {
                it.draw = tidy((it.draw() + step(Evaluation::draw)).clamp(0.0, 1.0));
                let win = it.first_win() + step(Evaluation::first_win);
                it.first_win = tidy(win.clamp(0.0, 1.0 - it.draw()));
                it.first_lead = tidy(it.first_lead() + step(Evaluation::first_lead));
            }
        }
    }
}
