//! Reading a text file that the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::exit::BadInput;

/// Reads a file, or stdin for `-`, in UTF-8 or UTF-16. A file over `most_bytes` is refused.
pub fn read_text(path: &Path, most_bytes: usize) -> Result<String, BadInput> {
    let unreadable = |error| BadInput(format!("cannot read {}: {error}", name(path)));
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(unreadable)?),
    };
    let mut bytes = Vec::new();
    source.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > most_bytes {
        return Err(BadInput(format!("{} is longer than {most_bytes} bytes", name(path))));
    }
    // A byte order mark overrides the encoding. Bytes that are not text can only be in names and
    // comments of a valid file, so they are replaced, not refused.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// What messages call the file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}
