//! Steps along the gradient: Muon (Jordan and others, 2024) for the blocks' matrices, and AdamW for
//! the rest. `learner/optimizer.py` takes the same steps.

use super::matrix::Matrix;
use super::weights::{LARGEST, Role, Weights};

const MOMENTUM: f32 = 0.95;
const ADAM_BETAS: [f32; 2] = [0.9, 0.99];
const WEIGHT_DECAY: f32 = 0.01;
/// The size of a Muon step beside the rate, which makes it about that of AdamW's.
const STEP_SIZE: f32 = 0.2;

pub struct Optimizer {
    means: Weights,
    squares: Weights,
    pub steps: i32,
}

impl Optimizer {
    pub fn new(weights: &Weights) -> Self {
        Self { means: weights.zeros(), squares: weights.zeros(), steps: 0 }
    }

    /// Only the gradient's direction counts, so that no batch outweighs the others.
    pub fn step(
        &mut self,
        weights: &mut Weights,
        mut gradient: Weights,
        rate: impl Fn(Role) -> f32,
    ) {
        self.steps += 1;
        let length = gradient.parts().iter().map(|(_, it)| square_sum(it)).sum::<f32>().sqrt();
        let state = self.means.parts().into_iter().zip(self.squares.parts());
        let parts = weights.parts().into_iter().zip(gradient.parts()).zip(state);
        for (((role, weights), (_, slopes)), ((_, means), (_, squares))) in parts {
            let slopes = slopes.clone().map(|slope| slope / length.max(f32::MIN_POSITIVE));
            let direction = match role {
                Role::Pool | Role::Convolution => muon(slopes, means),
                Role::Rows | Role::Head => adam(slopes, means, squares, self.steps),
            };
            let rate = rate(role);
            *weights = direction.zip(weights, |direction, weight| {
                (weight - rate * (direction + WEIGHT_DECAY * weight)).clamp(-LARGEST, LARGEST)
            });
        }
    }
}

fn adam(slopes: Matrix, means: &mut Matrix, squares: &mut Matrix, steps: i32) -> Matrix {
    // A feature that stays away would fade into subnormal numbers, which are slow.
    const FLOOR: f32 = 1e-20;
    let [first, second] = ADAM_BETAS;
    *means = slopes.clone().zip(means, |slope, mean| slope + first * (mean - slope) + FLOOR);
    *squares = slopes.map(|it| it * it).zip(squares, |new, old| new + second * (old - new) + FLOOR);
    let [first, second] = ADAM_BETAS.map(|beta| 1.0 - beta.powi(steps));
    means.clone().zip(squares, |mean, square| mean / first / (square / second).sqrt())
}

fn muon(slopes: Matrix, means: &mut Matrix) -> Matrix {
    let blend = |slope: f32, mean: f32| slope + MOMENTUM * (mean - slope);
    *means = slopes.clone().zip(means, blend);
    let size = STEP_SIZE * (slopes.height() as f32).sqrt();
    orthogonal(slopes.zip(means, blend)).map(|it| size * it)
}

/// Brings a tall matrix's singular values close to 1, by Newton-Schulz iteration.
fn orthogonal(matrix: Matrix) -> Matrix {
    let length = square_sum(&matrix).sqrt().max(f32::MIN_POSITIVE);
    (0..5).fold(matrix.map(|it| it / length), |matrix, _| {
        let square = matrix.gram();
        let fourth = square.times(&square.packed());
        let polynomial = fourth.zip(&square, |two, one| 2.0315 * two - 4.775 * one);
        matrix.times(&polynomial.packed()).zip(&matrix, |change, old| change + 3.4445 * old)
    })
}

fn square_sum(matrix: &Matrix) -> f32 {
    matrix.numbers().iter().map(|number| number * number).sum()
}
