//! A residual network over the vacant cells, which gives the policy, ownership and the value.
//!
//! Each block mixes a cell with its neighbours twice. In between, the cell hears the mean of the
//! board and of the liberties of each group beside it, because a group grows on one front at a
//! time. `crates/lab/learner` holds the same network in PyTorch, and trains it.

mod convolution;
mod counts;
mod encoding;
mod fields;
mod file;
mod inference;
mod kernel;
mod plane;
mod pool;
mod prediction;

use std::sync::{Arc, LazyLock};

use self::convolution::Convolution;
pub use self::encoding::{Encoding, Site};
pub use self::inference::Evaluator;
pub use self::kernel::least_step;
pub use self::prediction::{Outputs, Prediction};

/// The units that are worked on at once. A network's width is a multiple of it.
const LANES: usize = 32;
/// The four [`Outputs`], a vote for each kind of turn, and one to spare.
const HEAD_OUTPUTS: usize = 8;

/// Part of a row of units. Lanes never mix, so every processor rounds them alike.
type Lanes = [f32; LANES];

/// The weights for one geometry.
pub struct Network {
    /// The length of a cell's row of units, in [`Lanes`].
    spans: usize,
    /// A row for each value of a cell's features.
    cell_features: Vec<Lanes>,
    /// The same for the board's.
    board_features: Vec<Lanes>,
    blocks: Vec<Block>,
    /// A row for each unit.
    head: Vec<[f32; HEAD_OUTPUTS]>,
}

struct Block {
    /// The levels into which it divides a unit's 1, to fit it into a byte.
    levels: f32,
    /// From the means of the mover's group, the opponent's group and the board. Each has, for each
    /// span of outputs, a row for each unit of the mean.
    pools: [Vec<Lanes>; 3],
    first: Convolution,
    second: Convolution,
}

impl Network {
    /// The network that this engine plays with, on hex boards or on square ones.
    pub fn embedded(hex: bool) -> Arc<Self> {
        fn load(hex: bool) -> Arc<Network> {
            let network = Network::read(hex, Network::embedded_file(hex));
            Arc::new(network.expect("the embedded network is valid"))
        }
        static HEX: LazyLock<Arc<Network>> = LazyLock::new(|| load(true));
        static SQUARE: LazyLock<Arc<Network>> = LazyLock::new(|| load(false));
        Arc::clone(if hex { &HEX } else { &SQUARE })
    }

    /// Its file, from which a learner can go on.
    pub fn embedded_file(hex: bool) -> &'static [u8] {
        static HEX: &[u8] = include_bytes!("../../../weights/hexsymple.net");
        static SQUARE: &[u8] = include_bytes!("../../../weights/symple.net");
        if hex { HEX } else { SQUARE }
    }

    /// The products of bytes that its convolutions take for each vacant cell.
    pub fn products_per_cell(&self) -> usize {
        self.blocks.iter().map(|block| block.first.products() + block.second.products()).sum()
    }
}

#[inline(always)]
fn add<const N: usize>(mut sum: [f32; N], other: &[f32; N]) -> [f32; N] {
    for lane in 0..N {
        sum[lane] += other[lane];
    }
    sum
}

/// Units times as many rows. Four sums at once keep the adders busy.
#[inline(always)]
fn product<const N: usize>(units: &[f32], rows: &[[f32; N]]) -> [f32; N] {
    let mut sums = [[0.0; N]; 4];
    for (units, rows) in units.as_chunks::<4>().0.iter().zip(rows.as_chunks::<4>().0) {
        for part in 0..4 {
            let mut row = rows[part];
            for weight in &mut row {
                *weight *= units[part];
            }
            sums[part] = add(sums[part], &row);
        }
    }
    add(add(sums[0], &sums[1]), &add(sums[2], &sums[3]))
}
