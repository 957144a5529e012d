//! The flip engine, tested through the crate's public interface.

mod endgames;
mod judgement;
mod limits;
mod lines;
mod promises;
mod weights;

use std::time::Duration;

use serde::de::DeserializeOwned;
use sixfold_rules::{Game, Move, Position};
use sixfold_search::{Engine, Limits, Report, Request};

const MIDDLE_GAMES: [&str; 3] = [
    "ooo1x/ooooxx/xoo1xxx/xxo2xx1/xxxo2ooo/1xx2ooo/xx3oo/x4o/5 x 1 21",
    "xx2o/xx2oo/1x3o1/4-3/oo1-3xx/ooo1-2x/1x3o1/xx2oo/x3o o 0 9",
    "xxxoo2/xxxoo2/xxooo2/1xoo3/2xxx2/o3xx1/oo3xx o 0 16",
];

fn cases<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let text =
        std::fs::read_to_string(format!("{}/../../tests/cases/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn request(position: &str, nodes: u64) -> Request {
    Request { limits: Limits::nodes(nodes), ..Request::new(position.parse().unwrap()) }
}

fn moves(position: &Position, texts: &[impl AsRef<str>]) -> Vec<Move> {
    texts.iter().map(|text| position.parse_move(text.as_ref()).unwrap()).collect()
}

fn legal_moves(position: &Position) -> Vec<Move> {
    let Position::Flip(flip) = position else { panic!("{position} is no flip position") };
    flip.legal_moves()
}

fn engine(options: &[(&str, &str)]) -> Engine {
    let mut engine = Engine::new();
    options.iter().for_each(|(name, value)| engine.set_option(Game::Ataxx, name, value).unwrap());
    engine
}

/// Every report that the tests see has legal lines with different first moves, best first.
fn checked(request: &Request, mut report: Report) -> Report {
    for (index, line) in report.lines.iter().enumerate() {
        let mut position = request.position.clone();
        line.moves.iter().for_each(|chosen| position.play(chosen).unwrap());
        assert!(report.lines[..index].iter().all(|earlier| earlier.moves[0] != line.moves[0]));
        assert!(
            line.evaluation.first_win >= 0.0
                && line.evaluation.first_win + line.evaluation.draw <= 1.0
        );
    }
    let shares = report.lines.iter().map(|line| line.evaluation.share(request.position.turn()));
    // A proven loss may come before a worse one that is only all but certain.
    assert!(shares.is_sorted_by(|better, worse| better + 1.001e-3 >= *worse), "{report:?}");
    report.elapsed = Duration::ZERO;
    report
}

fn analyze(request: &Request) -> Report {
    checked(request, sixfold_search::analyze(request, &mut ()).unwrap())
}

/// The positions of a game between two weak players, which reach every stage.
fn sample_game(game: Game, seed: u64) -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut positions = vec![Position::start(game)];
    loop {
        let mut position = positions[positions.len() - 1].clone();
        let lines = analyze(&Request {
            lines: 2,
            limits: Limits::nodes(200),
            ..Request::new(position.clone())
        })
        .lines;
        position.play(&random.choice(&lines).unwrap().moves[0]).unwrap();
        if position.ending().is_some() {
            return positions;
        }
        positions.push(position);
    }
}
