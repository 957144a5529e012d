//! What the fuzz targets share: a way to choose a game, and what must hold of every result.

use sixfold_rules::record::{self, Record};
use sixfold_rules::{Error, Game, Position, Setup};

/// Lets the first byte choose a game or none, and leaves the rest as text.
pub fn game_and_text(bytes: &[u8]) -> Option<(Setup, &str)> {
    let (&choice, text) = bytes.split_first()?;
    let game = Game::ALL.get(usize::from(choice) % (Game::ALL.len() + 1));
    let game = game.map(Game::to_string).unwrap_or_default();
    Some((Setup { game, ..Setup::default() }, str::from_utf8(text).ok()?))
}

/// A refusal is one short line, which can do no harm on a terminal or in a log.
pub fn check_refusal(error: &Error) {
    let Error { message, .. } = error;
    assert!((1..1000).contains(&message.len()), "{message:?}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// Reads a setup, whose position must read back from what `write` makes of it.
pub fn check_setup(setup: &Setup, write: fn(&Position) -> String) {
    match setup.resolve() {
        Ok(resolved) => {
            let position = resolved.position;
            let (game, text) = (position.game().to_string(), write(&position));
            let again = Setup { game, position: text, ..Setup::default() }.start();
            assert_eq!(again.map(|again| again.to_string()), Ok(position.to_string()));
        }
        Err(error) => {
            assert!(error.field.is_some(), "{error:?}");
            check_refusal(&error);
        }
    }
}

/// Reads the games of a text, each of which must survive being written.
pub fn check_records(text: &str, defaults: &Setup) -> Vec<Record> {
    let games = record::read(text, defaults).map(|entry| entry.record.inspect_err(check_refusal));
    games.flatten().inspect(check_round_trip).collect()
}

fn check_round_trip(game: &Record) {
    let written = game.to_string();
    let entries: Vec<_> = record::read(&written, &Setup::default()).collect();
    let [entry] = &entries[..] else { panic!("{written:?} is not one game: {entries:?}") };
    let again = entry.record.as_ref().unwrap_or_else(|error| panic!("{written:?}: {error}"));
    assert_eq!((again.start(), again.end()), (game.start(), game.end()), "{written:?}");
    assert_eq!(again.to_string(), written);
}
