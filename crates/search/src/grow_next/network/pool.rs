//! What a cell hears from afar: the mean of the board, and of the liberties of the groups beside it.

use super::convolution::Bytes;
use super::scene::{GROUPS, Site};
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
    /// A row for each pool. The mover's groups pass the board's on.
    heard: Vec<Lanes>,
    spans: usize,
}

impl Pools {
    /// Sorts a scene's cells into pools. Any further cells, up to `cells`, listen in.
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
        self.heard.resize(POOLS * spans, [0.0; LANES]);
        self.spans = spans;
    }

    /// Works out what each pool says, from a row for each of the scene's cells.
    #[inline(always)]
    pub fn listen(&mut self, block: &Block, rows: &[Bytes]) {
        let Self { members, shares, sums, heard, spans } = self;
        let spans = *spans;
        shares.iter().for_each(|&(pool, _)| sums[pool * spans..][..spans].fill([0; LANES]));
        for (&[ours, theirs], row) in members.iter().zip(rows.chunks_exact(spans)) {
            for (span, bytes) in row.iter().enumerate() {
                for pool in [ours, theirs, BOARD] {
                    let mut sum = sums[pool * spans + span];
                    for lane in 0..LANES {
                        sum[lane] += u16::from(bytes[lane]);
                    }
                    sums[pool * spans + span] = sum;
                }
            }
        }
        for &(pool, share) in shares.iter() {
            let sum = sums[pool * spans..][..spans].as_flattened();
            for span in 0..spans {
                let said = product(sum, &block.pools[pool / GROUPS][span..], spans);
                let mut row =
                    if pool < GROUPS { heard[BOARD * spans + span] } else { [0.0; LANES] };
                for lane in 0..LANES {
                    row[lane] += said[lane] * (share / block.levels);
                }
                heard[pool * spans + span] = row;
            }
        }
    }

    /// One span of what a cell hears.
    #[inline(always)]
    pub fn heard(&self, cell: usize, span: usize) -> Lanes {
        let [ours, theirs] = self.members[cell];
        add(self.heard[ours * self.spans + span], &self.heard[theirs * self.spans + span])
    }
}
