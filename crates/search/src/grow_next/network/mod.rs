//! A residual network over the vacant cells, which gives the policy, ownership and the value.
//!
//! Each block mixes a cell with its neighbours twice. In between, the cell hears the mean of the
//! board and of the liberties of each group beside it, because a group grows on one front at a
//! time. `crates/lab/learner` holds the same network in PyTorch, and trains it.

mod convolution;
mod file;
mod forecast;
mod inference;
mod kernel;
mod pool;
mod scene;
mod survey;

use std::sync::{Arc, LazyLock};

use self::convolution::Convolution;
pub use self::forecast::{Forecast, Outputs};
pub use self::inference::Evaluator;
pub use self::scene::{Scene, Site};

/// The units that are worked on at once. A network's width is a multiple of it.
const LANES: usize = 16;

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
    /// For each unit, its weight in the four [`Outputs`] and in a vote for each kind of turn.
    head: Vec<Lanes>,
}

struct Block {
    /// The levels into which it divides a unit's 1, to fit it into a byte.
    levels: f32,
    /// From the means of the mover's group, the opponent's group and the board. Each has a row for
    /// each unit of the mean.
    pools: [Vec<Lanes>; 3],
    first: Convolution,
    second: Convolution,
}

impl Network {
    /// The network that this engine plays with, on hex boards or on square ones.
    pub fn embedded(hex: bool) -> Arc<Self> {
        fn load(hex: bool, bytes: &[u8]) -> Arc<Network> {
            Arc::new(Network::read(hex, bytes).expect("the embedded network is valid"))
        }
        static HEX: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(true, include_bytes!("../../../weights/next/hexsymple.net")));
        static SQUARE: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(false, include_bytes!("../../../weights/next/symple.net")));
        Arc::clone(if hex { &HEX } else { &SQUARE })
    }

    /// The products of bytes that its convolutions take for each vacant cell.
    pub fn products_per_cell(&self) -> usize {
        self.blocks.iter().map(|block| block.first.products() + block.second.products()).sum()
    }
}

#[inline(always)]
fn add(mut sum: Lanes, other: &Lanes) -> Lanes {
    for lane in 0..LANES {
        sum[lane] += other[lane];
    }
    sum
}

/// Units times every `stride`th span of a matrix. Four sums at once keep the adders busy.
#[inline(always)]
fn product<T: Copy + Into<f32>>(units: &[T], matrix: &[Lanes], stride: usize) -> Lanes {
    let mut sums = [[0.0; LANES]; 4];
    for (index, four) in units.as_chunks::<4>().0.iter().enumerate() {
        for part in 0..4 {
            let (unit, weights) = (four[part].into(), &matrix[(4 * index + part) * stride]);
            for lane in 0..LANES {
                sums[part][lane] += unit * weights[lane];
            }
        }
    }
    add(add(sums[0], &sums[1]), &add(sums[2], &sums[3]))
}
