//! From the playouts' mean lead to the lead and the chances that games bear out.

use sixfold_rules::Shape;
use sixfold_rules::grow::Position;

use crate::Evaluation;

/// Numbers from self-play of one geometry, at several sizes and every penalty.
struct Fit {
    /// Factors on the lead in each quarter of the game, from the last to the first.
    lead_factors: [f64; 4],
    /// With one vacant cell, the lead that makes a win e times as likely as a loss: this much, and
    /// this much more for each point of penalty. Most surprises are groups that come or go.
    spread: [f64; 2],
}

const HEX: Fit = Fit { lead_factors: [1.0, 0.9, 0.9, 0.75], spread: [0.011, 0.014] };
const SQUARE: Fit = Fit { lead_factors: [1.0, 1.0, 1.0, 0.8], spread: [0.032, 0.014] };

/// The points for each vacant cell by which searches differ beyond the scatter of their playouts,
/// since each adapts the policy in a way of its own.
const DRIFT: f64 = 0.002;
/// The points by which the network's views of one board differ, for a lead without playouts.
const VIEW_SCATTER: f64 = 0.15;

/// The evaluation of a line that gives White this lead, with its playouts' standard error if it had any.
pub fn estimate(position: &Position, lead: f64, error: Option<f64>) -> Evaluation {
    let (shape, vacancies) = (position.shape(), position.vacant().len() as f64);
    let Fit { lead_factors, spread: [least, by_penalty] } =
        if shape.is_hex() { HEX } else { SQUARE };
    let factor = at_stage(lead_factors, vacancies / shape.cells().count() as f64);
    let (lead, penalty) = (factor * lead, f64::from(position.penalty().points()));
    let spread = (least + by_penalty * penalty) * (vacancies * vacancies.sqrt()).sqrt();
    let lead_error = Some(factor * libm::hypot(error.unwrap_or(VIEW_SCATTER), DRIFT * vacancies));
    Evaluation { lead_error, ..logistic(shape, lead, spread) }
}

/// The chances for a lead, where one of `spread` makes a win e times as likely as a loss.
fn logistic(shape: Shape, lead: f64, spread: f64) -> Evaluation {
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

/// Interpolates between the middles of the quarters, by the share of the board that is vacant.
fn at_stage(factors: [f64; 4], vacant: f64) -> f64 {
    let place = (4.0 * vacant - 0.5).clamp(0.0, 3.0);
    let quarter = (place as usize).min(2);
    factors[quarter] + (factors[quarter + 1] - factors[quarter]) * (place - quarter as f64)
}
