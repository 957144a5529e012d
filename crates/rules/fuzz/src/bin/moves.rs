//! Moves from a game's start, one a line. The last line is also tried as a turn in progress.
#![no_main]

use sixfold_rules::{Position, Setup};
use sixfold_rules_fuzz::{check_refusal, check_setup, game_and_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((mut setup, text)) = game_and_text(bytes) else { return };
    let mut position = setup.start().unwrap();
    for line in text.lines() {
        match position.parse_move(line) {
            Ok(chosen) => {
                assert_eq!(position.parse_move(&chosen.to_string()).as_ref(), Ok(&chosen));
                position.play(&chosen).unwrap();
                setup.moves.push(line.to_owned());
            }
            Err(error) => check_refusal(&error),
        }
    }
    assert_eq!(setup.resolve().unwrap().position, position);
    let cells = text.lines().next_back().unwrap_or_default().split(' ');
    check_setup(
        &Setup { pending: cells.map(String::from).collect(), ..setup },
        Position::to_string,
    );
});
