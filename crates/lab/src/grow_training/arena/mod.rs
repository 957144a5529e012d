//! Many games of the network against itself, for `learner/train.py`, which runs the network on all
//! of them at once. The network is both actor and critic.
//!
//! The arena sends its scenes, and the learner answers with the network's outputs. Each game then
//! plays one turn, and the arena sends the labels for the scenes of [`DELAY`] steps before, or none
//! yet. Outputs and labels have four numbers for each board, and then four for each vacant cell.

mod episode;
mod lookahead;
mod record;
mod teaching;
mod wire;

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use sixfold_rules::Game;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::grow_next::{Evaluator, Forecast, Network, Scene};

use self::episode::Episode;
use self::lookahead::Lookahead;
use self::record::Record;
use self::teaching::Teaching;
use crate::files::read;

/// How many later turns a turn's labels wait for.
const DELAY: usize = 7;

/// The outputs or the labels of one board or one cell.
type Numbers = [f32; 4];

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
    /// Label each position by a search too, which this network judges. It is read at every step.
    #[arg(long)]
    critic: Option<PathBuf>,
    /// How many turns that search tries.
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u8).range(2..))]
    tries: u8,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    let file = arguments.network.as_deref().map(read).transpose()?;
    let network = file.map(|bytes| Network::read(game.is_hex(), &bytes)).transpose()?;
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut arena = Arena::new(game, arguments.games.into(), arguments.seed);
    if let Some(path) = arguments.critic.clone() {
        arena.lookahead =
            Some(Lookahead::new(path, game.is_hex(), arguments.tries.into(), arena.random.fork())?);
    }
    loop {
        let scenes = arena.scenes();
        wire::send(&mut output, scenes.as_flattened())?;
        if let Some(network) = &network {
            wire::send_numbers(&mut output, &arena.outputs_of(network))?;
        }
        if input.fill_buf()?.is_empty() {
            return Ok(());
        }
        let teaching = wire::receive_teaching(&mut input)?;
        let outputs = wire::receive_numbers(&mut input, scenes.len())?;
        arena.lookahead.as_mut().map(Lookahead::reload).transpose()?;
        wire::send_numbers(&mut output, &arena.step(&outputs, teaching))?;
    }
}

struct Arena {
    game: Game,
    seats: Vec<Seat>,
    lookahead: Option<Lookahead>,
    random: Rng,
}

/// A place for one game after another.
struct Seat {
    episode: Episode,
    /// The latest turns, oldest first.
    records: VecDeque<Record>,
}

impl Arena {
    fn new(game: Game, games: usize, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let seat =
            |_| Seat { episode: Episode::new(game, random.fork()), records: VecDeque::new() };
        Self { game, seats: (0..games).map(seat).collect(), lookahead: None, random }
    }

    fn scenes(&self) -> Vec<wire::Row> {
        let (mut scene, mut rows) =
            (Scene::default(), vec![wire::Row::default(); self.seats.len()]);
        for (index, Seat { episode, .. }) in self.seats.iter().enumerate() {
            scene.describe(&episode.board, episode.symmetry);
            rows[index] = wire::board_row(&scene);
            rows.extend(wire::cell_rows(&scene));
        }
        rows
    }

    /// The outputs that the engine gives for the scenes.
    fn outputs_of(&self, network: &Network) -> Vec<Numbers> {
        let mut evaluator = Evaluator::new(CpuPath::detect(), network);
        let (mut forecast, mut outputs) = (Forecast::default(), vec![[0.0; 4]; self.seats.len()]);
        for (index, Seat { episode, .. }) in self.seats.iter().enumerate() {
            evaluator.evaluate(&episode.board, episode.symmetry, &mut forecast);
            outputs[index][..3].copy_from_slice(&forecast.kinds);
            outputs.extend(episode.board.vacant().iter().map(|&it| Numbers::from(forecast.at(it))));
        }
        outputs
    }

    /// Plays a turn in every game by the outputs for its scene, and returns the labels that are due.
    fn step(&mut self, outputs: &[Numbers], teaching: Teaching) -> Vec<Numbers> {
        let (boards, mut cells) = outputs.split_at(self.seats.len());
        let is_due = self.seats.iter().all(|seat| seat.records.len() == DELAY);
        let mut labels = vec![[0.0; 4]; if is_due { self.seats.len() } else { 0 }];
        let mut forecast = Forecast::default();
        for (index, Seat { episode, records }) in self.seats.iter_mut().enumerate() {
            let own = cells.split_off(..episode.board.vacant().len()).unwrap_or_default();
            forecast.kinds.copy_from_slice(&boards[index][..3]);
            forecast.set_cells(&episode.board, own.iter().map(|&numbers| numbers.into()));
            episode.expect(&forecast, records);
            let oldest = is_due.then(|| records.pop_front()).flatten();
            if let Some(record) = &oldest {
                labels[index] = record.label(teaching, &mut labels);
            }
            let mut record = episode.blank_record(oldest);
            if let Some(lookahead) = &mut self.lookahead {
                record.searched = lookahead.slopes(&episode.board, &forecast, teaching);
            }
            episode.play(&forecast, records, record);
            if episode.board.vacant().is_empty() {
                *episode = Episode::new(self.game, self.random.fork());
            }
        }
        labels
    }
}
