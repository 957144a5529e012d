//! The boards on which an arena plays.

use anyhow::{Result, bail};
use sixfold_rules::Game;

#[derive(Default, clap::Args)]
pub struct Boards {
    /// The sizes of the boards, as in 9,11,11 [default: half the usual one, and half any]. The first
    /// games take every size, so that they do not all end together.
    #[arg(long, value_delimiter = ',')]
    size: Vec<u8>,
}

impl Boards {
    /// At least one size, and each as often as it should be played.
    pub fn sizes(&self, game: Game) -> Result<Vec<u8>> {
        let (smallest, largest) = game.sizes().into_inner();
        if let Some(size) = self.size.iter().find(|size| !game.sizes().contains(size)) {
            bail!("--size {size}: {game} has sizes {smallest} to {largest}");
        }
        Ok(match self.size.is_empty() {
            true => (3..=largest).flat_map(|size| [size, game.default_shape().size()]).collect(),
            false => self.size.clone(),
        })
    }
}
