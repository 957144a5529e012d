//! Files of weights from the release.

use sixfold_rules::Game;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::{Engine, Limits, Request};

use crate::moves;

const RELEASED: &[u8] = include_bytes!("../../../../tests/released/weights/ataxx.bin");

/// A move in each phase of a game, with the lead that the release gave it at depth 1.
const RELEASED_LEADS: [(&str, &str, f64); 8] = [
    ("x5o/1x3o1/4o2/7/7/4xx1/o5x o 0 3", "b2", -0.0422),
    ("x4xx/1x3ox/4o2/3x3/2o1x2/1o3oo/o4oo x 0 9", "d4e6", 0.0704),
    ("x2xxxx/3xxxo/3oooo/3oooo/4oo1/4oo1/o3oox x 0 21", "g1g3", 0.4365),
    ("x2xxxx/3xxxo/4xoo/4oxo/2oooxo/1xoooxx/1xoooox x 0 30", "d4", 2.1056),
    ("x2xxxx/3ooxo/3oooo/2xxoxo/2xxxxo/xxxxoxx/xxoooox o 0 33", "c5", 2.8488),
    ("o1xxxxx/1oooxxo/2oooxo/3ooxo/xxoooxo/xxoooxx/xxoooox x 0 39", "c4", 3.0779),
    ("o1oxxxx/1ooxxxo/2oooxo/xxoooxo/xxoooxo/xxoooxx/xxoooox x 0 42", "b5", 3.5842),
    ("x2xxxx/xoooxxo/xxoooxo/xxoooxo/xxoooxo/xxoooxx/xxoooox o 0 44", "d6b7", 3.7189),
];

#[test]
fn version_1_gives_the_values_that_it_gave_in_the_release() {
    let mut engine = Engine::new();
    engine.set_weights(Game::Ataxx, RELEASED).unwrap();
    for cpu in CpuPath::available() {
        engine.set_cpu(cpu);
        for (position, chosen, released) in RELEASED_LEADS {
            let mut asked = Request::new(position.parse().unwrap());
            asked.only = moves(&asked.position, &[chosen]);
            asked.limits = Limits { depth: Some(1), ..Limits::default() };
            let lead = engine.analyze(&asked, &mut ()).unwrap().evaluation.first_lead;
            assert!((lead - released).abs() < 1e-4, "{position}: {lead} on {}", cpu.name());
        }
    }
}

#[test]
fn version_1_is_refused_for_the_other_game() {
    let error = Engine::new().set_weights(Game::Hexxagon, RELEASED).unwrap_err().to_string();
    assert!(error.contains("hexxagon takes 1770496 bytes"), "{error}");
}
