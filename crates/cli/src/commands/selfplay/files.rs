//! Games as PGN, or their positions as a file that `batch` reads.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use sixfold_proto::v1;
use sixfold_rules::record::Record;
use sixfold_text::promised_format;
use sixfold_text::spreadsheet::later_cell;

use crate::error::BadInput;
use crate::output;

/// Each game is written at once and whole, so an interrupted run leaves a good file.
pub struct GamesFile {
    out: Box<dyn Write>,
    format: &'static str,
}

/// A position before a turn. The columns from `game_number` on are those that `batch` gives to the
/// positions of a record, and the final lead.
#[derive(Serialize)]
struct Row {
    id: String,
    game: String,
    position: String,
    blocked: String,
    balance: String,
    game_number: u64,
    ply: usize,
    played: String,
    result: &'static str,
    final_lead: i32,
}

/// A file's name, or none for stdout, and the format that it is to have.
pub struct Destination<'a> {
    path: Option<&'a Path>,
    format: &'static str,
}

impl<'a> Destination<'a> {
    pub fn new(path: Option<&'a Path>, positions: bool) -> Result<Self, BadInput> {
        let path = path.filter(|&path| path != Path::new("-"));
        let format = match (path.and_then(promised_format), positions) {
            (None | Some("pgn"), false) => "pgn",
            (None, true) => "csv",
            (Some(format @ ("csv" | "tsv" | "jsonl")), _) => format,
            (Some(other), _) => {
                return Err(BadInput(format!(
                    "games are written as .pgn and positions as .csv, .tsv or .jsonl, not as .{other}"
                )));
            }
        };
        Ok(Self { path, format })
    }

    pub fn create(self) -> Result<GamesFile, BadInput> {
        let out: Box<dyn Write> = match self.path {
            Some(path) => Box::new(output::create(path)?),
            None => Box::new(io::stdout()),
        };
        Ok(GamesFile { out, format: self.format })
    }
}

impl GamesFile {
    /// The first `given` turns were not the engine's choice, and their positions are left out.
    pub fn add(&mut self, number: u64, mut game: Record, given: usize) -> Result<()> {
        let mut bytes = Vec::new();
        match self.format {
            "pgn" => {
                game.set_tag("Event", "Sixfold selfplay")?;
                game.set_tag("Round", &number.to_string())?;
                writeln!(bytes, "{game}")?;
            }
            "jsonl" => {
                for row in &rows(number, &game)?[given..] {
                    writeln!(bytes, "{}", serde_json::to_string(row)?)?;
                }
            }
            format => {
                let mut table =
                    output::table(format).has_headers(number == 1).from_writer(&mut bytes);
                for row in rows(number, &game)?.into_iter().skip(given) {
                    table.serialize(Row {
                        position: later_cell(&row.position).into_owned(),
                        ..row
                    })?;
                }
                table.flush()?;
            }
        }
        Ok(self.out.write_all(&bytes).and_then(|()| self.out.flush())?)
    }
}

fn rows(game_number: u64, record: &Record) -> Result<Vec<Row>> {
    let final_lead = record.end().final_lead().unwrap_or_default();
    let result = match final_lead {
        1.. => "1-0",
        0 => "1/2-1/2",
        ..0 => "0-1",
    };
    let mut current = record.start().clone();
    let row = |(ply, chosen)| {
        let v1::Setup { game, position, blocked, balance, .. } =
            sixfold_analysis::setup_at(&current);
        current.play(&chosen)?;
        let (id, played) = (format!("{game_number}:{ply}"), chosen.to_string());
        Ok(Row {
            id,
            game,
            position,
            blocked,
            balance,
            game_number,
            ply,
            played,
            result,
            final_lead,
        })
    };
    record.main_line().into_iter().enumerate().map(row).collect()
}
