//! Reading a text file that the user names.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::error::BadInput;

/// Reads a file, or stdin for `-`, of at most `most_bytes`. `wanted` is what the command reads.
pub fn read_text(path: &Path, most_bytes: usize, wanted: &str) -> Result<String, BadInput> {
    let text = match path.to_str() {
        Some("-") => sixfold_text::read(io::stdin(), most_bytes, wanted),
        _ => File::open(path).and_then(|file| sixfold_text::read(file, most_bytes, wanted)),
    };
    text.map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => BadInput(format!("{} {error}", name(path))),
        _ => BadInput(format!("cannot read {}: {error}", name(path))),
    })
}

/// What messages call the file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}
