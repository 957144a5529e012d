//! A residual network over the vacant cells, which gives a policy, ownership and the margin.
//!
//! Each block mixes a cell with its neighbours twice. In between, the cell hears the mean of the
//! board and of the liberties of each group beside it, because a group grows on one front at a
//! time.

mod arithmetic;
mod file;
mod forecast;
mod inference;

use std::sync::{Arc, LazyLock};

use self::arithmetic::{Matrix, Row};
pub use self::file::MAGIC;
pub use self::forecast::{Forecast, Outputs};
pub use self::inference::Evaluator;

/// The weights for one geometry.
pub struct Network {
    /// A row for each value of a cell's features.
    cell_features: Vec<Row>,
    /// The same for the board's.
    board_features: Vec<Row>,
    blocks: Vec<Block>,
    /// From a cell's row to its [`Outputs`], and on to its say in the board's.
    head: Matrix,
}

struct Block {
    /// From the means of the mover's group, the opponent's group and the board.
    pools: Vec<Matrix>,
    first: Convolution,
    second: Convolution,
}

struct Convolution {
    /// For the cell itself, and then for each neighbour.
    taps: Vec<Matrix>,
    bias: Row,
}

impl Network {
    pub fn embedded(hex: bool) -> Arc<Self> {
        fn load(hex: bool, bytes: &[u8]) -> Arc<Network> {
            Arc::new(Network::read(hex, bytes).expect("the embedded network is valid"))
        }
        static HEX: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(true, include_bytes!("../../../weights/hexsymple.net")));
        static SQUARE: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(false, include_bytes!("../../../weights/symple.net")));
        Arc::clone(if hex { &HEX } else { &SQUARE })
    }
}
