//! Diagrams, among whatever prose.
#![no_main]

use sixfold_rules::{Position, Setup};
use sixfold_rules_fuzz::{check_setup, game_and_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((setup, text)) = game_and_text(bytes) else { return };
    check_setup(&Setup { position: text.to_owned(), ..setup }, Position::diagram);
});
