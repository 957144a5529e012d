//! One answer, and one viewpoint.

use std::time::Duration;

use sixfold_rules::Position;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::{Engine, Limits, Observer, Request, StopReason};

use crate::{analyze, checked, request, stage, start};

fn positions() -> [Position; 3] {
    [
        start("hexsymple", 6, 6),
        stage(start("symple", 8, 4), 45),
        stage(start("hexsymple", 5, 10), 14),
    ]
}

#[test]
fn a_request_has_one_answer_whatever_came_before() {
    let mut engine = Engine::new();
    engine.set_hash(1);
    let other = request(&start("hexsymple", 5, 2), 40);
    for position in positions() {
        for nodes in [1, 2, 3, 10, 32, 33, 97, 200, 513] {
            let (lines, explain) = (1 + nodes as usize % 3, nodes % 2 == 0);
            let request = Request { lines, explain, ..request(&position, nodes) };
            let mut answer = |request| checked(request, engine.analyze(request, &mut ()).unwrap());
            let (before, _, after) = (answer(&request), answer(&other), answer(&request));
            assert_eq!(before, after);
            assert_eq!(before, analyze(&request));
        }
    }
}

#[test]
fn an_answer_that_ends_on_its_nodes_owes_nothing_to_the_clock_or_the_observer() {
    /// Says stop from its nth question on.
    struct Countdown(u32);
    impl Observer for Countdown {
        fn should_stop(&mut self) -> bool {
            self.0 = self.0.saturating_sub(1);
            self.0 == 0
        }
    }
    let plain = Request { lines: 20, ..request(&start("hexsymple", 5, 6), 100) };
    let limits = Limits { time: Some(Duration::from_secs(3600)), ..plain.limits };
    let timed = Request { limits, ..plain.clone() };
    let mut reports =
        (1..).map(|nth| sixfold_search::analyze(&timed, &mut Countdown(nth)).unwrap());
    let first_whole = reports.find(|report| report.stop == Some(StopReason::Nodes)).unwrap();
    assert_eq!(checked(&plain, first_whole), analyze(&plain));
}

#[test]
fn every_processor_path_gives_the_same_answer() {
    let mut engine = Engine::new();
    for position in positions() {
        let request = Request { lines: 2, explain: true, ..request(&position, 200) };
        for cpu in CpuPath::available() {
            engine.set_cpu(cpu);
            let report = engine.analyze(&request, &mut ()).unwrap();
            assert_eq!(checked(&request, report), analyze(&request), "{}", cpu.name());
        }
    }
}

#[test]
fn the_standard_error_falls_as_the_budget_grows() {
    let position = stage(start("hexsymple", 7, 6), 90);
    let error = |nodes| analyze(&request(&position, nodes)).evaluation.lead_error;
    assert!(error(1).is_some_and(|error| error > 0.0));
    assert!(2.0 * error(6_400).unwrap() < error(200).unwrap());
}

#[test]
fn each_seed_gives_a_search_of_its_own_that_agrees_within_the_errors() {
    let position = stage(start("hexsymple", 6, 6), 60);
    let found = |seed| analyze(&Request { seed, ..request(&position, 600) }).evaluation;
    let usual = found(0);
    for seed in [1, 2, u64::MAX] {
        let (other, error) = (found(seed), usual.lead_error.unwrap());
        assert!(other == found(seed) && other != usual);
        assert!((other.first_lead - usual.first_lead).abs() < 5.0 * error, "{other:?} {usual:?}");
    }
}

#[test]
fn evaluations_are_whites_whoever_is_to_move() {
    let rows = "5/1wwww1/1wwwww1/8/9/8/7/6/4b";
    for (rows, sign) in
        [(rows.to_owned(), 1.0), (rows.replace('b', "B").replace('w', "b").replace('B', "w"), -1.0)]
    {
        for side in ["w", "b"] {
            let position = format!("{rows} {side} 6").parse().unwrap();
            let evaluation = analyze(&request(&position, 300)).evaluation;
            assert!(sign * evaluation.first_lead > 0.0, "{position}: {evaluation:?}");
            assert!(sign * (evaluation.first_win - 0.5) > 0.0, "{position}: {evaluation:?}");
        }
    }
}
