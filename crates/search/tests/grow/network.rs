//! The network and its files.

use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Game, Position};
use sixfold_search::grow::{Board, Evaluator, Network, Prediction, Symmetry};
use sixfold_search::{Engine, Request};

use crate::{analyze, checked, explanation, inner, request, stage, start};

const EMBEDDED: &[u8] = include_bytes!("../../weights/hexsymple.net");
const HEADER: usize = 8;

fn prediction(cpu: CpuPath, network: &Network, position: &Position, symmetry: u64) -> Prediction {
    let (board, mut prediction) = (Board::new(inner(position)), Prediction::default());
    Evaluator::new(cpu, network).evaluate(&board, Symmetry::nth(symmetry), &mut prediction);
    prediction
}

fn lead(network: &Network, position: &Position, symmetry: u64) -> f32 {
    prediction(CpuPath::detect(), network, position, symmetry).lead(&Board::new(inner(position)))
}

#[test]
fn the_paths_agree_bit_for_bit_even_on_the_largest_weights() {
    let (mut noise, mut largest) = (EMBEDDED.to_vec(), EMBEDDED.to_vec());
    fastrand::Rng::with_seed(1).fill(&mut noise[HEADER..]);
    largest[HEADER..].fill(0x7f);
    let [noise, largest] = [noise, largest].map(|bytes| Network::read(true, &bytes).unwrap());
    let (hex, square) = (stage(start("hexsymple", 8, 4), 130), stage(start("symple", 12, 10), 110));
    for (network, position) in [
        (&*Network::embedded(true), &hex),
        (&*Network::embedded(false), &square),
        (&noise, &hex),
        (&largest, &hex),
    ] {
        let expected = prediction(CpuPath::Portable, network, position, 1);
        for cpu in CpuPath::available() {
            assert_eq!(prediction(cpu, network, position, 1), expected, "{}", cpu.name());
        }
    }
}

#[test]
fn the_symmetries_of_a_position_and_of_its_image_are_the_same_views() {
    for (hex, position, image) in [
        (true, "1w2/5/3b2/7/6/5/4 w 4", "4/5/6/7/2b3/5/2w1 w 4"),
        (true, "1w2/5/3b2/7/6/5/4 w 4", "2w1/5/2b3/7/6/5/4 w 4"),
        (false, "1w3/3b1/5/5/5 w 4", "5/w4/5/1b3/5 w 4"),
    ] {
        let [ours, theirs] = [position, image].map(|text| {
            let (position, network): (Position, _) =
                (text.parse().unwrap(), Network::embedded(hex));
            let symmetries = 0..position.shape().symmetries() as u64;
            let mut leads: Vec<_> = symmetries.map(|nth| lead(&network, &position, nth)).collect();
            leads.sort_by(f32::total_cmp);
            leads
        });
        assert!(ours[ours.len() - 1] - ours[0] > 0.01, "the views do not differ: {ours:?}");
        assert!(
            ours.iter().zip(&theirs).all(|(one, other)| (one - other).abs() < 1e-3),
            "{ours:?}, {theirs:?}"
        );
    }
}

#[test]
fn the_released_networks_still_load_and_judge_much_as_the_embedded_ones_do() {
    for (game, size, vacancies) in [(Game::Hexsymple, 7, 45), (Game::Symple, 11, 45)] {
        let path =
            format!("{}/../../tests/released/weights/{game}.net", env!("CARGO_MANIFEST_DIR"));
        let mut engine = Engine::new();
        engine.set_weights(game, &std::fs::read(path).unwrap()).unwrap();
        let request =
            Request { explain: true, ..request(&stage(start(game.name(), size, 4), vacancies), 1) };
        let (old, new) =
            (checked(&request, engine.analyze(&request, &mut ()).unwrap()), analyze(&request));
        let pairs = explanation(&old).ownership.iter().zip(&explanation(&new).ownership);
        let apart = pairs.map(|(old, new)| (old.1 - new.1).abs()).sum::<f64>() / vacancies as f64;
        assert!(0.0 < apart && apart < 0.12, "{game}: {apart}");
    }
}

#[test]
fn it_gives_each_side_the_cells_behind_its_wall() {
    let rows = "2w2w2/9/wwwwwwwwww/11/12/13/14/15/14/13/12/11/bbbbbbbbbb/9/2b2b2 w 12";
    let report = analyze(&Request { explain: true, ..request(&rows.parse().unwrap(), 1_500) });
    let chances: Vec<_> =
        explanation(&report).ownership.iter().map(|&(_, chance)| chance).collect();
    let mean = |rows: &[f64]| rows.iter().sum::<f64>() / rows.len() as f64;
    let (top, bottom) = (mean(&chances[..17]), mean(&chances[chances.len() - 17..]));
    assert!(top > 0.6 && bottom < 0.4, "{top} and {bottom}");
}

#[test]
fn a_bad_file_is_refused_with_the_reason() {
    let changed = |at: usize, byte: u8| [&EMBEDDED[..at], &[byte], &EMBEDDED[at + 1..]].concat();
    for (bytes, reason) in [
        (EMBEDDED[..5].to_vec(), "not a network"),
        (changed(4, 9), "version 9"),
        (changed(7, 40), "a multiple of 32"),
        (include_bytes!("../../weights/symple.net").to_vec(), "the other grow game"),
        (EMBEDDED[..1_000].to_vec(), "does not end after"),
        ([EMBEDDED, &[0]].concat(), "does not end after"),
    ] {
        let error = Engine::new().set_weights(Game::Hexsymple, &bytes).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
