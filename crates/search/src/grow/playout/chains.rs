//! The mover's liberties, sorted by group.
//!
//! A cell that several groups share is chained to the lowest of them alone. Groups decide in
//! rising order, so each set of cells comes about in one way.

use super::grid::{Grid, SPOTS, Spot};
use super::survey::{Survey, link};

/// One group's liberties.
#[derive(Clone, Copy, Default)]
pub struct Chain {
    first: Spot,
    pub length: u16,
    /// How many of them touch another of the mover's groups.
    pub shared: u16,
    /// The [`link`] bits of all of them.
    pub links: u8,
    /// Whether the group has had its stone this turn.
    pub has_grown: bool,
}

pub struct Chains {
    chains: [Chain; 256],
    next: [Spot; SPOTS],
    /// The groups that have a chain, in rising order.
    pub live: Vec<u8>,
}

impl Default for Chains {
    fn default() -> Self {
        Self { chains: [Chain::default(); _], next: [Spot::NONE; _], live: Vec::new() }
    }
}

impl Chains {
    pub fn gather(&mut self, grid: &Grid, survey: &Survey, last_group: u8) {
        self.chains[..=usize::from(last_group)].fill(Chain::default());
        // Two blocks at a time halve the loop exits, which the processor cannot predict.
        let (pairs, _) = survey.liberties.as_chunks();
        for (pair, &[low, high]) in pairs.iter().enumerate().take(grid.blocks.div_ceil(2)) {
            for spot in spots(2 * pair, u64::from(high) << 32 | u64::from(low)) {
                let (chain, links) =
                    (&mut self.chains[usize::from(survey.first_group(spot))], survey.links[spot]);
                self.next[spot.index()] = std::mem::replace(&mut chain.first, spot);
                chain.length += 1;
                chain.shared += u16::from(links & link::JOINS != 0);
                chain.links |= links;
            }
        }
        self.live.resize(usize::from(last_group), 0);
        let mut count = 0;
        for group in 1..last_group + 1 {
            self.live[count] = group;
            count += usize::from(self.chains[usize::from(group)].length > 0);
        }
        self.live.truncate(count);
    }

    #[inline(always)]
    pub fn of(&self, group: u8) -> Chain {
        self.chains[usize::from(group)]
    }

    #[inline(always)]
    pub fn mark_grown(&mut self, group: u8) {
        // Number 0 stands for no group, which never blocks a cell.
        self.chains[usize::from(group)].has_grown = group != 0;
    }

    #[inline(always)]
    pub fn cells(&self, chain: Chain) -> impl Iterator<Item = Spot> + Clone {
        let mut spot = chain.first;
        (0..chain.length).map(move |_| {
            let next = self.next[spot.index()];
            std::mem::replace(&mut spot, next)
        })
    }
}

/// The cells whose bits are set, counting from the start of a block.
#[inline(always)]
pub fn spots(block: usize, mut bits: u64) -> impl Iterator<Item = Spot> + Clone {
    std::iter::from_fn(move || {
        let offset = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(Spot::of_block(block).step(offset as i16))
    })
}
