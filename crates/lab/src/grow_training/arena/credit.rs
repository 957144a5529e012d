//! Crediting a decision with what happened near it.
//!
//! All groups grow at once, so a game is close to a sum of local fights. A decision that is judged
//! by the points around its options is spared some of the luck of the rest of the board.

use sixfold_search::grow::{Board, Offer};

/// Options with less chance than this are no serious alternative to the one that was taken.
const SERIOUS: f32 = 0.05;
/// Sums run in this many lanes, which a compiler turns into vectors.
const LANES: usize = 8;

/// How much a point counts for a decision, by its distance from the nearest serious option.
#[derive(Clone, Copy, Debug)]
pub struct Locality {
    /// The distance in cells at which a point's share has fallen to `far_share`.
    pub radius: f32,
    /// The share with which all points count, however far away.
    pub far_share: f32,
}

impl Locality {
    /// The points that count for a decision on a board of this shape. `surprises` has, for each cell
    /// in reading order, how much better it has turned out than was expected before the turn.
    pub fn credit(self, board: &Board, offers: &[Offer], surprises: &[f32]) -> f32 {
        let [xs, ys] = board.centres();
        let mut shares = vec![0.0; surprises.len()];
        let falloff = 1.0 / (self.radius * self.radius);
        for offer in offers.iter().filter(|offer| offer.is_taken || offer.chance >= SERIOUS) {
            // The kind of turn concerns the whole board.
            let Some(spot) = offer.action.spot() else { return sum(surprises) };
            let (from_x, from_y) = (xs[spot.index()], ys[spot.index()]);
            for ((share, x), y) in shares.iter_mut().zip(xs).zip(ys) {
                let near =
                    1.0 - falloff * ((x - from_x) * (x - from_x) + (y - from_y) * (y - from_y));
                *share = if near > *share { near } else { *share };
            }
        }
        for (share, surprise) in shares.iter_mut().zip(surprises) {
            *share = surprise * (self.far_share + (1.0 - self.far_share) * *share);
        }
        sum(&shares)
    }
}

/// For each of two or more playouts, the points of each cell less their mean in the others.
pub fn surprises(results: &[Vec<f32>]) -> impl Iterator<Item = Vec<f32>> {
    let total = |cell: usize| results.iter().map(|points| points[cell]).sum::<f32>();
    let totals: Vec<_> = (0..results.first().map_or(0, Vec::len)).map(total).collect();
    let others = results.len() as f32 - 1.0;
    results.iter().map(move |points| {
        points.iter().zip(&totals).map(|(own, all)| own - (all - own) / others).collect()
    })
}

fn sum(numbers: &[f32]) -> f32 {
    let (chunks, rest) = numbers.as_chunks::<LANES>();
    let add =
        |sums: [f32; LANES], chunk: &[f32; LANES]| std::array::from_fn(|i| sums[i] + chunk[i]);
    chunks.iter().fold([0.0; LANES], add).iter().chain(rest).sum()
}
