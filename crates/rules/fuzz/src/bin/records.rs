//! PGN of any program, lists of moves and CodeCup lines. What is read must survive being written.
#![no_main]

use sixfold_rules_fuzz::{check_records, game_and_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((defaults, text)) = game_and_text(bytes) else { return };
    check_records(text, &defaults);
});
