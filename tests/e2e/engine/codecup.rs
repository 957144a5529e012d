//! The CodeCup 2013 protocol.

use sixfold_rules::{Game, Position, Setup};

use super::Engine;

#[test]
fn two_engines_play_a_game_and_quit() {
    let mut engines = ["--nodes 20", "--clock 300ms"]
        .map(|limit| Engine::start(&format!("--codecup --size 6 {limit}")));
    let mut position =
        Setup { game: "symple".into(), size: 6, ..Setup::default() }.start().unwrap();
    let mut said = "Start".to_owned();
    while position.ending().is_none() {
        said = engines[position.turn().index()].answer(&said, "");
        let turn = position.parse_move(&said).unwrap();
        let growth_first: Vec<_> = turn.targets().map(|cell| cell.to_string()).collect();
        assert_eq!(said, growth_first.join("-").to_uppercase());
        position.play(&turn).unwrap();
    }
    engines[position.turn().index()].send(said);
    for mut engine in engines {
        engine.send("Quit");
        assert_eq!(engine.ended(), (Some(0), Vec::new()));
    }
}

#[test]
fn the_usual_board_is_the_competitions() {
    let mut engine = Engine::start("--codecup --nodes 5");
    let mut position = Position::start(Game::Symple);
    position.play(&position.parse_move("o15").unwrap()).unwrap();
    assert!(position.parse_move(&engine.answer("O15\r", "")).is_ok());
    assert_eq!(engine.end_input(), (Some(0), Vec::new()));
}

#[test]
fn an_illegal_turn_or_a_flip_game_is_bad_input() {
    let mut engine = Engine::start("--codecup --nodes 5");
    let taken = engine.answer("Start", "");
    engine.send(taken);
    assert_eq!(engine.ended(), (Some(2), Vec::new()));
    assert_eq!(Engine::start("--codecup --game ataxx").ended().0, Some(2));
}
