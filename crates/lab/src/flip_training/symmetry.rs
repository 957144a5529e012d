//! Turning and mirroring bitboards, which gives each sample 8 or 12 faces.

use sixfold_rules::flip::{Bitboard, Geometry};
use sixfold_search::flip::training;

/// One symmetry, as the image of every byte of a bitboard.
pub struct Symmetry([[u64; 256]; 8]);

impl Symmetry {
    pub fn all<G: Geometry>() -> Vec<Self> {
        let table = |symmetry: &training::Symmetry| {
            Self(std::array::from_fn(|byte| {
                std::array::from_fn(|bits| symmetry.set(Bitboard((bits as u64) << (8 * byte))).0)
            }))
        };
        training::Symmetry::all::<G>().iter().map(table).collect()
    }

    #[inline(always)]
    pub fn apply(&self, set: u64) -> u64 {
        self.0
            .iter()
            .zip(set.to_le_bytes())
            .fold(0, |image, (table, bits)| image | table[usize::from(bits)])
    }
}
