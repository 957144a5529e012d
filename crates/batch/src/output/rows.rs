//! An item's outcome as a line of JSON or a row of CSV.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use serde::Serialize;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{self, Analysis, AnalyzeBatchResponse};

/// In the order of the fields of [`Row`]. New columns go at the end.
const CSV_HEADER: &str = "id,line,game,position,best_move,first_win,draw,first_lead,proven,\
    exact_lead,pv,nodes,depth,stop,reproducible,engine,blocked,balance,lines,explanation,error\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    JsonLines,
    Csv,
}

/// An item with its outcome, as it is to be written.
pub struct Answer {
    pub id: String,
    pub line: u64,
    pub outcome: Outcome,
}

impl Syntax {
    pub fn of(path: Option<&Path>) -> Self {
        let is_csv =
            path.and_then(Path::extension).is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        if is_csv { Self::Csv } else { Self::JsonLines }
    }

    pub fn header(self) -> &'static str {
        if self == Self::Csv { CSV_HEADER } else { "" }
    }

    pub fn write(self, answers: Vec<Answer>, out: &mut Vec<u8>) -> io::Result<()> {
        if self == Self::Csv {
            let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
            for answer in &answers {
                writer.serialize(Row::new(answer)?)?;
            }
            return writer.flush();
        }
        for Answer { id, outcome, .. } in answers {
            serde_json::to_writer(&mut *out, &AnalyzeBatchResponse { id, outcome: Some(outcome) })?;
            out.push(b'\n');
        }
        Ok(())
    }
}

#[derive(Default, Serialize)]
struct Row<'a> {
    id: Cow<'a, str>,
    line: u64,
    game: &'a str,
    position: Cow<'a, str>,
    best_move: &'a str,
    first_win: Option<f64>,
    draw: Option<f64>,
    first_lead: Option<f64>,
    proven: String,
    exact_lead: Option<bool>,
    pv: String,
    nodes: Option<u64>,
    depth: Option<u32>,
    stop: String,
    reproducible: Option<bool>,
    engine: &'a str,
    blocked: &'a str,
    balance: &'a str,
    lines: String,
    explanation: String,
    error: Cow<'a, str>,
}

impl<'a> Row<'a> {
    fn new(Answer { id, line, outcome }: &'a Answer) -> serde_json::Result<Self> {
        let rest = match outcome {
            Outcome::Analysis(analysis) => Self::of_analysis(analysis)?,
            Outcome::Error(status) => Self { error: as_text(&status.message), ..Self::default() },
        };
        Ok(Self { id: as_text(id), line: *line, ..rest })
    }

    fn of_analysis(analysis: &'a Analysis) -> serde_json::Result<Self> {
        let evaluation = analysis.evaluation.unwrap_or_default();
        let proven = Some(evaluation.proven()).filter(|&proven| proven != v1::Outcome::Unspecified);
        let lines = (analysis.lines.len() > 1).then(|| serde_json::to_string(&analysis.lines));
        let explanation = analysis.explanation.as_ref().map(serde_json::to_string);
        Ok(Self {
            game: &analysis.game,
            position: as_text(&analysis.position),
            best_move: &analysis.best_move,
            first_win: evaluation.first_win,
            draw: evaluation.draw,
            first_lead: evaluation.first_lead,
            proven: proven
                .map(|proven| short(proven.as_str_name(), "OUTCOME_"))
                .unwrap_or_default(),
            exact_lead: Some(evaluation.exact_lead),
            pv: analysis.lines.first().map(|line| line.moves.join(" ")).unwrap_or_default(),
            nodes: Some(analysis.nodes),
            depth: Some(analysis.depth),
            stop: short(analysis.stop().as_str_name(), "STOP_REASON_"),
            reproducible: Some(analysis.reproducible),
            engine: &analysis.engine,
            blocked: &analysis.blocked,
            balance: &analysis.balance,
            lines: lines.transpose()?.unwrap_or_default(),
            explanation: explanation.transpose()?.unwrap_or_default(),
            ..Self::default()
        })
    }
}

fn short(name: &str, prefix: &str) -> String {
    name.trim_start_matches(prefix).to_ascii_lowercase()
}

/// Puts an apostrophe before what a spreadsheet would take for a formula.
fn as_text(text: &str) -> Cow<'_, str> {
    let is_formula = text.starts_with(['\t', '\r', '\n'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_names_the_fields_of_a_row() {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.serialize(Row::default()).unwrap();
        assert!(writer.into_inner().unwrap().starts_with(CSV_HEADER.as_bytes()));
    }

    #[test]
    fn formulas_become_text() {
        for formula in ["=1+1", " +1", "-5o/7", "@A1", "\t1"] {
            assert_eq!(as_text(formula), format!("'{formula}"));
        }
        assert_eq!(as_text("a=1"), "a=1");
    }
}
