//! What a cell hears from afar: the mean of the board, and of the liberties of the groups beside it.

use super::convolution::Bytes;
use super::encoding::{GROUPS, Site};
use super::{Block, LANES, Lanes, add, product};

/// The mover's groups, the opponent's, and the board.
const POOLS: usize = 2 * GROUPS + 1;
const BOARD: usize = 2 * GROUPS;

/// The cells that are no liberties of a side count as one more of its groups.
#[derive(Default)]
pub struct Pools {
    /// For each cell, its pool on either side.
    members: Vec<[usize; 2]>,
    /// For each pool that has cells, its number and 1 over their count.
    shares: Vec<(usize, f32)>,
    /// A row for each pool. A sum of 512 bytes below 128 fits in 16 bits.
    sums: Vec<[u16; LANES]>,
    /// One pool's row.
    mean: Vec<Lanes>,
    /// A row for each pool. The mover's groups pass the board's on.
    heard: Vec<Lanes>,
    spans: usize,
}

impl Pools {
    /// Sorts an encoding's cells into pools. Any further cells, up to `cells`, listen in.
    pub fn assign(&mut self, sites: &[Site], cells: usize, spans: usize) {
        let pools = |site: &Site| [site.groups[0].into(), GROUPS + usize::from(site.groups[1])];
        self.members.clear();
        self.members.extend(sites.iter().map(pools));
        let mut counts = [0; POOLS];
        self.members.as_flattened().iter().for_each(|&pool| counts[pool] += 1);
        counts[BOARD] = sites.len();
        let filled = counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
        self.shares.clear();
        self.shares.extend(filled.rev().map(|(pool, count)| (pool, 1.0 / count as f32)));
        self.members.resize(cells, [BOARD; 2]);
        self.sums.resize(POOLS * spans, [0; LANES]);
        self.mean.resize(spans, [0.0; LANES]);
        self.heard.resize(POOLS * spans, [0.0; LANES]);
        self.spans = spans;
    }

    /// Works out what each pool says, from a row for each of the encoding's cells.
    #[inline(always)]
    pub fn listen(&mut self, block: &Block, rows: &[Bytes]) {
        self.add_up(rows);
        let Self { shares, sums, mean, heard, spans, .. } = self;
        let spans = *spans;
        for &(pool, share) in shares.iter() {
            for (mean, sum) in mean.iter_mut().zip(&sums[pool * spans..]) {
                for lane in 0..LANES {
                    mean[lane] = f32::from(sum[lane]) * (share / block.levels);
                }
            }
            for (span, rows) in block.pools[pool / GROUPS].chunks(spans * LANES).enumerate() {
                let board = if pool < GROUPS { heard[BOARD * spans + span] } else { [0.0; LANES] };
                heard[pool * spans + span] = add(product(mean.as_flattened(), rows), &board);
            }
        }
    }

    #[inline(always)]
    fn add_up(&mut self, rows: &[Bytes]) {
        let (sums, spans) = (&mut self.sums[..], self.spans);
        for span in 0..spans {
            self.shares.iter().for_each(|&(pool, _)| sums[pool * spans + span] = [0; LANES]);
            let mut board = [0; LANES];
            for (cell, &pools) in self.members[..rows.len() / spans].iter().enumerate() {
                let bytes = rows[cell * spans + span];
                board = add_bytes(board, bytes);
                for pool in pools {
                    sums[pool * spans + span] = add_bytes(sums[pool * spans + span], bytes);
                }
            }
            sums[BOARD * spans + span] = board;
        }
    }

    /// One span of what a cell hears.
    #[inline(always)]
    pub fn heard(&self, cell: usize, span: usize) -> Lanes {
        let [ours, theirs] = self.members[cell];
        add(self.heard[ours * self.spans + span], &self.heard[theirs * self.spans + span])
    }
}

#[inline(always)]
fn add_bytes(mut sum: [u16; LANES], bytes: Bytes) -> [u16; LANES] {
    for lane in 0..LANES {
        sum[lane] += u16::from(bytes[lane]);
    }
    sum
}
