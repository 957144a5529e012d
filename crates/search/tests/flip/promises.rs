//! One answer, and one viewpoint.

use std::time::Duration;

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Game, Side};
use sixfold_search::{Engine, Level, Limits, MoveRequest, Request, choose_move};

use crate::{MIDDLE_GAMES, analyze, checked, request, sample_game};

#[test]
fn a_request_gives_one_answer_whatever_came_before() {
    let mut engine = Engine::new();
    for nodes in (0..26).map(|step| 1.5f64.powi(step) as u64) {
        let [a, b] =
            [0, 1].map(|index| Request { lines: 2, ..request(MIDDLE_GAMES[index], nodes) });
        let [first, _, again] =
            [&a, &b, &a].map(|asked| checked(asked, engine.analyze(asked, &mut ()).unwrap()));
        assert_eq!(first, again, "{nodes} nodes");
    }
}

#[test]
fn a_time_cap_that_is_not_reached_changes_nothing() {
    for limits in [Limits::nodes(50_000), Limits { depth: Some(7), ..Limits::default() }] {
        let free = Request { limits, ..request(MIDDLE_GAMES[2], 0) };
        let capped = Request {
            limits: Limits { time: Some(Duration::from_secs(600)), ..limits },
            ..free.clone()
        };
        assert_eq!(analyze(&free), analyze(&capped));
    }
}

#[test]
fn every_processor_path_gives_the_same_answers() {
    let mut engine = Engine::new();
    for position in [Game::Hexxagon, Game::Ataxx].into_iter().flat_map(|game| sample_game(game, 2))
    {
        let asked = Request { limits: Limits::nodes(1_500), lines: 2, ..Request::new(position) };
        let usual = analyze(&asked);
        for path in CpuPath::available() {
            engine.set_cpu(path);
            assert_eq!(
                checked(&asked, engine.analyze(&asked, &mut ()).unwrap()),
                usual,
                "{path:?}"
            );
        }
    }
}

#[test]
fn evaluations_are_the_first_players_whoever_moves() {
    let evaluation = |text: String| analyze(&request(&text, 5_000)).evaluation;
    for turn in ["x", "o"] {
        let ahead = evaluation(format!("xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/7/7/5oo {turn}"));
        let behind = evaluation(format!("ooooooo/ooooooo/ooooooo/ooooooo/7/7/5xx {turn}"));
        assert!(ahead.first_win > 0.8 && ahead.first_lead > 0.0 && ahead.share(Side::Second) < 0.2);
        assert!(behind.first_win < 0.2 && behind.first_lead < 0.0);
    }
}

#[test]
fn a_seed_fixes_a_levels_move() {
    let chosen = |level, seed| {
        let asked =
            MoveRequest::new(MIDDLE_GAMES[0].parse().unwrap(), Level::new(level).unwrap(), seed);
        choose_move(&asked, &mut ()).unwrap().chosen
    };
    assert!((1..=6).all(|level| chosen(level, 7) == chosen(level, 7)));
    assert!((0..20).any(|seed| chosen(1, seed) != chosen(1, 7)));
}
