//! `sixfold-lab tune`: searching for better values of a search's numbers.

mod selfplay;
mod spsa;

use std::path::PathBuf;

use anyhow::Result;
use sixfold_rules::{Family, Game};

use self::selfplay::SelfPlay;
use self::spsa::Spsa;

/// Tunes search settings by self-play. It prints them as it goes, in the form that resumes it
#[derive(clap::Args)]
pub struct Args {
    /// The game, on its usual board
    pub game: Game,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    spsa: Spsa,
    /// The weights that play [default: the embedded ones]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The nodes of a move [default: 75000 in flip games, 1500 in grow games]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
}

impl Options {
    pub fn run(&self, game: Game) -> Result<()> {
        let nodes = self.nodes.unwrap_or(match game.family() {
            Family::Flip => 75_000,
            Family::Grow => 1_500,
        });
        self.spsa.run(&mut SelfPlay::new(game, self.weights.as_deref(), nodes)?)
    }
}
