//! Tuning the search's numbers by SPSA (Spall): each pair of games nudges all of them at once.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;
use clap::Args;
use fastrand::Rng;
use sixfold_rules::{Position, Side};
use sixfold_search::{Engine, Limits, Request};

use super::FlipGame;
use super::openings::random_opening;

/// Tunes search settings by self-play. It prints them as it goes, in the form that resumes it.
#[derive(Args)]
pub struct Arguments {
    /// Each as NAME=VALUE:STEP, where a step either way should cost or gain a little strength.
    #[arg(required = true)]
    settings: Vec<Setting>,
    /// The weights that play [default: the embedded ones].
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Nodes for each move.
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// Pairs of games.
    #[arg(long, default_value_t = 2000)]
    pairs: u32,
    /// The share of a step that a won game is worth at first. It falls to a fifth of this.
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
}

#[derive(Clone)]
struct Setting {
    name: String,
    value: f64,
    step: f64,
}

impl FromStr for Setting {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (name, numbers) = text.split_once('=').context("expected NAME=VALUE:STEP")?;
        let (value, step) = numbers.split_once(':').context("expected NAME=VALUE:STEP")?;
        Ok(Self { name: name.into(), value: value.parse()?, step: step.parse()? })
    }
}

/// A game is given to the side whose expected share reaches this.
const DECIDED: f64 = 0.97;
/// An opening is played only if neither side's expected share reaches this.
const UNFAIR: f64 = 0.7;
const PAIRS_PER_REPORT: u32 = 100;

pub fn run<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<()> {
    let mut settings = arguments.settings.clone();
    let mut engines = [engine::<G>(arguments)?, engine::<G>(arguments)?];
    let mut random =
        Rng::with_seed(settings.iter().fold(0, |seed, setting| seed ^ setting.value.to_bits()));
    for pair in 1..=arguments.pairs {
        let steps: Vec<f64> = settings
            .iter()
            .map(|setting| if random.bool() { setting.step } else { -setting.step })
            .collect();
        for (engine, sign) in engines.iter_mut().zip([1.0, -1.0]) {
            for (setting, step) in settings.iter().zip(&steps) {
                let value = (setting.value + sign * step).round().max(0.0);
                engine.set_option(G::GAME, &setting.name, &value.to_string())?;
            }
        }
        let opening = fair_opening::<G>(&mut engines[0], arguments.nodes, &mut random)?;
        let [ahead, behind] = &mut engines;
        let gain = play([ahead, behind], &opening, arguments.nodes)?
            - play([behind, ahead], &opening, arguments.nodes)?;
        let rate = arguments.rate * (1.0 - 0.8 * f64::from(pair) / f64::from(arguments.pairs));
        for (setting, step) in settings.iter_mut().zip(steps) {
            setting.value = (setting.value + 2.0 * gain * rate * step).max(0.0);
        }
        if pair % PAIRS_PER_REPORT == 0 || pair == arguments.pairs {
            let written = settings
                .iter()
                .map(|Setting { name, value, step }| format!("{name}={value:.1}:{step}"));
            println!("{}", written.collect::<Vec<_>>().join(" "));
        }
    }
    Ok(())
}

fn engine<G: FlipGame>(arguments: &Arguments) -> anyhow::Result<Engine> {
    let mut engine = Engine::new();
    engine.set_hash(1);
    if let Some(path) = &arguments.weights {
        engine.set_weights(G::GAME, G::read_weights(path)?.as_bytes())?;
    }
    Ok(engine)
}

fn request(position: Position, nodes: u64) -> Request {
    Request { limits: Limits::nodes(nodes), ..Request::new(position) }
}

fn fair_opening<G: FlipGame>(
    engine: &mut Engine,
    nodes: u64,
    random: &mut Rng,
) -> anyhow::Result<Position> {
    loop {
        let asked = request(Position::Flip(G::erase(random_opening::<G>(random)?).into()), nodes);
        let share = engine.analyze(&asked, &mut ())?.evaluation.share(Side::First);
        if share.max(1.0 - share) < UNFAIR {
            return Ok(asked.position);
        }
    }
}

/// The first player's share of one game.
fn play(mut engines: [&mut Engine; 2], opening: &Position, nodes: u64) -> anyhow::Result<f64> {
    engines.iter_mut().for_each(|engine| engine.new_game());
    let mut asked = request(opening.clone(), nodes);
    loop {
        let report = engines[asked.position.turn().index()].analyze(&asked, &mut ())?;
        let share = report.evaluation.share(Side::First);
        match report.best_move() {
            Some(best) if share.max(1.0 - share) < DECIDED => asked.position.play(best)?,
            _ => return Ok(share),
        }
    }
}
