//! Lines for either end of UAI and UGI, and for a CodeCup engine. The first byte chooses a game or none.
#![no_main]

use std::time::Duration;

use sixfold_protocols::universal::{self, Dialect, Reply};
use sixfold_protocols::{Lines, codecup};
use sixfold_rules::{Game, Position, Setup};
use sixfold_search::{Limits, Report, Request, analyze};

/// No control character of the input may come out again.
fn check_output(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

/// Searches two nodes, whatever the limits. A game that is not over must get a legal move.
fn search(request: Request) -> Report {
    let limits = Limits { nodes: Some(2), ..request.limits };
    let mut request = Request { limits, threads: 1, ..request };
    let report = analyze(&request, &mut ()).unwrap();
    match report.best_move() {
        Some(best) => request.position.play(best).unwrap(),
        None => assert!(request.position.ending().is_some()),
    }
    report
}

fn speak_universal(setup: Setup, lines: &[String]) {
    let mut session = universal::Session::new(setup).unwrap();
    for action in lines.iter().flat_map(|line| session.hear(line)) {
        match action {
            universal::Action::Say(text) => check_output(&text),
            universal::Action::Search { request, .. } => {
                let (mover, report) = (request.position.turn(), search(*request));
                for line in universal::info(&report, mover).chain([universal::best_move(&report)]) {
                    assert!(Reply::read(&line, Dialect::Ugi).is_some(), "{line:?}");
                }
            }
            _ => {}
        }
    }
}

fn speak_codecup(game: Game, lines: &[String]) {
    let Position::Grow(start) = Position::start(game) else { return };
    let mut session = codecup::Session::new(start, Default::default());
    for line in lines {
        match session.hear(line, Duration::ZERO) {
            Ok(Some(codecup::Action::Search(request))) => {
                if let Some(turn) = search(*request).best_move() {
                    check_output(&session.play(turn).unwrap());
                }
            }
            Ok(_) => {}
            Err(error) => return check_output(&error.message),
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, input)) = bytes.split_first() else { return };
    let game = Game::ALL.get(usize::from(choice) % (Game::ALL.len() + 1));
    let lines: Vec<String> = Lines::new(input).map(Result::unwrap).collect();
    let name = game.map(Game::to_string).unwrap_or_default();
    speak_universal(Setup { game: name, ..Setup::default() }, &lines);
    speak_codecup(*game.unwrap_or(&Game::Symple), &lines);
    for line in &lines {
        Reply::read(line, Dialect::Uai);
    }
});
