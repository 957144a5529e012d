//! The learnt weights, and their file format.
//!
//! A file is `SFGW`, a version byte and a geometry byte, and then little-endian 16-bit weights, in
//! which each 0 is followed by the number of further zeros.

use std::sync::{Arc, LazyLock};

use fastrand::Rng;

use super::playout::{Features, WEIGHTS};

const MAGIC: &[u8; 4] = b"SFGW";
const VERSION: u8 = 1;

/// The weight that doubles an option's odds.
pub const DOUBLING: i32 = 256;
/// Bounds the sum of an option's weights, so that its odds stay a normal `f32`.
pub const MAX_WEIGHT: i16 = 2047;

/// Odds as their binary logarithm in fixed point, lined up with the exponent of an `f32`.
pub type Logit = i32;
/// The logit that doubles the odds.
pub const LOGIT_UNIT: Logit = 1 << 23;

/// Two to the power of a logit, with straight lines between whole powers. Exact on every processor.
#[inline(always)]
pub fn odds(logit: Logit) -> f32 {
    f32::from_bits(1f32.to_bits().wrapping_add_signed(logit))
}

/// The inverse of [`odds`].
#[inline(always)]
pub fn logit(odds: f32) -> Logit {
    odds.to_bits().wrapping_sub(1f32.to_bits()).cast_signed()
}

/// Draws an index in proportion to its odds, which add up to `total`.
#[inline(always)]
pub fn draw(random: &mut Rng, total: f32, odds: impl Iterator<Item = f32>) -> usize {
    // The target stays below the total, which the same additions in the same order reach exactly.
    let target = total * ((random.u32(..) >> 9) as f32 / (1 << 23) as f32);
    let mut sum = 0.0;
    odds.take_while(|odds| {
        sum += odds;
        sum <= target
    })
    .count()
}

/// The weights for one geometry.
#[derive(Clone)]
pub struct Weights(pub Box<[i16; WEIGHTS]>);

impl Weights {
    pub fn zero() -> Self {
        Self(vec![0; WEIGHTS].try_into().expect("the length is right"))
    }

    pub fn embedded(hex: bool) -> Arc<Self> {
        fn load(hex: bool, bytes: &[u8]) -> Arc<Weights> {
            Arc::new(Weights::read(hex, bytes).expect("the embedded weights are valid"))
        }
        static HEX: LazyLock<Arc<Weights>> =
            LazyLock::new(|| load(true, include_bytes!("../../weights/hexsymple.bin")));
        static SQUARE: LazyLock<Arc<Weights>> =
            LazyLock::new(|| load(false, include_bytes!("../../weights/symple.bin")));
        Arc::clone(if hex { &HEX } else { &SQUARE })
    }

    #[inline(always)]
    pub fn logit(&self, features: Features) -> Logit {
        self.sum(features) * (LOGIT_UNIT / DOUBLING)
    }

    #[inline(always)]
    pub fn sum<const N: usize>(&self, features: [u32; N]) -> i32 {
        let mut sum = 0;
        for &feature in &features {
            sum += i32::from(self.0[feature as usize % WEIGHTS]);
        }
        sum
    }

    pub fn read(hex: bool, bytes: &[u8]) -> Result<Self, String> {
        let Some([version, geometry, body @ ..]) = bytes.strip_prefix(MAGIC) else {
            return Err("this is not a file of weights for a grow game".to_owned());
        };
        if *version != VERSION {
            return Err(format!("the file has version {version}, and this engine reads {VERSION}"));
        } else if *geometry != u8::from(hex) {
            return Err("the file is for the other grow game".to_owned());
        }
        let (pairs, odd_byte) = body.as_chunks();
        let mut numbers = pairs.iter().copied().map(i16::from_le_bytes);
        let (mut weights, mut count) = (Self::zero(), 0);
        while let Some(weight) = numbers.next() {
            if !(-MAX_WEIGHT..=MAX_WEIGHT).contains(&weight) {
                return Err(format!("weight {count} is {weight}, which is beyond {MAX_WEIGHT}"));
            }
            let slot = weights.0.get_mut(count);
            *slot.ok_or_else(|| format!("the file has more than {WEIGHTS} weights"))? = weight;
            let run = if weight == 0 { numbers.next() } else { Some(0) };
            count += run.map_or(0, |run| 1 + usize::from(run.cast_unsigned()));
        }
        if count != WEIGHTS || !odd_byte.is_empty() {
            return Err(format!("the file does not end after {WEIGHTS} weights: it has {count}"));
        }
        Ok(weights)
    }

    pub fn write(&self, hex: bool) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &[VERSION, u8::from(hex)]].concat();
        let runs = self.0.chunk_by(|&one, &next| one == 0 && next == 0);
        for run in runs.flat_map(|run| run.chunks(1 << 16)) {
            bytes.extend(run[0].to_le_bytes());
            if run[0] == 0 {
                bytes.extend(((run.len() - 1) as u16).to_le_bytes());
            }
        }
        bytes
    }
}
