//! Each end understands the other.

use std::time::Duration;

use sixfold_rules::Setup;
use sixfold_search::{Clock, Limits, analyze};

use super::*;

fn said(actions: &[Action]) -> Vec<&str> {
    let texts = actions.iter().filter_map(|action| match action {
        Action::Say(text) => Some(text),
        _ => None,
    });
    texts.flat_map(|text| text.lines()).collect()
}

#[test]
fn a_handshake_announces_the_options_and_ends_in_its_own_dialect() {
    for (dialect, other) in [(Dialect::Uai, Dialect::Ugi), (Dialect::Ugi, Dialect::Uai)] {
        let actions = Session::new(Setup::default()).unwrap().hear(&Command::Greet.spell(dialect));
        let read =
            |dialect| Vec::from_iter(said(&actions).iter().flat_map(|it| Reply::read(it, dialect)));
        assert!(read(dialect).contains(&Reply::Option("Move Overhead")));
        assert_eq!(read(dialect).last(), Some(&Reply::Ok));
        assert!(!read(other).contains(&Reply::Ok));
    }
}

#[test]
fn a_runners_position_rule_clock_and_limits_reach_the_search_and_its_move_comes_back() {
    let clock = |seconds| {
        Some(Clock {
            remaining: Duration::from_secs(seconds),
            increment: Duration::from_millis(seconds),
        })
    };
    let (clocks, limits) = ([clock(100), clock(200)], Limits::nodes(20));
    let flip = Setup {
        position: "x5o/7/7/7/7/7/o5x o".into(),
        blocked: "fill".into(),
        ..Setup::default()
    };
    let grow =
        Setup { position: "3/4/2w2/4/3 b".into(), balance: "all".into(), ..Setup::default() };
    for dialect in [Dialect::Uai, Dialect::Ugi] {
        for position in &[&flip, &grow].map(|setup| setup.start().unwrap()) {
            let mut session = Session::new(Setup::default()).unwrap();
            let mut send = |command: Command| session.hear(&command.spell(dialect));
            let (rule, value) = Command::rule_option(position);
            assert!(send(Command::SetOption(rule, value)).is_empty());
            assert!(send(Command::SetOption("Move Overhead", "0")).is_empty());
            assert!(send(Command::Position(position)).is_empty());
            let actions = send(Command::Go { position, clocks, limits });
            let [Action::Search { request, infinite: false }] = &actions[..] else {
                panic!("{actions:?}")
            };
            assert_eq!(
                (&request.position, request.clock, request.limits),
                (position, clocks[1], limits)
            );

            let report = analyze(request, &mut ()).unwrap();
            let line = info(&report, position.turn()).next().unwrap();
            let time = Some(Duration::from_millis(report.elapsed.as_millis() as u64));
            assert_eq!(
                Reply::read(&line, dialect),
                Some(Reply::Progress { nodes: report.nodes, time })
            );
            let best = report.best_move().unwrap().to_string();
            assert_eq!(Reply::read(&best_move(&report), dialect), Some(Reply::BestMove(&best)));
        }
    }
}

#[test]
fn a_refused_go_gets_its_move_after_that_of_the_running_search() {
    let actions = Session::new(Setup::default()).unwrap().hear("go nodes many");
    assert!(matches!(actions[0], Action::Finish));
    assert_eq!(
        said(&actions),
        ["info string error: nodes takes a number, not \"many\"", "bestmove 0000"]
    );
}

#[test]
fn the_words_of_an_info_string_are_no_fields() {
    assert_eq!(Reply::read("info string nodes 5", Dialect::Uai), None);
}
