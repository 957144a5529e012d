//! Estimates that one thread has worked out lately. Each depth meets the last one's again.

use bytemuck::Zeroable;

use super::network::Estimate;
use super::score::Score;
use super::table::Key;

#[derive(Clone, Copy, Zeroable)]
struct Slot {
    check: u32,
    score: i16,
    /// It is 0 in an unused slot.
    doubt: u16,
}

pub struct EstimateCache(Box<[Slot]>);

impl EstimateCache {
    /// Any larger, and it would leave the processor's own cache.
    const MOST_SLOTS: usize = 1 << 14;

    /// A cache to go with a transposition table of this many slots.
    pub fn new(table_slots: usize) -> Self {
        Self(bytemuck::zeroed_slice_box(table_slots.min(Self::MOST_SLOTS)))
    }

    #[inline(always)]
    pub fn get_or(&mut self, key: Key, estimate: impl FnOnce() -> Estimate) -> Estimate {
        let slot = &mut self.0[key.slot(self.0.len())];
        if slot.check != key.long_check() || slot.doubt == 0 {
            let Estimate { score, doubt } = estimate();
            *slot =
                Slot { check: key.long_check(), score: score.get() as i16, doubt: doubt as u16 };
        }
        Estimate { score: Score::estimate(slot.score.into()), doubt: slot.doubt.into() }
    }
}
