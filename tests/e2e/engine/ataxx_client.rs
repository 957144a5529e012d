//! A UAI client and a referee that others wrote.

use std::process::Command;

use crate::harness::{repository, sixfold, stdout_of};

#[test]
#[ignore = "needs Python with the ataxx package"]
fn whole_games_are_played_under_the_ataxx_package() {
    let script = repository("tests/e2e/engine/ataxx_client.py");
    let games = stdout_of(Command::new("python3").arg(script).arg(sixfold().get_program()));
    let is_finished =
        |game: &&str| ["1-0 ", "0-1 ", "1/2-1/2 "].iter().any(|result| game.starts_with(result));
    assert_eq!(games.lines().filter(is_finished).count(), 4, "{games}");
}
