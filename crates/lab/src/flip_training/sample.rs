//! One position of self-play, as it is stored: 32 little-endian bytes, with no file header.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use bytemuck::{Pod, Zeroable};
use sixfold_rules::flip::{Action, Bitboard, Board, Geometry};
use sixfold_rules::{Blocked, Side};

/// Everything is seen from the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    /// Our stones, their stones and the vacant cells.
    pub sets: [u64; 3],
    /// The search's choice, as an [`Action::index`].
    pub best: u16,
    /// The search's score.
    pub score: i16,
    /// The value to learn, from 0 to `u16::MAX`.
    pub target: u16,
    /// The margin by which the game ended.
    pub margin: i8,
    /// A random number that all the samples of one game share.
    pub game: u8,
}

impl Sample {
    pub fn board<G: Geometry>(&self) -> Board<G> {
        Board::new(self.sets.map(Bitboard), Side::First, Blocked::Pass)
    }

    pub fn best(&self) -> Action {
        Action::from_index(self.best.into())
    }

    pub fn target(&self) -> f32 {
        f32::from(self.target) / f32::from(u16::MAX)
    }
}

/// Reads the samples of several files, less any that an interrupted write left unfinished.
pub fn read_all<G: Geometry>(paths: &[PathBuf]) -> anyhow::Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for path in paths {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (index, bytes) in bytes.chunks_exact(size_of::<Sample>()).enumerate() {
            let sample: Sample = bytemuck::pod_read_unaligned(bytes);
            let board = sample.board::<G>();
            let is_whole = [board.ours().0, board.theirs().0, board.vacant().0] == sample.sets;
            let is_legal = sample.best() == Action::PASS || board.allows(sample.best());
            ensure!(
                is_whole && is_legal,
                "sample {index} of {} is not from this game",
                path.display()
            );
            samples.push(sample);
        }
    }
    ensure!(!samples.is_empty(), "there are no samples to read");
    Ok(samples)
}
