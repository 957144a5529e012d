//! The rules, tested through the crate's public interface.

mod cases;
mod foreign_records;
mod formats;
mod notation;
mod properties;
mod refusals;
mod text;

use sixfold_rules::{Position, Setup};

fn setup(game: &str, position: &str) -> Setup {
    Setup { game: game.into(), position: position.into(), ..Setup::default() }
}

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn words(list: &str) -> Vec<String> {
    list.split_whitespace().map(String::from).collect()
}
