//! The self-play behind the network, spoken over standard input and output to `learner/train.py`.
//!
//! A message is its length in four bytes and then its bytes, and numbers are little-endian. The arena
//! sends scenes. The learner answers with a [`Teaching`] as two floats, and with the outputs. The
//! arena sends the labels that are due and its latest margins, and starts over. Outputs and labels
//! are 16-bit numbers in 1024ths, and margins are floats.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use sixfold_rules::Game;
use sixfold_search::grow::training::{Arena, Numbers, Teaching};

use crate::files::read;

const ONE: f32 = 1024.0;
/// A board or a cell takes this much of the scenes, and half as much of the outputs.
const SCENE_ROW: usize = 16;

/// Plays and labels games for the network's learner, which starts this by itself.
#[derive(clap::Args)]
pub struct Arguments {
    /// How many games go on at once.
    #[arg(long, default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// The seed of the games.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Follow all scenes with the outputs of this network, so that the learner can check its file.
    #[arg(long)]
    network: Option<PathBuf>,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let network = arguments.network.as_deref().map(read).transpose()?;
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    Arena::with(game, arguments.games.into(), arguments.seed, |arena| {
        loop {
            let scenes = arena.scenes();
            send(&mut output, &scenes)?;
            if let Some(network) = &network {
                send(&mut output, &encode(&arena.outputs_of(network)?))?;
            }
            if input.fill_buf()?.is_empty() {
                return Ok(());
            }
            let teaching = receive_teaching(&mut input)?;
            let outputs = decode(&receive(&mut input, scenes.len() / SCENE_ROW * 8)?);
            send(&mut output, &encode(&arena.step(&outputs, teaching)))?;
            send(&mut output, bytemuck::cast_slice(&std::mem::take(&mut arena.margins)))?;
        }
    })
}

fn send(output: &mut impl Write, message: &[u8]) -> io::Result<()> {
    output.write_all(&(message.len() as u32).to_le_bytes())?;
    output.write_all(message)?;
    output.flush()
}

fn receive(input: &mut impl Read, length: usize) -> Result<Vec<u8>> {
    let (mut header, mut message) = ([0; 4], vec![0; length]);
    input.read_exact(&mut header).context("the learner's message has no length")?;
    let stated = u32::from_le_bytes(header) as usize;
    ensure!(stated == length, "the learner's message has {stated} bytes, and should have {length}");
    input.read_exact(&mut message).context("the learner's message ends early")?;
    Ok(message)
}

fn receive_teaching(input: &mut impl Read) -> Result<Teaching> {
    let [temperature, far_share] = bytemuck::pod_read_unaligned(&receive(input, 8)?);
    Ok(Teaching { temperature, far_share })
}

fn encode(rows: &[Numbers]) -> Vec<u8> {
    let fixed = |&number: &f32| ((number * ONE + 0.5f32.copysign(number)) as i16).to_le_bytes();
    rows.as_flattened().iter().map(fixed).collect::<Vec<_>>().into_flattened()
}

fn decode(bytes: &[u8]) -> Vec<Numbers> {
    let number = |bytes| f32::from(i16::from_le_bytes(bytes)) / ONE;
    bytes.as_chunks().0.as_chunks().0.iter().map(|row| row.map(number)).collect()
}
