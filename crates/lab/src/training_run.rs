//! What training is told in every game.

use std::path::PathBuf;

use sixfold_rules::{Family, Game};

#[derive(clap::Args)]
pub struct TrainingRun {
    /// Where the weights and all that resumes the run are kept. Games may share a folder
    pub folder: PathBuf,
    /// How many positions of self-play to learn from, those of earlier runs included
    #[arg(long, default_value_t = 4_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    pub positions: u64,
    /// The weights that a new run starts from [default: the embedded ones]
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// The learning rate, which falls from this to zero
    #[arg(long, default_value_t = 0.0003)]
    pub rate: f32,
    /// The seed of the games
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
}

impl TrainingRun {
    /// The file of the latest weights. It is named like the embedded one that it may replace.
    pub fn weights(&self, game: Game) -> PathBuf {
        self.file(game, if game.family() == Family::Flip { "bin" } else { "net" })
    }

    pub fn file(&self, game: Game, ending: &str) -> PathBuf {
        self.folder.join(format!("{game}.{ending}"))
    }
}
