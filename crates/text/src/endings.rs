//! What the name of an output file promises.

use std::path::Path;

/// Endings from which a person or a program would expect one particular format.
const FORMATS: &str = "7z arrow avro br bz2 csv db docx epd feather gz h5 hdf5 htm html json jsonl \
    lz4 ndjson npy npz numbers ods orc parquet pdf pgn pickle pkl png rdata rds sgf sqlite svg tab \
    tar tgz toml tsv xls xlsb xlsm xlsx xml xz yaml yml zip zst";

/// The ending of `path` in lower case, if it names a format. `.txt` and `.out` name none.
pub fn promised_format(path: &Path) -> Option<&'static str> {
    let ending = path.extension()?;
    FORMATS.split(' ').find(|known| ending.eq_ignore_ascii_case(known))
}
