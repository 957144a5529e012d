//! From files of samples to a file of weights.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use fastrand::Rng;
use sixfold_rules::cpu::CpuPath;
use sixfold_rules::with_cpu;
use sixfold_search::flip::training::{Kernel, Weights};

use super::policy::Policy;
use super::sample::{Sample, read_all};
use super::symmetry::Symmetry;
use super::value::Model;
use super::{FlipGame, calibrate};
use crate::files;

/// Fits the network and the move ordering to self-play.
#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    fitting: Fitting,
    /// Start from the network in these weights if there is no checkpoint [default: a random one].
    #[arg(long)]
    from: Option<PathBuf>,
}

#[derive(Args)]
pub struct Fitting {
    /// Files of samples.
    #[arg(required = true)]
    pub data: Vec<PathBuf>,
    /// The file of weights to write.
    #[arg(long)]
    pub out: PathBuf,
    /// The network in floating point: read at the start if it exists, and written as training goes.
    #[arg(long)]
    pub checkpoint: PathBuf,
    /// How many batches of 4,096 samples to learn from.
    #[arg(long, default_value_t = 4000)]
    pub batches: i32,
    /// The learning rate, which falls from this to zero.
    #[arg(long, default_value_t = 0.0015)]
    pub rate: f32,
    /// Threads learn from batches of their own, and average their networks every few batches.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=256))]
    pub threads: i32,
}

const BATCH: usize = 4096;
/// A thread's batches between two averagings.
const ROUND: i32 = 10;
/// The first steps are short, since their moments are guesses.
const WARMING_STEPS: f32 = 30.0;
const ROUNDS_PER_CHECKPOINT: i32 = 200;
const MOST_POLICY_SAMPLES: usize = 600_000;

pub fn run<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<()> {
    let start = arguments.from.as_deref().map(G::read_weights).transpose()?;
    arguments.fitting.run::<G>(start.as_ref())
}

impl Fitting {
    pub fn run<G: FlipGame>(&self, start: Option<&Weights>) -> anyhow::Result<()> {
        let (held_out, samples): (Vec<_>, Vec<_>) =
            read_all::<G>(&self.data)?.into_iter().partition(|sample| sample.game < 4);
        ensure!(!samples.is_empty(), "there are too few games to train on");
        let mut random = Rng::with_seed(samples.len() as u64);
        let mut model = Model::random(G::SHAPE, &mut random);
        if self.checkpoint.exists() {
            let restored = std::fs::read(&self.checkpoint)
                .map_err(Into::into)
                .and_then(|bytes| model.restore(&bytes));
            restored.with_context(|| format!("cannot read {}", self.checkpoint.display()))?;
        } else if let Some(weights) = start {
            model.adopt(weights);
        }
        let model = fit_value::<G>(self, model, [&samples, &held_out], &mut random)?;
        let mut weights = model.quantise(G::SHAPE);
        let head = weights.parts_mut().0;
        fit_policy::<G>(&samples, &mut random).quantise(&mut head.policy);
        head.curve = calibrate::fit(&samples);
        files::replace(&self.out, weights.as_bytes())
    }
}

fn fit_value<G: FlipGame>(
    arguments: &Fitting,
    model: Model,
    [samples, held_out]: [&[Sample]; 2],
    random: &mut Rng,
) -> anyhow::Result<Model> {
    let mut models = vec![model; arguments.threads as usize];
    let symmetries = &Symmetry::all::<G>();
    let steps = (arguments.batches / arguments.threads).max(1);
    let rounds = (steps - 1) / ROUND + 1;
    // An average is less noisy than each of its parts, so they can take longer steps.
    let first_rate = arguments.rate * (arguments.threads as f32).sqrt();
    for round in 1..=rounds {
        let learn = move |model: &mut Model, mut random: Rng| {
            for step in (round - 1) * ROUND..steps.min(round * ROUND) {
                let warmth = ((step + 1) as f32 / WARMING_STEPS).min(1.0);
                let rate = first_rate * warmth * (1.0 - step as f32 / steps as f32);
                let batch = draw_batch(samples, symmetries, &mut random);
                with_cpu!(CpuPath::detect(), |cpu| learn_batch::<G>(
                    cpu,
                    model,
                    &batch,
                    step + 1,
                    rate
                ));
            }
        };
        std::thread::scope(|scope| {
            for model in &mut models {
                let random = random.fork();
                scope.spawn(move || learn(model, random));
            }
        });
        Model::average(&mut models);
        if round % ROUNDS_PER_CHECKPOINT == 0 || round == rounds {
            files::replace(&arguments.checkpoint, &models[0].checkpoint())?;
            let (batches, error) = (
                steps.min(round * ROUND) * arguments.threads,
                mean_error::<G>(&models[0], held_out),
            );
            eprintln!("batch {batches}: squared error {error:.5} on held-out games");
        }
    }
    Ok(models.swap_remove(0))
}

fn draw_batch(samples: &[Sample], symmetries: &[Symmetry], random: &mut Rng) -> Vec<Sample> {
    // Fetching first lets the cache misses overlap.
    let mut batch: Vec<Sample> =
        (0..BATCH).map(|_| samples[random.usize(..samples.len())]).collect();
    for (sample, symmetry) in batch.iter_mut().zip(symmetries.iter().cycle()) {
        sample.sets = sample.sets.map(|set| symmetry.apply(set));
    }
    // Boards that are as full share more inputs, whose gradients then stay in the cache.
    batch.sort_unstable_by_key(|sample| sample.sets[2].count_ones());
    batch
}

fn learn_batch<G: FlipGame>(
    cpu: impl Kernel,
    model: &mut Model,
    batch: &[Sample],
    number: i32,
    rate: f32,
) {
    cpu.run(
        #[inline(always)]
        || {
            for sample in batch {
                model.learn::<G>(cpu, sample);
            }
            model.step(number, rate);
        },
    );
}

fn mean_error<G: FlipGame>(model: &Model, samples: &[Sample]) -> f32 {
    let error = |sample: &Sample| (model.value(&sample.board::<G>()) - sample.target()).powi(2);
    samples.iter().map(error).sum::<f32>() / samples.len() as f32
}

fn fit_policy<G: FlipGame>(samples: &[Sample], random: &mut Rng) -> Policy {
    let mut policy = Policy::untrained();
    let count = samples.len().min(MOST_POLICY_SAMPLES);
    let hits =
        (0..count).filter(|_| policy.learn::<G>(&samples[random.usize(..samples.len())])).count();
    eprintln!(
        "the ordering puts the search's move first in {:.1}% of positions",
        100.0 * hits as f32 / count as f32
    );
    policy
}
