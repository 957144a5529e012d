//! PGN, lists of moves and CodeCup lines. What is read must survive being written.
#![no_main]

use sixfold_fuzz::{check_refusal, game_and_text};
use sixfold_rules::Setup;
use sixfold_rules::record::{self, Record};

fn check_round_trip(game: &Record) {
    let written = game.to_string();
    let entries: Vec<_> = record::read(&written, &Setup::default()).collect();
    let [entry] = &entries[..] else { panic!("{written:?} is not one game: {entries:?}") };
    let again = entry.record.as_ref().unwrap_or_else(|error| panic!("{written:?}: {error}"));
    assert_eq!((again.start(), again.end()), (game.start(), game.end()), "{written:?}");
    assert_eq!(again.to_string(), written);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((defaults, text)) = game_and_text(bytes) else { return };
    record::is_record(text);
    for entry in record::read(text, &defaults) {
        match &entry.record {
            Ok(game) => check_round_trip(game),
            Err(error) => check_refusal(error),
        }
    }
});
