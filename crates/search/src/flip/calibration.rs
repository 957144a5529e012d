//! From the search's score to chances and points, by a curve fitted to held-out games.

use sixfold_rules::Side;

use super::score::Score;
use crate::Evaluation;

/// The number of scores, from 0 upwards, at which the curve is given.
pub const KNOTS: usize = 17;
/// The distance between two of them.
pub const KNOT_SPACING: i32 = 125;
/// A stored chance of 1.
pub const CERTAINTY: f64 = 10_000.0;
/// A stored lead of one stone.
pub const STONE: f64 = 100.0;

/// At each knot: the leader's chance to win, the chance of a draw, and the leader's final margin.
pub type Curve = [[i16; 3]; KNOTS];

/// The chance that is left open when only a pruned search has seen the end.
const DOUBT: f64 = 0.001;

/// A draw that only a pruned search has seen.
pub const LIKELY_DRAW: Evaluation = Evaluation {
    first_win: DOUBT / 2.0,
    draw: 1.0 - DOUBT,
    first_lead: 0.0,
    lead_error: None,
    proven: None,
    exact_lead: false,
};

/// What a score of the mover's means for the first player.
pub fn evaluation(curve: &Curve, score: Score, mover: Side) -> Evaluation {
    let (win, draw, lead) = match score.margin() {
        Some(margin) => (1.0 - DOUBT, 0.0, f64::from(margin.abs())),
        None => interpolate(curve, score.get().abs()),
    };
    let first_leads = (score >= Score::DRAW) == (mover == Side::First);
    Evaluation {
        first_win: if first_leads { win } else { (1.0 - win - draw).max(0.0) },
        draw,
        first_lead: if first_leads { lead } else { 0.0 - lead },
        lead_error: None,
        proven: None,
        exact_lead: false,
    }
}

/// How far the leads of other searches of this size would scatter, given the best score at each
/// depth. Where the lead has moved from depth to depth, it also moves from seed to seed.
pub fn lead_error(curve: &Curve, scores: &[Score]) -> f64 {
    /// In stones: the step that is supposed before any is seen, and what a steady lead leaves open.
    const FIRST_STEP: f64 = 2.0;
    const LEAST_ERROR: f64 = 0.05;
    /// The weight of the latest step in the mean of the squares, and the error for each stone of it.
    const FRESHNESS: f64 = 0.35;
    const ERROR_PER_STEP: f64 = 0.4;
    let lead = |score: Score| evaluation(curve, score, Side::First).first_lead;
    let steps = scores.windows(2).map(|pair| lead(pair[1]) - lead(pair[0]));
    let mean_square =
        steps.fold(FIRST_STEP * FIRST_STEP, |mean, step| mean + FRESHNESS * (step * step - mean));
    LEAST_ERROR + ERROR_PER_STEP * mean_square.sqrt()
}

/// The leader's chance to win, the chance of a draw and the margin, for a score of this size.
pub fn interpolate(curve: &Curve, size: i32) -> (f64, f64, f64) {
    let knot = ((size / KNOT_SPACING) as usize).min(KNOTS - 2);
    let along = (f64::from(size) / f64::from(KNOT_SPACING) - knot as f64).min(1.0);
    let value = |column: usize| {
        let (from, to) = (f64::from(curve[knot][column]), f64::from(curve[knot + 1][column]));
        from + along * (to - from)
    };
    ((value(0) / CERTAINTY).min(1.0 - DOUBT), value(1) / CERTAINTY, value(2) / STONE)
}
