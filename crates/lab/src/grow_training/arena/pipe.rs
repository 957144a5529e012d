//! An arena as a process, for `learner/train.py`, which runs the network on all its games at once.

use std::io::{self, BufRead};
use std::path::PathBuf;

use anyhow::Result;
use sixfold_rules::Game;
use sixfold_search::grow::Network;

use super::{Arena, Boards, wire};
use crate::files::read;

/// Plays and labels games for the network's learner, which starts this by itself.
#[derive(clap::Args)]
pub struct Arguments {
    /// How many games go on at once.
    #[arg(long, default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    #[command(flatten)]
    boards: Boards,
    /// The seed of the games.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Follow all encodings with the outputs of this network, so that the learner can check its file.
    #[arg(long)]
    network: Option<PathBuf>,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let file = arguments.network.as_deref().map(read).transpose()?;
    let network = file.map(|bytes| Network::read(game.is_hex(), &bytes)).transpose()?;
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut arena = Arena::new(game, &arguments.boards, arguments.games.into(), arguments.seed)?;
    loop {
        let encodings = wire::rows(&arena.views());
        wire::send(&mut output, encodings.as_flattened())?;
        if let Some(network) = &network {
            wire::send_numbers(&mut output, &arena.outputs_of(network))?;
        }
        if input.fill_buf()?.is_empty() {
            return Ok(());
        }
        let policy_gradient = wire::receive_policy_gradient(&mut input)?;
        let outputs = wire::receive_numbers(&mut input, encodings.len())?;
        wire::send_numbers(&mut output, &arena.step(&outputs, policy_gradient, None))?;
    }
}
