//! From the playouts' mean lead to the lead and the chances that games bear out.

use sixfold_rules::Shape;
use sixfold_rules::grow::Position;

use crate::Evaluation;

/// The lead that makes a win e times as likely as a loss, in deviations of the final lead.
const SPREAD_PER_DEVIATION: f64 = 0.68;
/// Factors on the lead in each quarter of the game, from the last to the first. They and the numbers
/// in [`deviation`] are rounded from the lab's self-play report.
const LEAD_FACTORS: [f64; 4] = [1.0, 1.05, 1.05, 0.75];

/// The evaluation of a line whose playouts end with this mean of White's lead.
pub fn estimate(position: &Position, lead: f32) -> Evaluation {
    let shape = position.shape();
    let vacant = position.vacant().len() as f64 / shape.cells().count() as f64;
    let lead = f64::from(lead) * at_stage(LEAD_FACTORS, vacant);
    logistic(shape, lead, SPREAD_PER_DEVIATION * deviation(position))
}

/// The chances for a lead, where one of `spread` makes a win e times as likely as a loss.
pub fn logistic(shape: Shape, lead: f64, spread: f64) -> Evaluation {
    let above = |margin: f64| 1.0 / (1.0 + libm::exp((margin - lead) / spread));
    // The final lead is even only if the number of cells is, and then 0 takes in all from -1 to 1.
    let edge = f64::from(!shape.is_hex() && shape.size().is_multiple_of(2));
    Evaluation {
        first_win: above(edge),
        draw: above(-edge) - above(edge),
        first_lead: lead,
        lead_error: None,
        proven: None,
        exact_lead: false,
    }
}

/// By how many points the final lead tends to miss the estimate. Most of that is groups that come
/// or go, so it grows with the penalty.
fn deviation(position: &Position) -> f64 {
    let (vacancies, penalty) = (position.vacant().len() as f64, position.penalty().points());
    (0.031 + 0.025 * f64::from(penalty)) * (vacancies * vacancies.sqrt()).sqrt()
}

/// Interpolates between the middles of the quarters, by the share of the board that is vacant.
pub fn at_stage(factors: [f64; 4], vacant: f64) -> f64 {
    let place = (4.0 * vacant - 0.5).clamp(0.0, 3.0);
    let quarter = (place as usize).min(2);
    factors[quarter] + (factors[quarter + 1] - factors[quarter]) * (place - quarter as f64)
}
