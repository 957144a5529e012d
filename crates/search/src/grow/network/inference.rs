//! Running the network.

use sixfold_rules::cpu::{Cpu, CpuPath};
use sixfold_rules::with_cpu;

use super::arithmetic::{Matrix, Row, Sums, WIDTH, multiply};
use super::{Block, Convolution, Forecast, Network, Outputs};
use crate::grow::playout::{Board, GROUPS, Player, Scene, Site};

/// The head's outputs for `penalties` are this much too large, which keeps their weights precise.
const PENALTY_SCALE: f32 = 8.0;

/// A network and its working space.
pub struct Evaluator<'a> {
    cpu: CpuPath,
    network: &'a Network,
    scene: Scene,
    /// For each site, the rows of itself and its neighbours. A blank row stands in for a stone.
    taps: Vec<[u16; 7]>,
    /// What the blocks add to, with a row for each site.
    trunk: Vec<Row>,
    /// The inputs of a block's two convolutions, each with the blank row at its end.
    inputs: [Vec<Row>; 2],
}

impl<'a> Evaluator<'a> {
    pub fn new(cpu: CpuPath, network: &'a Network) -> Self {
        let (scene, taps, trunk, inputs) = Default::default();
        Self { cpu, network, scene, taps, trunk, inputs }
    }

    /// Judges a board that has a vacant cell.
    pub fn evaluate(&mut self, player: &mut Player, board: &Board, forecast: &mut Forecast) {
        player.describe(board, &mut self.scene);
        with_cpu!(self.cpu, |cpu| cpu.run(
            #[inline(always)]
            || {
                self.embed();
                for block in &self.network.blocks {
                    self.apply(cpu, block);
                }
                self.read_out(cpu, forecast);
            }
        ));
    }

    #[inline(always)]
    fn embed(&mut self) {
        let (network, sites) = (self.network, &self.scene.sites);
        let board = sum_rows(Row::default(), &network.board_features, self.scene.features);
        self.trunk.clear();
        self.taps.clear();
        for (place, site) in sites.iter().enumerate() {
            self.trunk.push(sum_rows(board, &network.cell_features, site.features));
            let mut taps = [place as u16; 7];
            for (tap, &step) in taps[1..].iter_mut().zip(&site.neighbours) {
                *tap = if step == 0 {
                    sites.len() as u16
                } else {
                    tap.wrapping_add_signed(step.into())
                };
            }
            self.taps.push(taps);
        }
        for inputs in &mut self.inputs {
            inputs.resize(sites.len(), Row::default());
            inputs.push(Row::default());
        }
    }

    #[inline(always)]
    fn apply(&mut self, cpu: impl Cpu, block: &Block) {
        let Self { scene, taps, trunk, inputs: [outer, inner], .. } = self;
        for (input, row) in outer.iter_mut().zip(&*trunk) {
            *input = row.rectified();
        }
        let [ours, theirs] = pool(cpu, &block.pools, &scene.sites, outer);
        convolve(cpu, &block.first, taps, outer, |place, mut row| {
            let [our_group, their_group] = scene.sites[place].groups.map(usize::from);
            row.add(&ours[our_group % GROUPS]);
            row.add(&theirs[their_group % GROUPS]);
            inner[place] = row.rectified();
        });
        convolve(cpu, &block.second, taps, inner, |place, row| trunk[place].add(&row));
    }

    #[inline(always)]
    fn read_out(&self, cpu: impl Cpu, forecast: &mut Forecast) {
        let mut kinds = [0.0; 3];
        let outputs = self.trunk.iter().map(
            #[inline(always)]
            |row| {
                let sums = product(cpu, &row.rectified(), &self.network.head);
                let [growth, placement, ownership, penalties, votes @ ..] = sums.numbers::<7>();
                kinds = std::array::from_fn(|kind| kinds[kind] + votes[kind]);
                Outputs { growth, placement, ownership, penalties: penalties / PENALTY_SCALE }
            },
        );
        forecast.set_cells(&self.scene.spots, outputs);
        forecast.kinds = kinds.map(|sum| sum / self.trunk.len() as f32);
    }
}

#[inline(always)]
fn sum_rows<const N: usize>(mut sum: Row, table: &[Row], rows: [u8; N]) -> Row {
    for row in rows {
        sum.add(&table[usize::from(row)]);
    }
    sum
}

#[inline(always)]
fn product(cpu: impl Cpu, row: &Row, matrix: &Matrix) -> Sums {
    let mut sums = [Sums::default()];
    multiply(cpu, [row], matrix, &mut sums);
    sums[0]
}

/// Hands `take` each site's place and its output, working on two sites at a time.
#[inline(always)]
fn convolve(
    cpu: impl Cpu,
    layer: &Convolution,
    taps: &[[u16; 7]],
    inputs: &[Row],
    mut take: impl FnMut(usize, Row),
) {
    for (index, pair) in taps.chunks(2).enumerate() {
        let (first, last) = (&pair[0], &pair[pair.len() - 1]);
        let mut sums = [Sums::default(); 2];
        for ((matrix, &one), &other) in layer.taps.iter().zip(first).zip(last) {
            let rows = [&inputs[usize::from(one)], &inputs[usize::from(other)]];
            multiply(cpu, rows, matrix, &mut sums);
        }
        for (offset, sums) in sums[..pair.len()].iter().enumerate() {
            let mut row = sums.rounded();
            row.add(&layer.bias);
            take(2 * index + offset, row);
        }
    }
}

/// What the liberties of each group hear, on either side. The board's part comes with the mover's.
/// The cells that are no liberties of a side count as one more of its groups.
#[inline(always)]
fn pool(cpu: impl Cpu, pools: &[Matrix], sites: &[Site], rows: &[Row]) -> [[Row; GROUPS]; 2] {
    let (mut groups, mut board) = ([[Mean::default(); GROUPS]; 2], Mean::default());
    for (site, row) in sites.iter().zip(rows) {
        board.add(row);
        for role in 0..2 {
            groups[role][usize::from(site.groups[role]) % GROUPS].add(row);
        }
    }
    let board = product(cpu, &board.row(), &pools[2]).rounded();
    let mut heard = [[board; GROUPS], [Row::default(); GROUPS]];
    for role in 0..2 {
        for (heard, mean) in heard[role].iter_mut().zip(&groups[role]) {
            if mean.count > 0 {
                heard.add(&product(cpu, &mean.row(), &pools[role]).rounded());
            }
        }
    }
    heard
}

/// A mean of rectified rows.
#[derive(Clone, Copy, Default)]
struct Mean {
    sums: [i32; WIDTH],
    count: u16,
}

impl Mean {
    #[inline(always)]
    fn add(&mut self, row: &Row) {
        for unit in 0..WIDTH {
            self.sums[unit] = self.sums[unit].wrapping_add(row.0[unit].into());
        }
        self.count += 1;
    }

    #[inline(always)]
    fn row(&self) -> Row {
        let (mut row, share) = (Row::default(), 1.0 / f32::from(self.count));
        for unit in 0..WIDTH {
            // Adding 2^23 rounds the mean into the low bits, which a cast would not do in vectors.
            row.0[unit] = (self.sums[unit] as f32 * share + (1 << 23) as f32).to_bits() as i16;
        }
        row
    }
}
