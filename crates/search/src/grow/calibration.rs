//! From the playouts' mean lead to the lead and the chances that games bear out.

use sixfold_rules::grow::Position;

use crate::Evaluation;

/// The share of the playouts' lead, beyond the score as it stands, that games bear out.
const LEAD_SCALE: f64 = 1.0;
/// The lead that makes a win e times as likely as a loss, in deviations of the playouts.
const SPREAD_PER_DEVIATION: f64 = 0.55;
/// What is left of that spread when all playouts agree, in points.
const LEAST_SPREAD: f64 = 1.0;

/// The evaluation of a line whose playouts end with this mean and deviation of White's lead.
pub fn estimate(position: &Position, lead: f32, deviation: f32) -> Evaluation {
    let first_lead = LEAD_SCALE * f64::from(lead);
    let spread = LEAST_SPREAD + SPREAD_PER_DEVIATION * f64::from(deviation);
    let above = |margin: f64| 1.0 / (1.0 + libm::exp((margin - first_lead) / spread));
    // The final lead is even only if the number of cells is, and then 0 takes in all from -1 to 1.
    let shape = position.shape();
    let edge = f64::from(!shape.is_hex() && shape.size().is_multiple_of(2));
    let (first_win, draw) = (above(edge), above(-edge) - above(edge));
    Evaluation { first_win, draw, first_lead, proven: None, exact_lead: false }
}
