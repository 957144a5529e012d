//! AbstractPlay's JSON, and lists of moves in its notation.
#![no_main]

use sixfold_rules::{Notation, Setup};
use sixfold_rules_fuzz::{check_records, game_and_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((defaults, text)) = game_and_text(bytes) else { return };
    let notation = Notation::AbstractPlay;
    for game in check_records(text, &Setup { notation: notation.to_string(), ..defaults }) {
        let mut position = game.start().clone();
        for chosen in game.main_line() {
            let written = notation.write_move(&position, &chosen);
            assert_eq!(notation.parse_move(&position, &written).as_ref(), Ok(&chosen));
            position.play(&chosen).unwrap();
        }
    }
});
