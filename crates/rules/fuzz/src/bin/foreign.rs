//! Other programs' boards: libataxx's, Sensei's Library's, FEN in any dialect, EPD and training lines.
#![no_main]

use sixfold_rules::formats::Format;
use sixfold_rules::{Position, Setup};
use sixfold_rules_fuzz::{check_records, check_refusal, check_setup, game_and_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((setup, text)) = game_and_text(bytes) else { return };
    Format::of(text).err().inspect(check_refusal);
    check_records(text, &setup);
    check_setup(&Setup { position: text.to_owned(), ..setup }, Position::to_string);
});
