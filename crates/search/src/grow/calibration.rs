//! From the playouts' mean lead to the lead and the chances that games bear out.

use sixfold_rules::grow::Position;

use crate::Evaluation;

/// The lead that makes a win e times as likely as a loss, in deviations of the playouts.
const SPREAD_PER_DEVIATION: f64 = 0.55;
/// What is left of that spread when all playouts agree, in points.
const LEAST_SPREAD: f64 = 1.0;
/// Factors on the lead in each quarter of the game, from the last to the first. They and the next
/// are rounded from the lab's self-play report.
const LEAD_FACTORS: [f64; 4] = [1.0, 1.1, 1.2, 1.0];
/// Factors on the log odds. Real play is surer than the playouts late in a game, and less so early.
const ODDS_FACTORS: [f64; 4] = [2.7, 0.95, 0.7, 0.4];

/// The evaluation of a line whose playouts end with this mean and deviation of White's lead.
pub fn estimate(position: &Position, lead: f32, deviation: f32) -> Evaluation {
    let (shape, lead) = (position.shape(), f64::from(lead));
    let vacant = position.vacant().len() as f64 / shape.cells().count() as f64;
    let spread = LEAST_SPREAD + SPREAD_PER_DEVIATION * f64::from(deviation);
    let slope = at_stage(ODDS_FACTORS, vacant) / spread;
    let above = |margin: f64| 1.0 / (1.0 + libm::exp((margin - lead) * slope));
    // The final lead is even only if the number of cells is, and then 0 takes in all from -1 to 1.
    let edge = f64::from(!shape.is_hex() && shape.size().is_multiple_of(2));
    Evaluation {
        first_win: above(edge),
        draw: above(-edge) - above(edge),
        first_lead: lead * at_stage(LEAD_FACTORS, vacant),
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
