//! Random numbers that are looked up, not drawn in sequence.
//!
//! Two playouts with the same luck favour the same actions even after their positions have parted,
//! so the difference between their results says more (common random numbers).

/// The source of one turn's or one playout's random choices.
#[derive(Clone, Copy, Debug)]
pub struct Randomness(u64);

impl Randomness {
    /// Different seeds give unrelated luck.
    pub fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// Unrelated luck for each key.
    #[inline(always)]
    pub(super) fn at(self, key: usize) -> Self {
        Self(mix(self.0 ^ key as u64))
    }

    /// A waiting time, exponentially distributed and above 0.
    #[inline(always)]
    pub(super) fn wait(self) -> f32 {
        const BITS: u32 = 23;
        -libm::logf(((self.0 >> (64 - BITS)) as f32 + 0.5) / (1 << BITS) as f32)
    }
}

/// The output function of SplitMix64 (Steele, Lea and Flood, 2014).
#[inline(always)]
fn mix(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
