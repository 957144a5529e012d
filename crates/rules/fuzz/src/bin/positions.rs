//! Position text with its options, one field of the setup a line.
#![no_main]

use sixfold_rules::{Position, Setup};
use sixfold_rules_fuzz::{check_setup, game_and_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((setup, text)) = game_and_text(bytes) else { return };
    let mut lines = text.lines();
    let mut field = || lines.next().unwrap_or_default().to_owned();
    let setup = Setup {
        position: field(),
        turn: field(),
        size: field().parse().unwrap_or_default(),
        penalty: field().parse().unwrap_or_default(),
        layout: field(),
        blocked: field(),
        balance: field(),
        ..setup
    };
    check_setup(&setup, Position::to_string);
});
