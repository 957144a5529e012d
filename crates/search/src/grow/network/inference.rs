//! Running the network.

use sixfold_rules::cpu::{CpuPath, Portable};

use super::convolution::{Bytes, Taps, to_bytes};
use super::kernel::Kernel;
use super::pool::Pools;
use super::{
    Block, Encoding, HEAD_OUTPUTS, LANES, Lanes, Network, Outputs, Prediction, add, product,
};
use crate::grow::board::Board;
use crate::grow::grid::Symmetry;

/// The head's outputs for `penalties` are this much too large, which keeps their weights precise.
const PENALTY_SCALE: f32 = 8.0;

/// A network and its working space.
pub struct Evaluator<'a> {
    cpu: CpuPath,
    network: &'a Network,
    encoding: Encoding,
    /// For each cell. Blank cells fill the last tile.
    taps: Vec<Taps>,
    /// What the blocks add to, with a row for each cell.
    trunk: Vec<Lanes>,
    /// The inputs of a block's two convolutions: the blank row, and then one for each cell.
    inputs: [Vec<Bytes>; 2],
    pools: Pools,
    heads: Vec<[f32; HEAD_OUTPUTS]>,
}

impl<'a> Evaluator<'a> {
    /// Every path gives the same predictions, bit for bit.
    pub fn new(cpu: CpuPath, network: &'a Network) -> Self {
        let (encoding, taps, trunk, inputs, pools, heads) = Default::default();
        Self { cpu, network, encoding, taps, trunk, inputs, pools, heads }
    }

    /// Judges a board as it looks under a symmetry. A full board needs no prediction, and gets none.
    pub fn evaluate(&mut self, board: &Board, symmetry: Symmetry, prediction: &mut Prediction) {
        if board.vacant().is_empty() {
            return;
        }
        self.encoding.describe(board, symmetry);
        // A tile is as many cells as have room for their sums in the registers.
        match self.cpu {
            #[cfg(target_arch = "x86_64")]
            CpuPath::Vnni(cpu) => self.run::<4>(cpu),
            #[cfg(target_arch = "x86_64")]
            CpuPath::Avx512(cpu) => self.run::<2>(cpu),
            #[cfg(target_arch = "x86_64")]
            CpuPath::Avx2(cpu) => self.run::<1>(cpu),
            #[cfg(target_arch = "x86_64")]
            CpuPath::Popcnt(cpu) => self.run::<1>(cpu),
            #[cfg(target_arch = "aarch64")]
            CpuPath::Neon(cpu) => self.run::<1>(cpu),
            _ => self.run::<1>(Portable),
        }
        let [.., place, grow, balance, _] = self.heads.iter().fold([0.0; HEAD_OUTPUTS], add);
        prediction.kinds = [place, grow, balance].map(|votes| votes / self.heads.len() as f32);
        let outputs = self.heads.iter().map(|&[growth, placement, ownership, penalties, ..]| {
            Outputs { growth, placement, ownership, penalties: penalties / PENALTY_SCALE }
        });
        prediction.set_cells(board, outputs);
    }

    fn run<const TILE: usize>(&mut self, kernel: impl Kernel) {
        kernel.run(
            #[inline(always)]
            || {
                self.lay_out(self.encoding.sites.len().next_multiple_of(TILE));
                self.embed();
                for block in &self.network.blocks {
                    self.apply::<TILE>(kernel, block);
                }
                self.read_out()
            },
        )
    }

    fn lay_out(&mut self, cells: usize) {
        let (sites, spans) = (&self.encoding.sites, self.network.spans);
        self.taps.clear();
        self.taps.extend(sites.iter().zip(1..).map(|(site, place)| {
            let mut taps = [place; 7];
            taps[1..].copy_from_slice(&site.neighbours);
            taps
        }));
        self.taps.resize(cells, Taps::default());
        self.trunk.resize(cells * spans, [0.0; LANES]);
        self.inputs.iter_mut().for_each(|rows| rows.resize((1 + cells) * spans, [0; LANES]));
        self.pools.assign(sites, cells, spans);
    }

    #[inline(always)]
    fn embed(&mut self) {
        let Network { spans, ref cell_features, ref board_features, .. } = *self.network;
        for span in 0..spans {
            let mut board = [0.0; LANES];
            for row in self.encoding.features {
                board = add(board, &board_features[usize::from(row) * spans + span]);
            }
            for (cell, site) in self.encoding.sites.iter().enumerate() {
                let mut units = board;
                for row in site.features {
                    units = add(units, &cell_features[usize::from(row) * spans + span]);
                }
                self.trunk[cell * spans + span] = units;
            }
        }
    }

    #[inline(always)]
    fn apply<const TILE: usize>(&mut self, kernel: impl Kernel, block: &Block) {
        let Self { network, encoding, taps, trunk, inputs: [outer, inner], pools, .. } = self;
        let (trunk, inner, spans) = (&mut trunk[..], &mut inner[..], network.spans);
        let rows = &mut outer[spans..][..encoding.sites.len() * spans];
        to_bytes(trunk.as_flattened(), block.levels, rows.as_flattened_mut());
        pools.listen(block, rows);
        block.first.apply::<TILE>(
            kernel,
            taps,
            outer,
            #[inline(always)]
            |cell, span, units| {
                let units = add(units, &pools.heard(cell, span));
                let mut bytes = [0; LANES];
                to_bytes(&units, block.levels, &mut bytes);
                inner[(1 + cell) * spans + span] = bytes;
            },
        );
        block.second.apply::<TILE>(
            kernel,
            taps,
            inner,
            #[inline(always)]
            |cell, span, units| {
                trunk[cell * spans + span] = add(units, &trunk[cell * spans + span])
            },
        );
    }

    #[inline(always)]
    fn read_out(&mut self) {
        for unit in self.trunk.as_flattened_mut() {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        self.heads.resize(self.encoding.sites.len(), [0.0; HEAD_OUTPUTS]);
        for (head, row) in self.heads.iter_mut().zip(self.trunk.chunks_exact(self.network.spans)) {
            *head = product(row.as_flattened(), &self.network.head);
        }
    }
}
