//! Searches that are large enough for the network's playouts, and the network's files.

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Game, Position};
use sixfold_search::{Engine, Report, Request};

use crate::{analyze, checked, explanation, request, stage, start};

const EMBEDDED: &[u8] = include_bytes!("../../weights/hexsymple.net");
const HEADER: usize = 7;
const NODES: u64 = 1_500;

fn answer(engine: &mut Engine, request: &Request) -> Report {
    checked(request, engine.analyze(request, &mut ()).unwrap())
}

fn engine_with(network: &[u8]) -> Engine {
    let mut engine = Engine::new();
    engine.set_weights(Game::Hexsymple, network).unwrap();
    engine
}

fn portable(mut engine: Engine) -> Engine {
    engine.set_cpu(CpuPath::Portable);
    engine
}

fn explained(position: &Position) -> Request {
    Request { lines: 2, explain: true, ..request(position, NODES) }
}

#[test]
fn it_takes_over_where_the_board_and_the_budget_are_large() {
    let mut without = Engine::new();
    without.set_option(Game::Hexsymple, "network_floor", "1000").unwrap();
    for (size, nodes, is_used) in [(7, NODES, true), (7, 100, false), (5, NODES, false)] {
        let request = request(&start("hexsymple", size, 6), nodes);
        assert_eq!(answer(&mut without, &request) != analyze(&request), is_used, "{size}, {nodes}");
    }
}

#[test]
fn a_request_has_one_answer_on_every_processor_path() {
    let mut engine = portable(Engine::new());
    for position in [stage(start("hexsymple", 8, 4), 130), stage(start("symple", 12, 10), 110)] {
        let request = explained(&position);
        assert_eq!(answer(&mut engine, &request), analyze(&request));
    }
}

#[test]
fn the_paths_agree_even_on_weights_that_overflow() {
    let (mut noise, request) = (EMBEDDED.to_vec(), explained(&start("hexsymple", 7, 6)));
    fastrand::Rng::with_seed(1).fill(&mut noise[HEADER..]);
    let report = answer(&mut engine_with(&noise), &request);
    assert_eq!(report, answer(&mut portable(engine_with(&noise)), &request));
    assert_ne!(report, analyze(&request));
}

#[test]
fn a_node_budget_is_spent_exactly() {
    for (lines, threads) in [(1, 1), (3, 1), (1, 3), (3, 2)] {
        let report =
            analyze(&Request { lines, threads, ..request(&start("symple", 11, 6), 1_777) });
        assert_eq!((report.nodes, report.lines.len()), (1_777, lines));
    }
}

#[test]
fn it_gives_each_side_the_cells_behind_its_wall() {
    let rows = "2w2w2/9/wwwwwwwwww/11/12/13/14/15/14/13/12/11/bbbbbbbbbb/9/2b2b2 w 12";
    let report = analyze(&explained(&rows.parse().unwrap()));
    let chances: Vec<_> =
        explanation(&report).ownership.iter().map(|&(_, chance)| chance).collect();
    let mean = |rows: &[f64]| rows.iter().sum::<f64>() / rows.len() as f64;
    let (top, bottom) = (mean(&chances[..17]), mean(&chances[chances.len() - 17..]));
    assert!(top > 0.6 && bottom < 0.4, "{top} and {bottom}");
}

#[test]
fn a_bad_file_is_refused_with_the_reason() {
    for (bytes, reason) in [
        (EMBEDDED[..5].to_vec(), "not a network"),
        ([b"SFGN", &[9][..], &EMBEDDED[5..]].concat(), "version 9"),
        (include_bytes!("../../weights/symple.net").to_vec(), "the other grow game"),
        (EMBEDDED[..1_000].to_vec(), "does not end after 4 blocks"),
        ([EMBEDDED, &[0]].concat(), "does not end after 4 blocks"),
    ] {
        let error = Engine::new().set_weights(Game::Hexsymple, &bytes).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
