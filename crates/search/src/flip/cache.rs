//! Static values that one thread has worked out lately. Each depth meets the last one's again.

use super::table::Key;

/// A value in the low 16 bits, under the rest of its key.
pub struct ValueCache(Box<[u64]>);

impl ValueCache {
    /// Any larger, and it would leave the processor's own cache.
    const MOST_SLOTS: usize = 1 << 14;

    /// A cache to go with a transposition table of this many slots.
    pub fn new(table_slots: usize) -> Self {
        Self(bytemuck::zeroed_slice_box(table_slots.min(Self::MOST_SLOTS)))
    }

    #[inline(always)]
    pub fn get_or(&mut self, key: Key, value: impl FnOnce() -> i16) -> i16 {
        let slot = &mut self.0[key.slot(self.0.len())];
        if *slot >> 16 != key.long_check() {
            *slot = key.long_check() << 16 | u64::from(value() as u16);
        }
        *slot as i16
    }
}
