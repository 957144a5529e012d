//! Checking standard errors against the differences between repeated searches.

use std::io::{Write, stdout};

use anyhow::Result;
use sixfold_search::Evaluation;

/// Two evaluations of one position.
pub struct Gap {
    points: f64,
    /// What the two standard errors make of it.
    expected: f64,
}

impl Gap {
    pub fn between(one: Evaluation, other: Evaluation) -> Option<Self> {
        let expected = one.lead_error?.hypot(other.lead_error?);
        Some(Self { points: (one.first_lead - other.first_lead).abs(), expected })
    }
}

pub fn print(gaps: &[Gap]) -> Result<()> {
    let rms = |part: fn(&Gap) -> f64| {
        (gaps.iter().map(|gap| part(gap).powi(2)).sum::<f64>() / gaps.len() as f64).sqrt()
    };
    let (found, expected) = (rms(|gap| gap.points), rms(|gap| gap.expected));
    let within = gaps.iter().filter(|gap| gap.points <= gap.expected).count();
    writeln!(
        stdout(),
        "Difference  {found:.2} points (rms), where the errors expect {expected:.2}"
    )?;
    Ok(writeln!(stdout(), "Within one error  {within} of {}", gaps.len())?)
}
