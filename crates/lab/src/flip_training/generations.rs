//! Training by generations: the weights of one play the games that the next learns from.

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use clap::value_parser;

use super::{FlipGame, fit, selfplay};
use crate::files::{read, replace};
use crate::training_run::TrainingRun;

/// The hand-written evaluation is weak, so its games are quick and lean on their results.
const HANDWRITTEN_NODES: u64 = 100;
const HANDWRITTEN_LAMBDA: f32 = 0.85;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    run: TrainingRun,
    /// Start from random weights, with games of the hand-written evaluation
    #[arg(long, conflicts_with = "from")]
    afresh: bool,
    /// The positions of one generation
    #[arg(long, default_value_t = 2_000_000, value_parser = value_parser!(u64).range(1..))]
    generation: u64,
    /// The nodes of a move in self-play
    #[arg(long, default_value_t = 900)]
    nodes: u64,
    /// How many batches of 4,096 samples a generation learns from
    #[arg(long, default_value_t = 1200)]
    batches: i32,
    /// How many generations' games it draws them from
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    window: u64,
    /// How many threads play and learn. Keep it the same when you resume
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
}

/// Generations count from 1.
struct Generation<'a> {
    number: u64,
    arguments: &'a Arguments,
}

pub fn run<G: FlipGame>(arguments: &Arguments) -> Result<()> {
    std::fs::create_dir_all(&arguments.run.folder)?;
    let last = arguments.run.positions.div_ceil(arguments.generation);
    let generation = |number| Generation { number, arguments };
    let finished = (1..=last).take_while(|&it| generation(it).weights::<G>().exists()).last();
    // The last finished one comes up again, in case the run ended before its weights were copied.
    for generation in (finished.unwrap_or(1)..=last).map(generation) {
        if !generation.weights::<G>().exists() {
            eprintln!("{}, generation {}", G::GAME, generation.number);
            generation.play::<G>()?;
            generation.learn::<G>()?;
        }
        replace(&arguments.run.weights(G::GAME), &read(&generation.weights::<G>())?)?;
    }
    Ok(())
}

impl Generation<'_> {
    fn play<G: FlipGame>(&self) -> Result<()> {
        let threads = 0..self.arguments.threads;
        let shares: Vec<_> = threads.map(|thread| self.share_of_games::<G>(thread)).collect();
        thread::scope(|scope| {
            let players: Vec<_> =
                shares.iter().map(|share| scope.spawn(|| selfplay::run::<G>(share))).collect();
            players.into_iter().try_for_each(|it| it.join().unwrap_or_else(|it| resume_unwind(it)))
        })
    }

    fn share_of_games<G: FlipGame>(&self, thread: u8) -> selfplay::Arguments {
        let Arguments { run, generation, threads, .. } = self.arguments;
        let positions = generation.div_ceil(u64::from(*threads));
        let seed = run.seed.rotate_left(20) ^ (self.number as u32) << 8 ^ u32::from(thread);
        let mut share = selfplay::Arguments::new(self.samples::<G>(thread), positions, seed);
        (share.weights, share.nodes) = (self.earlier_weights::<G>(), self.arguments.nodes);
        if self.is_handwritten() {
            (share.handwritten, share.nodes) = (true, HANDWRITTEN_NODES);
            share.lambda = HANDWRITTEN_LAMBDA;
        }
        share
    }

    fn learn<G: FlipGame>(&self) -> Result<()> {
        let Arguments { run, batches, threads, .. } = self.arguments;
        let start = (!self.is_handwritten())
            .then(|| G::weights_or_embedded(self.earlier_weights::<G>().as_deref()))
            .transpose()?;
        let fitting = fit::Fitting {
            data: self.window().flat_map(|it| it.all_samples::<G>()).collect(),
            out: self.weights::<G>(),
            checkpoint: run.file(G::GAME, "checkpoint"),
            batches: *batches,
            rate: run.rate,
            threads: (*threads).into(),
        };
        fitting.run::<G>(start.as_ref())
    }

    /// The hand-written evaluation's games are dropped as soon as there are better ones.
    fn window(&self) -> impl Iterator<Item = Self> {
        let oldest = self.number.saturating_sub(self.arguments.window) + 1;
        let recent = (oldest..=self.number).map(|number| Self { number, ..*self });
        recent.filter(|it| self.is_handwritten() || !it.is_handwritten())
    }

    fn is_handwritten(&self) -> bool {
        self.arguments.afresh && self.number == 1
    }

    /// Those that play its games, unless the embedded ones do.
    fn earlier_weights<G: FlipGame>(&self) -> Option<PathBuf> {
        match self.number {
            1 => self.arguments.run.from.clone(),
            number => Some(Self { number: number - 1, ..*self }.weights::<G>()),
        }
    }

    fn weights<G: FlipGame>(&self) -> PathBuf {
        self.arguments.run.file(G::GAME, &format!("{}.bin", self.number))
    }

    fn samples<G: FlipGame>(&self, thread: u8) -> PathBuf {
        self.arguments.run.file(G::GAME, &format!("{}.{thread}.samples", self.number))
    }

    fn all_samples<G: FlipGame>(&self) -> Vec<PathBuf> {
        (0..self.arguments.threads).map(|thread| self.samples::<G>(thread)).collect()
    }
}
