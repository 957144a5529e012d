//! Reading and writing the lab's files.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {path:?}"))
}

/// The text of a user's list of positions.
pub fn read_positions(path: &Path) -> io::Result<String> {
    const MOST_BYTES: usize = 256 << 20;
    sixfold_text::read(File::open(path)?, MOST_BYTES, "one position a line")
}

/// Replaces a file in one step, so that an interrupted run leaves the old one whole.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&draft, bytes))
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
