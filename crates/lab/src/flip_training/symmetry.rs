//! Turning and mirroring bitboards, which gives each sample 8 or 12 faces.

use sixfold_rules::flip::{Bitboard, Geometry};

/// One symmetry, as the image of every byte of a bitboard.
pub struct Symmetry([[u64; 256]; 8]);

impl Symmetry {
    pub fn all<G: Geometry>() -> Vec<Self> {
        let image = |set: u64, symmetry| -> Bitboard {
            let points = Bitboard(set) & G::CELLS;
            points
                .filter_map(|point| G::point(G::SHAPE.transform(G::cell(point), symmetry)?))
                .collect()
        };
        let table = |symmetry| {
            Self(std::array::from_fn(|byte| {
                std::array::from_fn(|bits| image((bits as u64) << (8 * byte), symmetry).0)
            }))
        };
        (0..G::SHAPE.symmetries()).map(table).collect()
    }

    #[inline(always)]
    pub fn apply(&self, set: u64) -> u64 {
        self.0
            .iter()
            .zip(set.to_le_bytes())
            .fold(0, |image, (table, bits)| image | table[usize::from(bits)])
    }
}
