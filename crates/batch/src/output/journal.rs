//! The file beside an output that says what it holds, so that a run can be resumed.
//!
//! It is one line of JSON and then the bytes that are about to be appended to the output. With
//! those at hand, an append that was cut short can be told from a stranger's edit, and completed.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::rows::Columns;
use super::syntax::Syntax;
use crate::Contributor;

const VERSION: u32 = 1;
const MOST_HEAD_BYTES: u64 = 1 << 20;

/// What must stay the same for results to belong together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    /// The defaults of every request, as JSON.
    pub settings: serde_json::Value,
    /// The digest of the input, if it was a file.
    pub input: Option<String>,
}

impl Identity {
    /// What has changed since an earlier run, if anything has.
    pub fn change_since(&self, earlier: &Self) -> Option<String> {
        if self.settings != earlier.settings {
            Some(format!("other limits or options: {}, not {}", earlier.settings, self.settings))
        } else {
            let digests = self.input.as_ref().zip(earlier.input.as_ref());
            digests.is_some_and(|(now, then)| now != then).then(|| "another input".to_owned())
        }
    }
}

/// How far a run has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// The engine version that began the output. Items are hashed as requests to it ever after.
    pub engine: String,
    /// Those that the results are from.
    #[serde(default)]
    pub engines: Vec<Contributor>,
    pub items: u64,
    pub refused: u64,
    /// The digest of those items, which tells whether a pipe brings the same ones again.
    pub items_digest: String,
    pub finished: bool,
    #[serde(default)]
    pub syntax: Option<Syntax>,
    #[serde(flatten)]
    pub columns: Columns,
}

impl Mark {
    /// A journal without the list is from a program that kept to one engine.
    fn list_the_only_engine(&mut self) {
        if self.engines.is_empty() && self.items > self.refused {
            self.engines.push(Contributor { engine: self.engine.clone(), first_item: 1 });
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Journal {
    sixfold_resume: u32,
    #[serde(flatten)]
    pub identity: Identity,
    /// Where the run stands once the tail has been appended.
    #[serde(flatten)]
    pub mark: Mark,
    /// How much of the output is safely on disk.
    pub bytes: u64,
    pub bytes_digest: String,
    #[serde(skip)]
    pub tail: Vec<u8>,
}

impl Journal {
    pub fn new(identity: Identity, mark: Mark, bytes: u64, digest: String, tail: Vec<u8>) -> Self {
        Self { sixfold_resume: VERSION, identity, mark, bytes, bytes_digest: digest, tail }
    }

    pub fn path_for(output: &Path) -> PathBuf {
        with_suffix(output, ".resume")
    }

    /// `None` if there is no such file.
    pub fn read(path: &Path) -> io::Result<Option<Self>> {
        let mut file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => BufReader::new(file?),
        };
        let mut head = Vec::new();
        file.by_ref().take(MOST_HEAD_BYTES).read_until(b'\n', &mut head)?;
        let journal = serde_json::from_slice(&head).ok();
        let mut journal =
            journal.filter(|journal: &Self| journal.sixfold_resume == VERSION).ok_or_else(
                || io::Error::other("this version of Sixfold did not write it: move it away"),
            )?;
        journal.mark.list_the_only_engine();
        file.read_to_end(&mut journal.tail)?;
        Ok(Some(journal))
    }

    /// Replaces the file in one step. Once this returns, the new one survives a power cut.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        let draft = with_suffix(path, "-draft");
        // One that a killed run left behind. Removing it, not truncating it, follows no link.
        let _ = fs::remove_file(&draft);
        let written = File::create_new(&draft).and_then(|mut file| {
            file.write_all(&[&serde_json::to_vec(self)?[..], b"\n", &self.tail].concat())?;
            file.sync_data()
        });
        if let Err(error) = written.and_then(|()| fs::rename(&draft, path)) {
            let _ = fs::remove_file(&draft);
            return Err(error);
        }
        // Not every system can sync a folder.
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
