//! `--file`: a position, a diagram, or one position of a record.

use std::path::PathBuf;

use anyhow::Context;
use sixfold_proto::v1;
use sixfold_rules::Notation;
use sixfold_rules::formats::{Format, READABLE};
use sixfold_rules::record::{self, Record};

use crate::error::BadInput;
use crate::input;
use crate::output::{self, counted};

/// Room for a database of games.
const MOST_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
#[command(about = None)]
pub struct FileArgs {
    /// Read a position, a diagram or a record from a file, or from stdin for -
    #[arg(long, value_name = "PATH", conflicts_with = "position")]
    file: Option<PathBuf>,
    /// Take the record's position after this many turns [default: the last]
    #[arg(long, value_name = "N", requires = "file")]
    ply: Option<usize>,
    /// Take this game of a record that holds several [default: 1]
    #[arg(long, value_name = "N", requires = "file", value_parser = clap::value_parser!(u32).range(1..))]
    game_number: Option<u32>,
}

impl FileArgs {
    /// The file's setup, with `options` for what it leaves out. Without a file, `options`.
    pub fn read(&self, options: v1::Setup) -> anyhow::Result<v1::Setup> {
        let Some(path) = &self.file else { return Ok(options) };
        let (text, name) = (input::read_text(path, MOST_BYTES, READABLE)?, input::name(path));
        if !Format::of(&text).context(name.clone())?.is_one_position() {
            let notation = options.notation.parse().unwrap_or_default();
            let record = self.pick_game(&text, options).context(name.clone())?;
            self.pick_position(&record, notation).context(name)
        } else if text.trim().is_empty() {
            Err(BadInput(format!("{name} is empty")).into())
        } else if self.ply.is_some() || self.game_number.is_some() {
            let message =
                format!("--ply and --game-number are for records, but {name} is a position");
            Err(BadInput(message).into())
        } else {
            Ok(v1::Setup { position: text, ..options })
        }
    }

    fn pick_game(&self, text: &str, options: v1::Setup) -> anyhow::Result<Record> {
        let defaults = sixfold_analysis::rules_setup(options);
        let number = self.game_number.unwrap_or(1);
        let mut games = record::read(text, &defaults);
        let Some(entry) = games.nth(number as usize - 1) else {
            let games = counted(record::read(text, &defaults).count() as u64, "game");
            return Err(BadInput(format!("there is no game {number}: it holds {games}")).into());
        };
        if self.game_number.is_none() && games.next().is_some() {
            output::note("This is the first of several. --game-number picks another.");
        }
        entry.notes.iter().for_each(|note| output::note(format_args!("Note: {note}.")));
        Ok(entry.record?)
    }

    fn pick_position(&self, record: &Record, notation: Notation) -> Result<v1::Setup, BadInput> {
        let moves = record.main_line();
        let ply = self.ply.unwrap_or(moves.len());
        let played = moves.get(..ply).ok_or_else(|| {
            let turns = counted(moves.len() as u64, "turn");
            BadInput(format!("--ply is {ply}, but the game has {turns}"))
        })?;
        let (moves, notation) = (notation.write_line(record.start(), played), notation.to_string());
        Ok(v1::Setup { moves, notation, ..sixfold_analysis::setup_at(record.start()) })
    }
}
