//! Batch files in any encoding, read as whatever they seem to be and as each format.
#![no_main]

use std::sync::LazyLock;

use sixfold_batch::{Batch, Format};
use tempfile::NamedTempFile;

static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().unwrap());

// The reader catches its own panics, but the fuzzer's hook sees them first.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FILE.path(), bytes).unwrap();
    let mut batch = Batch::open(FILE.path(), Default::default()).unwrap();
    batch.keep_columns(Vec::new());
    let detected = batch.count();
    let formats =
        [Format::Text, Format::JsonLines, Format::Table, Format::Pgn, Format::AbstractPlay];
    let counts = formats.map(|format| {
        batch.set_format(format);
        batch.count()
    });
    // Detection drops a title that has the look of a header.
    let is_matched = |count| counts.contains(&Some(count)) || counts.contains(&Some(count + 1));
    assert!(detected.is_none_or(is_matched), "{detected:?} of {counts:?}");
});
