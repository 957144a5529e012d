use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use flate2::write::GzEncoder;

use super::*;

fn text_of(bytes: &[u8]) -> Result<String, String> {
    read(bytes, 1000, "PGN").map_err(|error| error.to_string())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Default::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "[White \"Søren Müller\"]\n\n1… a2 {it’s £5} ½-½\nid,é\n";
    let marked = format!("\u{feff}{clean}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let variants: [Vec<u8>; _] = [
        clean.into(),
        marked.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        WINDOWS_1252.encode(clean).0.into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").trim_end().into(),
    ];
    for bytes in variants {
        let (front, back) = bytes.split_at(9);
        for file in [gzip(&bytes), [gzip(front), gzip(back)].concat(), bytes.clone()] {
            assert_eq!(text_of(&file).as_deref(), Ok(clean), "{file:?}");
        }
    }
}

#[test]
fn what_cannot_be_decoded_is_refused_with_its_line() {
    let names = [WINDOWS_1251.encode("Иванов").0, SHIFT_JIS.encode("山田太郎").0, b"a\0b\0".into()];
    for name in names {
        let refusal = text_of(&[b"one\n[White \"", &name[..], b"\"]"].concat()).unwrap_err();
        assert!(refusal.starts_with("line 2: ") && refusal.ends_with("as UTF-8"), "{refusal}");
    }
}

#[test]
fn a_file_that_holds_no_text_is_named() {
    for (bytes, kind) in [
        (b"PK\x03\x04\x14\0".to_vec(), "a workbook"),
        (gzip(b"PK\x03\x04\x14\0"), "a workbook"),
        (b"Hex2agon 1.1\n\0\0\0\x01".to_vec(), "Debian's hexxagon"),
        (gzip(&gzip(b"a2")), "compressed twice"),
    ] {
        let refusal = text_of(&bytes).unwrap_err();
        assert!(refusal.contains(kind) && refusal.ends_with("Sixfold reads PGN"), "{refusal}");
    }
    let packed = gzip(b"a2 a4 a1c3\n");
    assert!(text_of(&packed[..packed.len() - 3]).is_err());
}

#[test]
fn limits_count_unpacked_bytes() {
    assert!(text_of(&gzip(&[b'a'; 1000])).is_ok());
    assert_eq!(text_of(&gzip(&[b'a'; 1001])).unwrap_err(), "is longer than 1000 bytes");
    assert!(read(io::repeat(b'a'), 1000, "").is_err());

    let file = io::repeat(b'a').take(100_000).chain(&b"\nabc"[..]);
    let lines: Vec<_> = Lines::new(file, 3, "").unwrap().map(|line| line.unwrap().text).collect();
    assert_eq!(lines, [Err(Flaw::TooLong(3)), Ok("abc".to_owned())]);
}

#[test]
fn a_terminal_is_given_no_commands() {
    assert_eq!(printable("é\u{9b}2J\u{202e}\n"), r"é\u{9b}2J\u{202e}\n");
    assert_eq!(printable_json("\"é\u{9b}\u{202e}\""), r#""é\u009b\u202e""#);
}

#[test]
fn only_some_endings_promise_a_format() {
    let formats = ["a.XLSX", "a.csv.gz", "a.txt", "a"].map(|name| promised_format(Path::new(name)));
    assert_eq!(formats, [Some("xlsx"), Some("gz"), None, None]);
}
