//! Which format an output has, by its name.

use std::io::{self, Write};
use std::path::Path;

use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use sixfold_text::promised_format;

use crate::Error;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rows {
    #[default]
    Jsonl,
    Csv,
    Tsv,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Syntax {
    pub rows: Rows,
    pub gzip: bool,
}

impl Syntax {
    /// Refuses a name that promises a format which is not written.
    pub fn named_by(path: &Path) -> Result<Self, Error> {
        let gzip = promised_format(path) == Some("gz");
        let inner = if gzip { path.with_extension("") } else { path.to_owned() };
        let rows = match promised_format(&inner) {
            None | Some("jsonl" | "ndjson" | "json") => Rows::Jsonl,
            Some("csv") => Rows::Csv,
            Some("tsv" | "tab") => Rows::Tsv,
            Some(other) => {
                return Err(Error::Usage(format!(
                    "a batch does not write .{other} files: end the output's name in .csv, .tsv or .jsonl, with or without .gz"
                )));
            }
        };
        Ok(Self { rows, gzip })
    }

    /// Of an output whose journal does not say: whoever began it knew only these two.
    pub fn unrecorded(path: &Path) -> Self {
        let is_csv = promised_format(path) == Some("csv");
        Self { rows: if is_csv { Rows::Csv } else { Rows::Jsonl }, gzip: false }
    }

    /// The bytes to append for some rows. Each append is a gzip member of its own, so that the
    /// file is whole after every one.
    pub fn pack(self, rows: Vec<u8>) -> io::Result<Vec<u8>> {
        if !self.gzip || rows.is_empty() {
            return Ok(rows);
        }
        let mut encoder = GzEncoder::new(Vec::new(), Default::default());
        encoder.write_all(&rows)?;
        encoder.finish()
    }
}
