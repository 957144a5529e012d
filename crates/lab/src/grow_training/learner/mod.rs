//! Training the network on one core. `learner/train.py` does the same on a GPU, but a processor runs
//! PyTorch's many small operations several times slower than these.

mod loss;
mod matrix;
mod optimizer;
mod pass;
mod products;
mod span;
#[cfg(test)]
mod tests;
mod torch;
mod weights;

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use sixfold_rules::Game;
use sixfold_search::grow::Network;

use self::optimizer::Optimizer;
use self::pass::Pass;
use self::weights::{Role, Weights};
use super::arena::{Arena, Boards, Lookahead, Numbers, PolicyGradient, View};
use crate::files::{read, replace};
use crate::training_run::TrainingRun;

const STEPS_PER_SAVE: u64 = 500;
const WARM_UP_STEPS: i32 = 100;
/// A rounded weight flips back and forth however low the rate. From this share of the steps on
/// they stay, and the rest settles.
const SETTLING: f32 = 0.97;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    run: TrainingRun,
    /// Learn with PyTorch, which suits a GPU. `-- --help` lists the options that it takes after `--`
    #[arg(long, conflicts_with_all = ["positions", "rate", "seed", "games", "trials", "temperature", "far_share"])]
    torch: bool,
    #[arg(last = true, requires = "torch", hide = true)]
    torch_options: Vec<OsString>,
    /// How many games go on at once. A step learns from one turn of each.
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    #[command(flatten)]
    boards: Boards,
    /// Label each position by so many trials of four playouts too.
    #[arg(long, default_value_t = 1)]
    trials: u8,
    #[command(flatten)]
    policy_gradient: PolicyGradient,
}

pub fn run(game: Game, arguments: &Arguments) -> Result<()> {
    if arguments.torch {
        torch::run(game, &arguments.run, &arguments.boards.sizes(game)?, &arguments.torch_options)
    } else {
        learn(game, arguments)
    }
}

fn learn(game: Game, arguments: &Arguments) -> Result<()> {
    let (hex, path, run) = (game.is_hex(), &arguments.run.weights(game), &arguments.run);
    let last_step = run.positions.div_ceil(arguments.games.into());
    let (mut weights, mut step) = resume(hex, path, run.from.as_deref())?;
    let (mut optimizer, clock) = (Optimizer::new(&weights), Instant::now());
    let seed = u64::from(run.seed) ^ step << 32;
    let mut arena = Arena::new(game, &arguments.boards, arguments.games.into(), seed)?;
    let (mut waiting, mut errors) = (VecDeque::new(), Vec::new());
    while step < last_step {
        let network = Network::read(hex, &weights.write())?;
        waiting.push_back(arena.views());
        let lookahead = Lookahead::new(&network, arguments.trials.into());
        let labels = arena.step(&arena.outputs_of(&network), arguments.policy_gradient, lookahead);
        let due = if labels.is_empty() { None } else { waiting.pop_front() };
        let Some(views) = due else { continue };
        let (gradient, error) = gradient(&weights, &views, &labels);
        let (progress, steps) = (step as f32 / last_step as f32, optimizer.steps);
        optimizer.step(&mut weights, gradient, |role| run.rate * pace(role, progress, steps));
        errors.push(error);
        step += 1;
        if step % STEPS_PER_SAVE == 0 || step == last_step {
            replace(path, &weights.write())?;
            replace(&path.with_extension("steps"), step.to_string().as_bytes())?;
            let error = (errors.iter().sum::<f32>() / errors.len() as f32).sqrt();
            let turns = f64::from(optimizer.steps) * f64::from(arguments.games);
            let speed = turns / clock.elapsed().as_secs_f64();
            eprintln!(
                "step {step}: the value is off by {error:.3} points, {speed:.0} turns a second"
            );
            errors.clear();
        }
    }
    Ok(())
}

/// The weights so far, and the steps that they have had.
fn resume(hex: bool, path: &Path, start: Option<&Path>) -> Result<(Weights, u64)> {
    let cannot = |path: &Path| format!("cannot go on from {}", path.display());
    let load = |path| Weights::read(hex, &read(path)?).with_context(|| cannot(path));
    if !path.exists() {
        let embedded = || Weights::read(hex, Network::embedded_file(hex));
        return Ok((start.map_or_else(embedded, load)?, 0));
    }
    let weights = load(path)?;
    let note = path.with_extension("steps");
    let steps = if note.exists() { String::from_utf8(read(&note)?)? } else { "0".to_owned() };
    Ok((weights, steps.trim().parse().with_context(|| cannot(&note))?))
}

/// The share of the rate, for an optimizer that has taken so many steps.
fn pace(role: Role, progress: f32, steps: i32) -> f32 {
    let is_settled = role == Role::Convolution && progress > SETTLING;
    let warmth = ((steps + 1) as f32 / WARM_UP_STEPS as f32).min(1.0);
    if is_settled { 0.0 } else { warmth * (1.0 - progress) }
}

/// The gradient of a step's loss, and the mean squared error of its values.
fn gradient(weights: &Weights, views: &[View], labels: &[Numbers]) -> (Weights, f32) {
    let (rounded, mut gradient, mut errors) = (weights.rounded().packed(), weights.zeros(), 0.0);
    let (boards, mut cells) = labels.split_at(views.len());
    for (view, &board) in views.iter().zip(boards) {
        let own = cells.split_off(..view.sites.len()).unwrap_or_default();
        let pass = Pass::forward(&rounded, view);
        let (slopes, error) = loss::slopes(view, &pass.outputs, board, own);
        pass.backward(&slopes, &mut gradient);
        errors += error;
    }
    (gradient.unpacked(), errors / views.len() as f32)
}
