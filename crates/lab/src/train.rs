//! `sixfold-lab train`: self-play and learning, for any of the games.

use anyhow::Result;
use sixfold_rules::Game;
use sixfold_rules::flip::{Hex, Square};

use crate::flip_training::generations;
use crate::grow_training::learner;

/// Trains a game's weights by self-play. Run it again to resume
#[derive(clap::Args)]
#[command(subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
pub struct Args {
    #[command(subcommand)]
    game: Training,
}

#[derive(clap::Subcommand)]
enum Training {
    /// Writes FOLDER/hexxagon.bin
    Hexxagon(generations::Arguments),
    /// Writes FOLDER/ataxx.bin
    Ataxx(generations::Arguments),
    /// Writes FOLDER/hexsymple.net
    Hexsymple(learner::Arguments),
    /// Writes FOLDER/symple.net
    Symple(learner::Arguments),
}

pub fn run(args: &Args) -> Result<()> {
    match &args.game {
        Training::Hexxagon(arguments) => generations::run::<Hex>(arguments),
        Training::Ataxx(arguments) => generations::run::<Square>(arguments),
        Training::Hexsymple(arguments) => learner::run(Game::Hexsymple, arguments),
        Training::Symple(arguments) => learner::run(Game::Symple, arguments),
    }
}
