//! The next engine, which plays where it is asked for.

mod network;
mod turns;

use sixfold_rules::Game;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::{Engine, Report, Request, StopReason};

use crate::{checked, first_moves, legal_turns, request, stage, start};

fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_option(Game::Hexsymple, "search", "next").unwrap();
    engine
}

fn analyze(request: &Request) -> Report {
    checked(request, engine().analyze(request, &mut ()).unwrap())
}

#[test]
fn it_spends_its_nodes_and_gives_its_lines() {
    let position = stage(start("hexsymple", 6, 6), 70);
    for (lines, threads) in [(1, 1), (3, 1), (1, 3), (3, 2)] {
        for nodes in [1, 33, 777] {
            let report = analyze(&Request { lines, threads, ..request(&position, nodes) });
            let expected = (nodes, Some(StopReason::Nodes), lines);
            assert_eq!((report.nodes, report.stop, report.lines.len()), expected);
        }
    }
}

#[test]
fn it_keeps_to_only_and_avoid() {
    let position = start("hexsymple", 4, 6);
    let turns = legal_turns(&position);
    let plain = Request { lines: 5, ..request(&position, 100) };
    let only = analyze(&Request { only: turns[..2].to_vec(), ..plain.clone() });
    let avoid = analyze(&Request { avoid: turns[1..].to_vec(), ..plain });
    assert_eq!((only.lines.len(), &first_moves(&avoid)[..]), (2, &turns[..1]));
}

#[test]
fn it_has_one_answer_on_every_processor_path() {
    let position = stage(start("symple", 8, 4), 45);
    let (request, mut engine) =
        (Request { lines: 2, explain: true, ..request(&position, 200) }, engine());
    for cpu in CpuPath::available() {
        engine.set_cpu(cpu);
        assert_eq!(
            checked(&request, engine.analyze(&request, &mut ()).unwrap()),
            analyze(&request)
        );
    }
}

#[test]
fn its_standard_error_falls_as_the_budget_grows() {
    let position = stage(start("hexsymple", 7, 6), 90);
    let error = |nodes| analyze(&request(&position, nodes)).evaluation.lead_error;
    assert_eq!(error(1), None);
    assert!(2.0 * error(6_400).unwrap() < error(200).unwrap());
}
