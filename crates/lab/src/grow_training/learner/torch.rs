//! Handing a run to the PyTorch learner, which starts this program again for its games.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sixfold_rules::Game;

use crate::training_run::TrainingRun;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/learner/train.py");

pub fn run(game: Game, run: &TrainingRun, sizes: &[u8], options: &[OsString]) -> Result<()> {
    let python = env::var_os("LEARNER_PYTHON").unwrap_or("python3".into());
    let mut command = Command::new(&python);
    command.args([SCRIPT, &game.to_string()]).arg(&run.folder);
    command.arg("--sizes").args(sizes.iter().map(u8::to_string));
    command.arg("--lab").arg(env::current_exe()?).args(options);
    if let Some(start) = &run.from {
        command.arg("--from").arg(start);
    }
    let status = command.status().with_context(|| format!("cannot start {python:?}"))?;
    ensure!(status.success(), "the learner ended with {status}");
    Ok(())
}
