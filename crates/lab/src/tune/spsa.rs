//! Tuning a search's numbers by SPSA (Spall): each pair of games nudges all of them at once.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use clap::Args;
use fastrand::Rng;

const PAIRS_PER_REPORT: u32 = 50;

/// What to tune, and for how long.
#[derive(Args)]
pub struct Spsa {
    /// Each as NAME=VALUE:STEP, where a step either way should cost or gain a little strength.
    #[arg(required = true)]
    settings: Vec<Setting>,
    /// Pairs of games.
    #[arg(long, default_value_t = 2000)]
    pairs: u32,
    /// The share of a step that a won game is worth at first. It falls to a fifth of this.
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
}

/// Two engines that play each other, numbered 0 and 1.
pub trait Opponents {
    /// Gives an engine the nearest value of a setting that it accepts.
    fn set(&mut self, engine: usize, name: &str, value: f64) -> Result<()>;

    /// Plays one opening with both colours, and returns engine 0's wins less its losses.
    fn play_pair(&mut self, random: &mut Rng) -> Result<f64>;
}

impl Spsa {
    /// Prints the settings as it goes, in the form that resumes it.
    pub fn run(&self, opponents: &mut impl Opponents) -> Result<()> {
        self.tune(opponents, |settings| {
            let written: Vec<_> = settings.iter().map(Setting::to_string).collect();
            writeln!(io::stdout(), "{}", written.join(" "))
        })
    }

    fn tune(
        &self,
        opponents: &mut impl Opponents,
        mut report: impl FnMut(&[Setting]) -> io::Result<()>,
    ) -> Result<()> {
        let mut settings = self.settings.clone();
        // A resumed run starts from other values, and so plays other games.
        let seed = settings.iter().fold(0, |seed, setting| seed ^ setting.value.to_bits());
        let mut random = Rng::with_seed(seed);
        for pair in 1..=self.pairs {
            let rate = self.rate * (1.0 - 0.8 * f64::from(pair) / f64::from(self.pairs));
            nudge(&mut settings, opponents, rate, &mut random)?;
            if pair % PAIRS_PER_REPORT == 0 || pair == self.pairs {
                report(&settings)?;
            }
        }
        Ok(())
    }
}

/// Plays a random step forwards against the same step backwards, and moves towards the winner.
fn nudge(
    settings: &mut [Setting],
    opponents: &mut impl Opponents,
    rate: f64,
    random: &mut Rng,
) -> Result<()> {
    let either_way = |setting: &Setting| if random.bool() { setting.step } else { -setting.step };
    let steps: Vec<f64> = settings.iter().map(either_way).collect();
    for (setting, step) in settings.iter().zip(&steps) {
        opponents.set(0, &setting.name, setting.value + step)?;
        opponents.set(1, &setting.name, setting.value - step)?;
    }
    let gain = opponents.play_pair(random)?;
    for (setting, step) in settings.iter_mut().zip(steps) {
        setting.value = (setting.value + gain * rate * step).max(0.0);
    }
    Ok(())
}

#[derive(Clone)]
struct Setting {
    name: String,
    value: f64,
    step: f64,
}

impl FromStr for Setting {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, numbers) = text.split_once('=').context("expected NAME=VALUE:STEP")?;
        let (value, step) = numbers.split_once(':').context("expected NAME=VALUE:STEP")?;
        let (value, step): (f64, f64) = (value.parse()?, step.parse()?);
        ensure!(value.is_finite() && step.is_finite(), "expected finite numbers");
        Ok(Self { name: name.into(), value, step })
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={:.3}:{}", self.name, self.value, self.step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Engines that play better the nearer their setting is to 30, with a good deal of luck.
    struct Hill([f64; 2]);

    impl Opponents for Hill {
        fn set(&mut self, engine: usize, _name: &str, value: f64) -> Result<()> {
            self.0[engine] = value;
            Ok(())
        }

        fn play_pair(&mut self, random: &mut Rng) -> Result<f64> {
            let [one, other] = self.0.map(|value| -(value - 30.0).powi(2) / 1000.0);
            Ok(one - other + 2.0 * random.f64() - 1.0)
        }
    }

    #[test]
    fn noisy_games_lead_to_the_best_value_from_either_side() {
        for start in ["width=5:5", "width=60:5"] {
            let spsa = Spsa { settings: vec![start.parse().unwrap()], pairs: 4000, rate: 0.03 };
            let mut found = 0.0;
            let note = |settings: &[Setting]| {
                found = settings[0].value;
                Ok(())
            };
            spsa.tune(&mut Hill([0.0; 2]), note).unwrap();
            assert!((found - 30.0).abs() < 3.0, "{start} led to {found}");
        }
    }
}
