//! Any bytes, packed or not. The text that they give reads as itself.
#![no_main]

const MOST_BYTES: usize = 1 << 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = sixfold_text::read(bytes, MOST_BYTES, "") else { return };
    assert!(text.len() <= 3 * MOST_BYTES + 1 && !text.contains(['\0', '\r']));
    // A first line keeps the text from being taken for a signature or a byte order mark.
    let text = format!("first\n{text}");
    assert_eq!(sixfold_text::read(text.as_bytes(), text.len(), "").unwrap(), text);
});
