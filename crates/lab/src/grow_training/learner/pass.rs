//! One board's way through the network, and the slopes' way back. Units are rounded as in the
//! engine, and slopes pass each rounding unchanged. Row 0 of all units is blank, for the stones.

use super::matrix::Matrix;
use super::products::Readers;
use super::weights::{Block, Weights, round};
use crate::grow_training::arena::View;

/// The largest input of a convolution, in its byte.
const MAX_INPUT: f32 = 127.0;

pub struct Pass<'a> {
    weights: &'a Weights,
    view: &'a View,
    readers: Vec<[u16; 7]>,
    /// Each cell's pool among the mover's groups, among the opponent's, and the board's.
    pools: [Pools; 3],
    blocks: Vec<Trace>,
    /// What the head has read.
    last: Matrix,
    /// Each cell's outputs are in the first columns.
    pub outputs: Matrix,
}

/// What a block's way back needs to know.
struct Trace {
    /// Of each convolution.
    inputs: [Matrix; 2],
    means: [Matrix; 3],
    levels: f32,
}

impl<'a> Pass<'a> {
    /// The weights are packed.
    pub fn forward(weights: &'a Weights, view: &'a View) -> Self {
        let (readers, pools) = (readers(view), [0, 1, 2].map(|kind| Pools::of(view, kind)));
        let (mut trunk, mut blocks) = (embed(weights, view), Vec::new());
        for (depth, block) in weights.blocks.iter().enumerate() {
            let levels = if depth < 2 { 16.0 } else { 8.0 };
            let rectify =
                move |unit: f32| round((unit * levels).clamp(0.0, MAX_INPUT)) * levels.recip();
            let outer = trunk.clone().map(rectify);
            let means = pools.each_ref().map(|pools| pools.means(&outer));
            let mut inner = Matrix::zeros(trunk.height(), trunk.width);
            for kind in 0..3 {
                pools[kind].add_to_members(&means[kind].times(&block.pools[kind]), &mut inner);
            }
            convolve(&mut inner, &outer, &readers, block, 0);
            let inner = inner.map(rectify);
            convolve(&mut trunk, &inner, &readers, block, 1);
            blocks.push(Trace { inputs: [outer, inner], means, levels });
        }
        let last = trunk.map(|unit| unit.max(0.0));
        Self { weights, view, readers, pools, blocks, outputs: last.times(&weights.head), last }
    }

    /// Adds to `gradient`, which is packed, what follows from the slopes along the outputs.
    pub fn backward(&self, slopes: &Matrix, gradient: &mut Weights) {
        let mut trunk = slopes.back(&self.last, &self.weights.head, &[], &mut gradient.head);
        let blocks = self.blocks.iter().zip(&self.weights.blocks).zip(&mut gradient.blocks);
        for ((trace, block), gradient) in blocks.rev() {
            let slopes = self.through_block(&trunk, trace, block, gradient);
            trunk = trunk.zip(&slopes, |ours, theirs| ours + theirs);
        }
        let rows = cell_features(self.view).map(|(row, feature)| (feature, row));
        gradient.cell_features.add_rows(&trunk, rows);
        let rows = self.view.features.iter().map(|&feature| (feature.into(), 0));
        gradient.board_features.add_rows(&self.pools[2].sums(&trunk), rows);
    }

    fn through_block(
        &self,
        slopes: &Matrix,
        Trace { inputs, means, levels }: &Trace,
        block: &Block,
        gradient: &mut Block,
    ) -> Matrix {
        let mut through_convolution = |index: usize, slopes: &Matrix| {
            gradient.biases[index].add_rows(slopes, (1..slopes.height()).map(|row| (0, row)));
            let (weights, gradient) =
                (&block.convolutions[index], &mut gradient.convolutions[index]);
            slopes.back(&inputs[index], weights, &self.readers, gradient)
        };
        let inner = passed(through_convolution(1, slopes), &inputs[1], MAX_INPUT / levels);
        let mut outer = through_convolution(0, &inner);
        for (kind, pools) in self.pools.iter().enumerate() {
            let heard = pools.sums(&inner);
            let means =
                heard.back(&means[kind], &block.pools[kind], &[], &mut gradient.pools[kind]);
            pools.add_to_members(&pools.shared(means), &mut outer);
        }
        passed(outer, &inputs[0], MAX_INPUT / levels)
    }
}

/// A cell is its neighbour's neighbour in the opposite direction, which is half way round.
fn readers(view: &View) -> Vec<[u16; 7]> {
    let cells = view.sites.iter().zip(1..).map(|(site, row)| {
        let [a, b, c, d, e, f] = site.neighbours;
        if view.is_hex { [row, d, e, f, a, b, c] } else { [row, c, d, a, b, 0, 0] }
    });
    std::iter::once([0; 7]).chain(cells).collect()
}

/// Each cell's row with each of its features' rows.
fn cell_features(view: &View) -> impl Iterator<Item = (usize, usize)> + Clone {
    let features = view.sites.first().map_or(0, |site| site.features.len());
    (0..features)
        .flat_map(|it| (1..).zip(view.sites.iter().map(move |site| site.features[it].into())))
}

fn embed(weights: &Weights, view: &View) -> Matrix {
    let width = weights.head.width;
    let (mut board, mut trunk) =
        (Matrix::zeros(1, width), Matrix::zeros(1 + view.sites.len(), width));
    board.add_rows(&weights.board_features, view.features.iter().map(|&it| (0, it.into())));
    trunk.add_rows(&board, (1..trunk.height()).map(|row| (row, 0)));
    trunk.add_rows(&weights.cell_features, cell_features(view));
    trunk
}

fn convolve(outputs: &mut Matrix, inputs: &Matrix, readers: &Readers, block: &Block, index: usize) {
    outputs.add_rows(&block.biases[index], (1..outputs.height()).map(|row| (row, 0)));
    outputs.add_product(inputs, &block.convolutions[index], readers);
}

/// A unit at either end of its range passes no slope on.
fn passed(slopes: Matrix, units: &Matrix, most: f32) -> Matrix {
    slopes.zip(units, move |slope, unit| if (unit > 0.0) & (unit < most) { slope } else { 0.0 })
}

/// A division of the cells.
struct Pools {
    /// For each cell.
    numbers: Vec<usize>,
    sizes: Vec<f32>,
}

impl Pools {
    fn of(view: &View, kind: usize) -> Self {
        let groups = view.sites.iter().map(|site| site.groups.get(kind).map_or(0, |&it| it.into()));
        let numbers: Vec<usize> = groups.collect();
        let mut sizes = vec![0.0; 1 + numbers.iter().max().unwrap_or(&0)];
        numbers.iter().for_each(|&pool| sizes[pool] += 1.0);
        Self { numbers, sizes }
    }

    fn sums(&self, cells: &Matrix) -> Matrix {
        let mut sums = Matrix::zeros(self.sizes.len(), cells.width);
        sums.add_rows(cells, self.numbers.iter().copied().zip(1..));
        sums
    }

    fn means(&self, cells: &Matrix) -> Matrix {
        self.shared(self.sums(cells))
    }

    fn shared(&self, mut totals: Matrix) -> Matrix {
        for (pool, size) in self.sizes.iter().enumerate() {
            totals[pool].iter_mut().for_each(|total| *total /= size.max(1.0));
        }
        totals
    }

    fn add_to_members(&self, rows: &Matrix, cells: &mut Matrix) {
        cells.add_rows(rows, (1..).zip(self.numbers.iter().copied()));
    }
}
