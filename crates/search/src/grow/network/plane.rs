//! A byte for each cell, in rows of one length, so that vectors can look at many cells' neighbours.

use crate::grow::grid::{Grid, Spot};

/// The cells that are worked on at once. As many blanks lie before the first row.
const CHUNK: usize = 32;
/// Holds the largest board, and the blanks on either side.
const LENGTH: usize = 1024;

/// A cell's place in a [`Plane`].
#[derive(Clone, Copy)]
pub struct Slot(usize);

impl Slot {
    #[inline(always)]
    pub fn of(grid: &Grid, spot: Spot) -> Self {
        Self((CHUNK + grid.slot(spot)) % LENGTH)
    }
}

/// Whatever is not a vacant cell holds 0.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Plane([u8; LENGTH]);

impl Plane {
    pub const BLANK: Self = Self([0; LENGTH]);

    /// Gives each cell that is marked with 255 in `vacant` a new byte, from its own in `source` and
    /// its neighbours' there, which `combine` has folded into one.
    #[inline(always)]
    pub fn gather(
        &mut self,
        grid: &Grid,
        [source, vacant]: [&Self; 2],
        combine: impl Fn(u8, u8) -> u8,
        finish: impl Fn(u8, u8) -> u8,
    ) {
        for start in (CHUNK..CHUNK + grid.slots).step_by(CHUNK) {
            let mut around = [0; CHUNK];
            for &step in &grid.steps {
                let next = source.chunk(start.wrapping_add_signed(step));
                for lane in 0..CHUNK {
                    around[lane] = combine(around[lane], next[lane]);
                }
            }
            let (own, vacant) = (source.chunk(start), vacant.chunk(start));
            for lane in 0..CHUNK {
                around[lane] = finish(own[lane], around[lane]) & vacant[lane];
            }
            self.0[start..][..CHUNK].copy_from_slice(&around);
        }
    }

    #[inline(always)]
    fn chunk(&self, start: usize) -> &[u8] {
        &self.0[start..start + CHUNK]
    }
}

impl std::ops::Index<Slot> for Plane {
    type Output = u8;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &u8 {
        &self.0[slot.0]
    }
}

impl std::ops::IndexMut<Slot> for Plane {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut u8 {
        &mut self.0[slot.0]
    }
}
