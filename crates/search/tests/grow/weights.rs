//! Files of weights, options and training.

use sixfold_rules::Game;
use sixfold_search::grow::training::{Lesson, Trainer};
use sixfold_search::{Engine, OptionError};

use crate::{analyze, checked, request, start};

const EMBEDDED: &[u8] = include_bytes!("../../weights/hexsymple.bin");

#[test]
fn weights_are_written_as_they_were_read() {
    assert_eq!(Trainer::new(Game::Hexsymple, Some(EMBEDDED), 0).unwrap().weights(), EMBEDDED);
}

#[test]
fn other_weights_give_other_answers() {
    let request = request(&start("hexsymple", 6, 6), 20);
    let blank = Trainer::new(Game::Hexsymple, None, 0).unwrap().weights();
    for (weights, is_same) in [(EMBEDDED, true), (&blank, false)] {
        let mut engine = Engine::new();
        engine.set_weights(Game::Hexsymple, weights).unwrap();
        let report = checked(&request, engine.analyze(&request, &mut ()).unwrap());
        assert_eq!(report == analyze(&request), is_same);
    }
}

#[test]
fn bad_weights_are_refused_with_the_reason() {
    let changed = |at: usize, bytes: &[u8]| [&EMBEDDED[..at], bytes, &EMBEDDED[at..]].concat();
    for (bytes, reason) in [
        (Vec::new(), "not a file of weights"),
        (changed(4, &[9]), "version 9"),
        (include_bytes!("../../weights/symple.bin").to_vec(), "the other grow game"),
        (EMBEDDED[..1_000].to_vec(), "does not end after"),
        (changed(EMBEDDED.len(), &[1]), "does not end after"),
        (changed(EMBEDDED.len(), &[1, 0]), "more than"),
        (changed(6, &i16::MIN.to_le_bytes()), "weight 0 is -32768"),
    ] {
        let error = Engine::new().set_weights(Game::Hexsymple, &bytes).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn options_are_checked() {
    let set = |name, value| Engine::new().set_option(Game::Symple, name, value);
    assert_eq!(set("heat", "0.5"), Ok(()));
    assert!(matches!(set("heat", "NaN"), Err(OptionError::BadValue { .. })));
    assert!(matches!(set("cold", "1"), Err(OptionError::Unknown(_))));
}

#[test]
fn a_little_training_beats_random_play() {
    let mut trainer = Trainer::new(Game::Symple, None, 1).unwrap();
    let blank = trainer.weights();
    (0..6).for_each(|_| trainer.step(Lesson { rate: 0.1, temperature: 0.1, far_share: 0.3 }));
    assert!(trainer.margin_over(&blank, 30).unwrap() > 20.0);
}
