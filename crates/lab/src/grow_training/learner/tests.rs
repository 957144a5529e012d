use super::matrix::Matrix;
use super::*;

const GAMES: [Game; 2] = [Game::Hexsymple, Game::Symple];
const POLICY_GRADIENT: PolicyGradient = PolicyGradient { temperature: 0.15, far_share: 0.5 };

/// The embedded weights, two boards on which groups have begun to grow, and the engine's outputs.
fn example(game: Game) -> (Weights, Vec<View>, Vec<Numbers>) {
    let (hex, mut arena) = (game.is_hex(), Arena::new(game, &Boards::default(), 2, 5).unwrap());
    let network = Network::embedded(hex);
    for _ in 0..20 {
        arena.step(&arena.outputs_of(&network), POLICY_GRADIENT, None);
    }
    let weights = Weights::read(hex, Network::embedded_file(hex)).unwrap();
    (weights, arena.views(), arena.outputs_of(&network))
}

#[test]
fn weights_are_written_as_they_were_read() {
    for hex in [true, false] {
        let file = Network::embedded_file(hex);
        assert!(Weights::read(hex, file).unwrap().write() == file);
    }
}

#[test]
fn the_learner_gives_the_engines_outputs() {
    for (weights, views, outputs) in GAMES.map(example) {
        let weights = weights.rounded().packed();
        let pass = Pass::forward(&weights, &views[0]);
        let cells = outputs[views.len()..][..views[0].sites.len()].iter().zip(1..);
        let differences: Vec<_> = cells
            .flat_map(|(engine, row)| {
                [0, 1, 2].map(|it| (engine[it] - pass.outputs[row][it]).abs())
            })
            .collect();
        let mean = differences.iter().sum::<f32>() / differences.len() as f32;
        assert!(mean < 0.02, "they differ by {mean} on average");
    }
}

/// Rounding makes the outputs rough, so each matrix takes a long step, and only roughly agrees.
#[test]
fn each_matrix_changes_the_outputs_as_its_gradient_says() {
    for (weights, views, _) in GAMES.map(example) {
        let weights = weights.packed();
        let view = views.iter().max_by_key(|view| view.sites.len()).unwrap();
        let ownership = |weights: &Weights| {
            let outputs = Pass::forward(weights, view).outputs;
            (0..outputs.height()).map(|row| outputs[row][2]).sum::<f32>()
        };
        let (mut slopes, mut gradient) = (Matrix::zeros(1 + view.sites.len(), 32), weights.zeros());
        (1..slopes.height()).for_each(|row| slopes[row][2] = 1.0);
        Pass::forward(&weights, view).backward(&slopes, &mut gradient);
        for (index, (_, slopes)) in gradient.parts().into_iter().enumerate() {
            let length = slopes.numbers().iter().map(|it| it * it).sum::<f32>().sqrt();
            let [less, more] = [-STEP, STEP].map(|step| {
                let mut moved = weights.clone();
                let (_, matrix) = moved.parts().swap_remove(index);
                *matrix = slopes.clone().zip(matrix, |slope, it| it + step * slope / length);
                ownership(&moved)
            });
            let ratio = (more - less) / (2.0 * STEP * length);
            assert!((0.6..1.4).contains(&ratio), "matrix {index} has {ratio} of its effect");
        }
    }
}

const STEP: f32 = 0.15;

#[test]
fn steps_bring_the_values_to_their_labels() {
    let (mut weights, views, mut labels) = example(Game::Hexsymple);
    labels.iter_mut().for_each(|label| *label = [0.0, 0.0, label[2] + 0.1, label[3]]);
    labels[..views.len()].fill([0.0, 0.0, 0.0, 4.0]);
    let (mut optimizer, before) = (Optimizer::new(&weights), gradient(&weights, &views, &labels).1);
    for _ in 0..8 {
        let gradient = gradient(&weights, &views, &labels).0;
        optimizer.step(&mut weights, gradient, |_| 0.0002);
    }
    let after = gradient(&weights, &views, &labels).1;
    assert!(after < before / 2.0, "the error went from {before} to {after}");
}
