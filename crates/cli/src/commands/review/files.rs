//! `--output`: annotated PGN, or a table with a row for each turn.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use sixfold_analysis::{Caps, record_message, write_record};
use sixfold_proto::v1::{self, TurnReview, WriteRecordRequest};
use sixfold_rules::{Setup, record};
use sixfold_text::promised_format;
use sixfold_text::spreadsheet::later_cell;

use crate::backend::Review;
use crate::error::{BadInput, refusal};
use crate::output;

pub enum ReviewFile {
    Pgn { file: File, has_glyphs: bool },
    Table(Box<csv::Writer<File>>),
}

impl ReviewFile {
    /// Writing over the `input` would lose its games if the review stopped halfway.
    pub fn create(path: &Path, input: &Path, has_glyphs: bool) -> Result<Self> {
        let real = |path| fs::canonicalize(path).ok();
        if real(path).is_some() && real(path) == real(input) {
            return Err(
                BadInput("--output must not be the file that is reviewed".to_owned()).into()
            );
        }
        match promised_format(path) {
            None | Some("pgn") => Ok(Self::Pgn { file: output::create(path)?, has_glyphs }),
            Some(format @ ("csv" | "tsv")) => {
                let mut table =
                    output::table(format).has_headers(false).from_writer(output::create(path)?);
                table.write_record(&Row::header()?)?;
                Ok(Self::Table(table.into()))
            }
            Some(other) => {
                Err(BadInput(format!("a review is written as .pgn, .csv or .tsv, not as .{other}"))
                    .into())
            }
        }
    }

    /// A record is always in Sixfold's notation, and the `review` in the user's.
    pub fn add(&mut self, number: u32, annotated: v1::Record, review: &Review) -> Result<()> {
        match self {
            Self::Pgn { file, has_glyphs: true } => writeln!(file, "{}", pgn(annotated)?)?,
            Self::Pgn { file, .. } => writeln!(file, "{}", without_glyphs(&pgn(annotated)?)?)?,
            Self::Table(table) => {
                for turn in &review.turns {
                    table.serialize(Row::new(number, &review.summary.game, turn))?;
                }
                table.flush()?;
            }
        }
        Ok(())
    }
}

fn pgn(game: v1::Record) -> Result<String> {
    let written = write_record(WriteRecordRequest { games: vec![game] }, &Caps::NONE);
    Ok(written.map_err(refusal)?.text)
}

fn without_glyphs(text: &str) -> Result<String> {
    let entry = record::read(text, &Setup::default()).next().context("no game was written")?;
    let mut game = record_message(&entry.record?);
    game.moves.iter_mut().for_each(|played| played.glyphs.clear());
    pgn(game)
}

#[derive(Default, Serialize)]
struct Row<'a> {
    game_number: u32,
    game: &'a str,
    ply: u32,
    mover: String,
    position: String,
    played: &'a str,
    best: &'a str,
    first_win: f64,
    draw: f64,
    first_lead: f64,
    lead_error: Option<f64>,
    win_loss: f64,
    points_loss: f64,
    loss_error: f64,
    judgement: String,
    better_kind: String,
    misplaced: String,
    ideas: String,
    verdict: &'a str,
}

impl<'a> Row<'a> {
    /// Left to itself, csv writes this with the first row, and a game without moves has none.
    fn header() -> Result<csv::StringRecord> {
        let mut sample = csv::Writer::from_writer(Vec::new());
        sample.serialize(Self::default())?;
        Ok(csv::Reader::from_reader(&sample.into_inner()?[..]).headers()?.clone())
    }

    fn new(game_number: u32, game: &'a str, turn: &'a TurnReview) -> Self {
        let standing = turn.played_evaluation.unwrap_or_default();
        let misplaced = |stone: &v1::Misplacement| {
            format!(
                "{}>{}:{:.1}",
                stone.played.join(","),
                stone.better.join(","),
                stone.points_loss()
            )
        };
        let idea = |idea: &v1::Idea| word(idea.kind().as_str_name(), "IDEA_KIND_");
        Self {
            game_number,
            game,
            ply: turn.ply,
            mover: word(turn.mover().as_str_name(), "SIDE_"),
            position: later_cell(&turn.position).into_owned(),
            played: &turn.played,
            best: &turn.best,
            first_win: standing.first_win(),
            draw: standing.draw(),
            first_lead: standing.first_lead(),
            lead_error: standing.lead_error,
            win_loss: turn.win_loss(),
            points_loss: turn.points_loss(),
            loss_error: turn.loss_error(),
            judgement: word(turn.judgement().as_str_name(), "JUDGEMENT_"),
            better_kind: word(turn.better_kind().as_str_name(), "TURN_KIND_"),
            misplaced: turn.misplaced.iter().map(misplaced).collect::<Vec<_>>().join(" "),
            ideas: turn.ideas.iter().map(idea).collect::<Vec<_>>().join(" "),
            verdict: &turn.verdict,
        }
    }
}

/// An enum's value without its prefix, in lower case. An unspecified one is empty.
fn word(name: &str, prefix: &str) -> String {
    name.trim_start_matches(prefix).trim_start_matches("UNSPECIFIED").to_ascii_lowercase()
}
