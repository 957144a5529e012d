//! One board's way through the network, and the slopes' way back. Units are rounded as in the
//! engine, and slopes pass each rounding unchanged. Row 0 of all units is blank, for the stones.

use super::matrix::{Matrix, Taps, itself};
use super::weights::{Block, Weights, round};
use crate::grow_training::arena::View;

/// The largest input of a convolution, in its byte.
const MAX_INPUT: f32 = 127.0;

pub struct Pass<'a> {
    view: &'a View,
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
    pub fn forward(weights: &Weights, view: &'a View) -> Self {
        let pools = [0, 1, 2].map(|kind| Pools::of(view, kind));
        let (mut trunk, mut blocks) = (embed(weights, view), Vec::new());
        for (depth, block) in weights.blocks.iter().enumerate() {
            let levels = if depth < 2 { 16.0 } else { 8.0 };
            let rectify = |unit: f32| round((unit * levels).clamp(0.0, MAX_INPUT)) * levels.recip();
            let outer = trunk.clone().map(rectify);
            let means = pools.each_ref().map(|pools| pools.means(&outer));
            let mut inner = Matrix::zeros(trunk.height(), trunk.width);
            for kind in 0..3 {
                pools[kind].add_to_members(&means[kind].times(&block.pools[kind]), &mut inner);
            }
            convolve(&mut inner, &outer, view, block, 0);
            let inner = inner.map(rectify);
            convolve(&mut trunk, &inner, view, block, 1);
            blocks.push(Trace { inputs: [outer, inner], means, levels });
        }
        let last = trunk.map(|unit| unit.max(0.0));
        Self { view, pools, blocks, outputs: last.times(&weights.head), last }
    }

    /// Adds to `gradient` what follows from the slopes along the outputs.
    pub fn backward(&self, slopes: &Matrix, reversed: &Weights, gradient: &mut Weights) {
        gradient.head.add_slopes(&self.last, itself, slopes);
        let mut trunk = passed(slopes.times(&reversed.head), &self.last, f32::MAX);
        let blocks = self.blocks.iter().zip(&reversed.blocks).zip(&mut gradient.blocks);
        for ((trace, reversed), gradient) in blocks.rev() {
            let slopes = self.through_block(&trunk, trace, reversed, gradient);
            trunk = trunk.zip(&slopes, |ours, theirs| ours + theirs);
        }
        for (site, row) in self.view.sites.iter().zip(1..) {
            for feature in site.features {
                gradient.cell_features.add_to_row(feature.into(), &trunk[row], 1.0);
            }
        }
        let all = self.pools[2].sums(&trunk);
        for feature in self.view.features {
            gradient.board_features.add_to_row(feature.into(), &all[0], 1.0);
        }
    }

    fn through_block(
        &self,
        slopes: &Matrix,
        Trace { inputs, means, levels }: &Trace,
        reversed: &Block,
        gradient: &mut Block,
    ) -> Matrix {
        let mut through_convolution = |index: usize, slopes: &Matrix| {
            gradient.convolutions[index].add_slopes(&inputs[index], taps(self.view), slopes);
            gradient.biases[index].add_to_row(0, &self.pools[2].sums(slopes)[0], 1.0);
            let mut earlier = Matrix::zeros(slopes.height(), slopes.width);
            earlier.add_mixed(slopes, taps(self.view), &reversed.convolutions[index]);
            earlier
        };
        let inner = passed(through_convolution(1, slopes), &inputs[1], MAX_INPUT / levels);
        let mut outer = through_convolution(0, &inner);
        for (kind, pools) in self.pools.iter().enumerate() {
            let heard = pools.sums(&inner);
            gradient.pools[kind].add_slopes(&means[kind], itself, &heard);
            pools.add_to_members(&pools.shared(heard.times(&reversed.pools[kind])), &mut outer);
        }
        passed(outer, &inputs[0], MAX_INPUT / levels)
    }
}

/// A cell's own row, and then those of its neighbours.
pub fn taps(view: &View) -> impl Taps {
    |row: usize, tap: usize| {
        let site = view.sites.get(row.wrapping_sub(1))?;
        let tapped = if tap == 0 { row } else { site.neighbours[tap - 1].into() };
        (tapped != 0).then_some(tapped)
    }
}

fn embed(weights: &Weights, view: &View) -> Matrix {
    let width = weights.head.width;
    let (mut board, mut trunk) =
        (Matrix::zeros(1, width), Matrix::zeros(1 + view.sites.len(), width));
    for feature in view.features {
        board.add_to_row(0, &weights.board_features[feature.into()], 1.0);
    }
    for (site, row) in view.sites.iter().zip(1..) {
        trunk[row].copy_from_slice(&board[0]);
        for feature in site.features {
            trunk.add_to_row(row, &weights.cell_features[feature.into()], 1.0);
        }
    }
    trunk
}

fn convolve(outputs: &mut Matrix, inputs: &Matrix, view: &View, block: &Block, index: usize) {
    (1..outputs.height()).for_each(|row| outputs.add_to_row(row, &block.biases[index][0], 1.0));
    outputs.add_mixed(inputs, taps(view), &block.convolutions[index]);
}

/// A unit at either end of its range passes no slope on.
fn passed(slopes: Matrix, units: &Matrix, most: f32) -> Matrix {
    slopes.zip(units, |slope, unit| if (unit > 0.0) & (unit < most) { slope } else { 0.0 })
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
        self.numbers
            .iter()
            .zip(1..)
            .for_each(|(&pool, row)| sums.add_to_row(pool, &cells[row], 1.0));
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
        self.numbers
            .iter()
            .zip(1..)
            .for_each(|(&pool, row)| cells.add_to_row(row, &rows[pool], 1.0));
    }
}
