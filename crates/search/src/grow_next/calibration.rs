//! From the playouts' mean lead to the lead and the chances that games bear out.

use sixfold_rules::grow::Position;

use crate::Evaluation;
use crate::grow::calibration::{at_stage, logistic};

/// Numbers from self-play of one geometry, at several sizes and every penalty.
struct Fit {
    /// Factors on the lead in each quarter of the game, from the last to the first.
    lead_factors: [f64; 4],
    /// With one vacant cell, the lead that makes a win e times as likely as a loss: this much, and
    /// this much more for each point of penalty. Most surprises are groups that come or go.
    spread: [f64; 2],
}

const HEX: Fit = Fit { lead_factors: [1.0; 4], spread: [0.011, 0.014] };
const SQUARE: Fit = Fit { lead_factors: [1.0, 1.0, 0.95, 0.5], spread: [0.040, 0.018] };

/// The evaluation of a line whose playouts give White this lead, with this standard error.
pub fn estimate(position: &Position, lead: f64, error: Option<f64>) -> Evaluation {
    let (shape, vacancies) = (position.shape(), position.vacant().len() as f64);
    let Fit { lead_factors, spread: [least, by_penalty] } =
        if shape.is_hex() { HEX } else { SQUARE };
    let factor = at_stage(lead_factors, vacancies / shape.cells().count() as f64);
    let (lead, penalty) = (factor * lead, f64::from(position.penalty().points()));
    let spread = (least + by_penalty * penalty) * (vacancies * vacancies.sqrt()).sqrt();
    Evaluation { lead_error: error.map(|error| factor * error), ..logistic(shape, lead, spread) }
}
