//! Keeping a match's games.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use sixfold_rules::Side;
use sixfold_rules::record::Record;

use super::player::Offence;
use super::referee::{End, Played};
use super::schedule::Pair;

/// A file that gains each pair as it ends, so that an interrupted match keeps its games.
pub struct PgnFile {
    file: File,
    path: PathBuf,
}

impl PgnFile {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::options().create(true).append(true).open(path);
        Ok(Self { file: file.with_context(|| format!("cannot open {path:?}"))?, path: path.into() })
    }

    /// `names` are A's and B's.
    pub fn append(&mut self, pair: &Pair, [name_a, name_b]: [&str; 2]) -> Result<()> {
        let mut text = String::new();
        for (number, a, game) in pair.games() {
            let names = if a == Side::First { [name_a, name_b] } else { [name_b, name_a] };
            text += &format!("{}\n", record(number, names, game)?);
        }
        self.file
            .write_all(text.as_bytes())
            .with_context(|| format!("cannot write {:?}", self.path))
    }
}

/// `names` are the first side's and the second's.
fn record(number: u64, names: [&str; 2], game: &Played) -> Result<Record> {
    let mut record = Record::new(game.start.clone());
    let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    record.set_tag("Event", "sixfold-lab match")?;
    record.set_tag("Date", &now[.."YYYY-MM-DD".len()].replace('-', "."))?;
    record.set_tag("Round", &number.to_string())?;
    for side in Side::BOTH {
        record.set_player(side, names[side.index()]);
    }
    for chosen in &game.moves {
        record.push(chosen, "")?;
    }
    if let End::Forfeit(_, fault) = &game.end {
        record.set_tag("Termination", termination(fault.offence))?;
        record.set_tag("Forfeit", &fault.to_string())?;
        record.set_outcome(game.outcome());
    }
    Ok(record)
}

/// The PGN standard's words.
fn termination(offence: Offence) -> &'static str {
    match offence {
        Offence::Timeout => "time forfeit",
        Offence::Crash => "abandoned",
        Offence::IllegalMove => "rules infraction",
    }
}
