//! An item's outcome as a line of JSON or a row of a table.

use std::borrow::Cow;
use std::io;

use csv::QuoteStyle;
use serde::{Deserialize, Serialize};
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{self, Analysis, AnalyzeBatchResponse};
use sixfold_text::printable_json;
use sixfold_text::spreadsheet::{OTHER_SEPARATORS, first_cell, later_cell};

use super::kept::{self, Members};
use super::syntax::Rows;
use crate::item::Column;

/// The columns that every table has, in the order of the fields of [`Row`].
const HEADER: &str = "id,line,game,position,best_move,first_win,draw,first_lead,proven,\
    exact_lead,pv,nodes,depth,stop,reproducible,engine,blocked,balance,lines,explanation,error";

/// The columns that follow them in a table that is begun today. New ones go at the end.
const LATER: [(&str, Fill); 2] = [
    ("lead_error", |analysis| Some(analysis.evaluation?.lead_error?.to_string())),
    ("seed", |analysis| (analysis.seed != 0).then(|| analysis.seed.to_string())),
];

type Fill = fn(&Analysis) -> Option<String>;

/// What a table's header has after [`HEADER`]. An output keeps the one that it was begun with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    /// How many of [`LATER`].
    #[serde(default, rename = "later_columns")]
    later: usize,
    /// The user's own.
    #[serde(default, rename = "columns", skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<String>,
}

impl Columns {
    pub fn new(kept: Vec<String>) -> Self {
        Self { later: LATER.len(), kept }
    }

    fn later_cells(&self, outcome: &Outcome) -> Vec<Option<String>> {
        let cell = |(_, fill): &(&str, Fill)| match outcome {
            Outcome::Analysis(analysis) => fill(analysis),
            Outcome::Error(_) => None,
        };
        LATER.iter().take(self.later).map(cell).collect()
    }
}

/// An item with its outcome, as it is to be written.
pub struct Answer {
    pub id: String,
    pub line: u64,
    pub outcome: Outcome,
    pub columns: Vec<Column>,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(flatten)]
    reply: AnalyzeBatchResponse,
    #[serde(skip_serializing_if = "Members::is_empty")]
    columns: Members<'a>,
}

impl Rows {
    pub fn header(self, columns: &Columns, out: &mut Vec<u8>) -> io::Result<()> {
        let Some(mut table) = self.table(QuoteStyle::Necessary, out) else { return Ok(()) };
        let ours = || HEADER.split(',').chain(LATER[..columns.later].iter().map(|(name, _)| *name));
        let is_taken = |name: &str| ours().any(|ours| ours.eq_ignore_ascii_case(name));
        let kept = columns.kept.iter().map(|name| match is_taken(name) {
            true => format!("input_{name}"),
            false => later_cell(name).into_owned(),
        });
        table.write_record(ours().map(String::from).chain(kept))?;
        table.flush()
    }

    pub fn write(
        self,
        answers: Vec<Answer>,
        columns: &Columns,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        if self == Self::Jsonl {
            return answers.into_iter().try_for_each(|answer| write_json(answer, out));
        }
        let could_split = |answer: &Answer| {
            answer.id.contains(OTHER_SEPARATORS) || (self == Self::Tsv && answer.id.contains(','))
        };
        for run in answers.chunk_by(|one, other| could_split(one) == could_split(other)) {
            let quotes =
                if could_split(&run[0]) { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
            let Some(mut table) = self.table(quotes, out) else { continue };
            for answer in run {
                let kept = kept::cells(&columns.kept, &answer.columns);
                table.serialize((Row::new(answer)?, columns.later_cells(&answer.outcome), kept))?;
            }
            table.flush()?;
        }
        Ok(())
    }

    fn table(self, quotes: QuoteStyle, out: &mut Vec<u8>) -> Option<csv::Writer<&mut Vec<u8>>> {
        let separator = match self {
            Self::Jsonl => return None,
            Self::Csv => b',',
            Self::Tsv => b'\t',
        };
        let mut builder = csv::WriterBuilder::new();
        Some(builder.has_headers(false).delimiter(separator).quote_style(quotes).from_writer(out))
    }
}

fn write_json(Answer { id, outcome, columns, .. }: Answer, out: &mut Vec<u8>) -> io::Result<()> {
    let reply = AnalyzeBatchResponse { id, outcome: Some(outcome) };
    let json = serde_json::to_string(&JsonLine { reply, columns: Members(&columns) })?;
    out.extend(printable_json(&json).as_bytes());
    out.push(b'\n');
    Ok(())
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
    fn new(Answer { id, line, outcome, .. }: &'a Answer) -> serde_json::Result<Self> {
        let rest = match outcome {
            Outcome::Analysis(analysis) => Self::of_analysis(analysis)?,
            Outcome::Error(status) => {
                Self { error: later_cell(&status.message), ..Self::default() }
            }
        };
        Ok(Self { id: first_cell(id), line: *line, ..rest })
    }

    fn of_analysis(analysis: &'a Analysis) -> serde_json::Result<Self> {
        let evaluation = analysis.evaluation.unwrap_or_default();
        let proven = Some(evaluation.proven()).filter(|&proven| proven != v1::Outcome::Unspecified);
        let lines = (analysis.lines.len() > 1).then(|| serde_json::to_string(&analysis.lines));
        let explanation = analysis.explanation.as_ref().map(serde_json::to_string);
        Ok(Self {
            game: &analysis.game,
            position: later_cell(&analysis.position),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_names_the_fields_of_a_row() {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.serialize(Row::default()).unwrap();
        assert!(writer.into_inner().unwrap().starts_with(format!("{HEADER}\n").as_bytes()));
    }
}
