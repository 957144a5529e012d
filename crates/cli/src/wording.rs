//! Evaluations as every command words them. "x wins 60%" never includes draws.

use sixfold_proto::v1::{Evaluation, Outcome};
use sixfold_rules::{Game, Side};

/// An evaluation, from the first player's side.
pub fn worth(game: Game, evaluation: Option<Evaluation>) -> String {
    let evaluation = evaluation.unwrap_or_default();
    let (first, lead) = (game.side_name(Side::First), evaluation.first_lead());
    let error = evaluation.lead_error.map_or(String::new(), |it| format!(" ± {}", doubt(it)));
    let proven = match evaluation.proven() {
        Outcome::FirstWins => format!("{first} wins"),
        Outcome::SecondWins => format!("{} wins", game.side_name(Side::Second)),
        Outcome::Draw => "draw".to_owned(),
        Outcome::Unspecified => {
            let (win, draw) = (100.0 * evaluation.first_win(), 100.0 * evaluation.draw());
            let draw = if draw >= 0.5 { format!(", draw {draw:.0}%") } else { String::new() };
            return format!("{first} wins {win:.0}%{draw}, lead {lead:+.1}{error}");
        }
    };
    match evaluation.exact_lead {
        true if lead == 0.0 => format!("{proven} (proven)"),
        true => format!("{proven} by {} (proven)", lead.abs()),
        false => format!("{proven} (proven), lead {lead:+.1}{error}"),
    }
}

/// A standard error, never so small that an estimate looks exact.
pub fn doubt(error: f64) -> String {
    format!("{:.1}", error.max(0.1))
}
