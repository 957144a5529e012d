//! Limits, lines, filters and observers.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use sixfold_rules::{ErrorKind, Game, Move, Outcome, Position, Side};
use sixfold_search::{Clock, Limits, Observer, Report, Request, StopReason};

use crate::{MIDDLE_GAMES, analyze, checked, engine, legal_moves, moves, request, sample_game};

#[test]
fn every_budget_gives_legal_lines_within_it() {
    for position in [Game::Hexxagon, Game::Ataxx].into_iter().flat_map(|game| sample_game(game, 1))
    {
        for (nodes, threads) in [(1, 1), (1, 2), (37, 1), (2_000, 1), (2_001, 2)] {
            let report = analyze(&Request {
                limits: Limits::nodes(nodes),
                lines: 3,
                threads,
                ..Request::new(position.clone())
            });
            assert_eq!(report.lines.len(), legal_moves(&position).len().min(3), "{position}");
            assert!(report.nodes <= nodes && report.stop.is_some(), "{position}");
        }
    }
}

#[test]
fn the_first_limit_reached_is_named() {
    let within = |nodes, depth, time| {
        analyze(&Request { limits: Limits { nodes, depth, time }, ..request(MIDDLE_GAMES[0], 0) })
    };
    let by_nodes = within(Some(5_000), Some(50), None);
    assert_eq!((by_nodes.stop, by_nodes.nodes), (Some(StopReason::Nodes), 5_000));
    let by_depth = within(Some(1 << 40), Some(3), Some(Duration::MAX));
    assert_eq!((by_depth.stop, by_depth.depth), (Some(StopReason::Depth), 3));
    let by_time = within(None, Some(u32::MAX), Some(Duration::from_millis(5)));
    assert_eq!((by_time.stop, by_time.lines.len()), (Some(StopReason::Time), 1));
}

#[test]
fn a_stop_flag_ends_every_thread_and_leaves_a_move() {
    let endless = Request { threads: 2, ..request(MIDDLE_GAMES[2], u64::MAX) };
    let report =
        checked(&endless, sixfold_search::analyze(&endless, &mut &AtomicBool::new(true)).unwrap());
    assert_eq!((report.stop, report.lines.len()), (Some(StopReason::Stopped), 1));
}

#[test]
fn snapshots_deepen_and_do_not_change_the_answer() {
    struct Collector(Vec<Report>);
    impl Observer for Collector {
        fn snapshot(&mut self, report: &Report) {
            self.0.push(report.clone());
        }
    }
    let (asked, mut seen) =
        (Request { lines: 2, ..request(MIDDLE_GAMES[1], 30_000) }, Collector(Vec::new()));
    let last = checked(&asked, sixfold_search::analyze(&asked, &mut seen).unwrap());
    assert_eq!(last, analyze(&asked));
    assert!(last.depth > 3);
    assert!(seen.0.iter().map(|snapshot| snapshot.depth).eq(1..=last.depth));
    assert!(seen.0.into_iter().all(|snapshot| checked(&asked, snapshot).stop.is_none()));
}

#[test]
fn only_and_avoid_choose_the_first_moves() {
    let all = Request { lines: usize::MAX, ..request("", 5_000) };
    assert_eq!(analyze(&all).lines.len(), 24);
    let listed = |texts: &[&str]| moves(&all.position, texts);
    let some = Request {
        only: listed(&["a2", "a1c3", "h4", "a2"]),
        avoid: listed(&["h4"]),
        ..all.clone()
    };
    let mut firsts: Vec<Move> =
        analyze(&some).lines.into_iter().map(|line| line.moves[0].clone()).collect();
    firsts.sort();
    assert_eq!(firsts, listed(&["a2", "a1c3"]));

    let nothing = Request { avoid: legal_moves(&all.position), ..all.clone() };
    assert_eq!(nothing.check().unwrap_err().field, Some("avoid"));
    let error = Request { only: vec![Move::Pass], ..all }.check().unwrap_err();
    assert_eq!(
        (error.kind, error.field, error.index),
        (ErrorKind::IllegalMove, Some("only"), Some(0))
    );
}

#[test]
fn a_blocked_side_passes() {
    let report = analyze(&request("7/7/7/7/ooooooo/ooooooo/xxxxxxx x", 1_000));
    assert_eq!(report.best_move(), Some(&Move::Pass));
}

#[test]
fn a_forced_move_takes_nothing_off_the_clock() {
    let clock = Some(Clock { remaining: Duration::from_secs(3600), increment: Duration::ZERO });
    let forced = Request { clock, ..request("7/7/7/7/ooooooo/ooooooo/xxxxxxx x", 1 << 24) };
    let report = analyze(&forced);
    assert_eq!((report.stop, report.depth), (Some(StopReason::Time), 1));
}

#[test]
fn a_cap_on_the_table_matters_only_to_a_budget_that_reaches_it() {
    let capped = |nodes| Request { max_table_bytes: 4_096, ..request(MIDDLE_GAMES[0], nodes) };
    for (nodes, is_usual) in [(1_000, true), (200_000, false)] {
        assert_eq!(capped(nodes).has_usual_table(), is_usual);
        assert_eq!(analyze(&capped(nodes)) == analyze(&request(MIDDLE_GAMES[0], nodes)), is_usual);
    }
}

#[test]
fn a_finished_game_gives_its_result_and_no_move() {
    for (text, outcome, lead) in [
        ("7/7/7/3o3/7/7/6o x", Outcome::Win(Side::Second), -2.0),
        ("xx4o/7/7/7/7/7/7 x 100", Outcome::Draw, 0.0),
    ] {
        let Report { lines, evaluation, stop, .. } = analyze(&request(text, 1_000));
        assert_eq!((lines.len(), stop), (0, Some(StopReason::GameOver)));
        assert_eq!(
            (evaluation.proven, evaluation.first_lead, evaluation.exact_lead),
            (Some(outcome), lead, true)
        );
    }
}

#[test]
fn a_retired_option_is_accepted_with_a_warning() {
    let warnings = engine(&[("null_move", "off")]).take_warnings();
    assert_eq!(warnings, ["option \"null_move\" is retired, and has no effect"]);
    for name in [
        "null_reduction",
        "blend",
        "new_node_depth",
        "few_jumps_depth",
        "jump_gap",
        "jump_gap_per_ply",
        "gap_lost_per_doubt",
    ] {
        let warnings = engine(&[(name, "0")]).take_warnings();
        assert_eq!(warnings, [format!("option {name:?} is retired, and has no effect")]);
    }
}

#[test]
fn bad_options_and_weights_are_refused() {
    let mut engine = engine(&[]);
    let hexxagon = include_bytes!("../../weights/hexxagon.bin");
    assert!(
        engine
            .set_option(Game::Ataxx, "colour", "red")
            .unwrap_err()
            .to_string()
            .contains("no option")
    );
    assert!(
        engine.set_option(Game::Ataxx, "scout", "7").unwrap_err().to_string().contains("on or off")
    );
    assert!(
        engine.set_weights(Game::Ataxx, hexxagon).unwrap_err().to_string().contains("ataxx takes")
    );
    assert!(engine.set_weights(Game::Hexxagon, &hexxagon[1..]).is_err());
    engine.set_weights(Game::Hexxagon, hexxagon).unwrap();
    let asked =
        Request { limits: Limits::nodes(2_000), ..Request::new(Position::start(Game::Hexxagon)) };
    assert_eq!(checked(&asked, engine.analyze(&asked, &mut ()).unwrap()), analyze(&asked));
}
