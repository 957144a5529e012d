//! Unpacking gzip, and naming the files that hold no text.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

const GZIP: &[u8] = b"\x1f\x8b";

const SIGNATURES: [(&[u8], &str); 11] = [
    (b"PK\x03\x04", "a workbook or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Excel workbook or a Word document"),
    (b"Hex2agon", "a game saved by Debian's hexxagon"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd (unpack it, or use gzip)"),
    (b"\xfd7zX", "compressed with xz (unpack it, or use gzip)"),
    (b"BZh9", "compressed with bzip2 (unpack it, or use gzip)"),
    (b"7z\xbc\xaf", "a 7-Zip archive"),
    (b"PAR1", "a Parquet table"),
    (b"%PDF", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (GZIP, "compressed twice"),
];

/// The contents of a file. `wanted` tells the owner of a workbook or the like what to bring instead.
pub fn contents<'a>(file: impl Read + 'a, wanted: &str) -> io::Result<impl Read + 'a> {
    let (head, file) = peek(file)?;
    let unpacked: Box<dyn Read> =
        if head.starts_with(GZIP) { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
    let (head, contents) = peek(unpacked)?;
    match SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature)) {
        Some((_, kind)) => {
            Err(io::Error::other(format!("it seems to be {kind}, but Sixfold reads {wanted}")))
        }
        None => Ok(contents),
    }
}

/// The first bytes, and a reader that still begins with them. It waits for no more than four, since
/// whoever writes to a pipe may want an answer to one short line.
fn peek<R: Read>(mut source: R) -> io::Result<(Vec<u8>, impl Read + use<R>)> {
    let (mut head, mut buffer) = (Vec::new(), [0; 16]);
    while head.len() < 4 {
        match source.read(&mut buffer) {
            Ok(0) => break,
            Ok(count) => head.extend(&buffer[..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok((head.clone(), Cursor::new(head).chain(source)))
}
