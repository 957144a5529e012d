//! Fixed searches whose node counts are a signature of the engine.

use sixfold_rules::{Game, Position};

use crate::{Limits, Request};

const FLIP_POSITIONS: [&str; 8] = [
    "x3o/6/7/8/o7x/8/7/6/x3o x 0 1",
    "xx2o/xx2oo/1x3o1/4-3/oo1-3xx/ooo1-2x/1x3o1/xx2oo/x3o o 0 9",
    "ooo1x/ooooxx/xoo1xxx/xxo2xx1/xxxo2ooo/1xx2ooo/xx3oo/x4o/5 x 1 21",
    "oooxx/ooxxxx/ooxxxoo/xooxxooo/xxxo1xooo/xxxo2oo/xxoo1xx/ooo1xx/oo2x o 2 36",
    "x5o/7/7/7/7/7/o5x x 0 1",
    "xx3oo/xx3oo/2-1-2/7/2-1-2/oo3xx/oo3xx x 0 7",
    "xxxoo2/xxxoo2/xxooo2/1xoo3/2xxx2/o3xx1/oo3xx o 0 16",
    "oooxxxx/ooxxxxx/oooxxoo/xxoooo1/xxx1oo1/xx2xx1/oo2xxx x 1 30",
];
const FLIP_DEPTH: u32 = 12;

/// The searches of `sixfold bench`: every game, from opening to ending.
pub fn bench_requests() -> Vec<Request> {
    let flip = FLIP_POSITIONS.iter().flat_map(|text| text.parse()).map(|position| Request {
        limits: Limits { depth: Some(FLIP_DEPTH), ..Limits::default() },
        ..Request::new(position)
    });
    let grow = [Game::Hexsymple, Game::Symple].map(|game| Request {
        limits: Limits::nodes(Limits::default_nodes(game) / 4),
        ..Request::new(Position::start(game))
    });
    flip.chain(grow).collect()
}
