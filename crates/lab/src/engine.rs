//! Our own engine, as the lab's commands set it up.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use sixfold_rules::Game;
use sixfold_search::{Engine, Limits};

use crate::files::read;

/// An engine with the weights of a file, or with the embedded ones.
pub fn with_weights(game: Game, path: Option<&Path>) -> Result<Engine> {
    let mut engine = Engine::new();
    if let Some(path) = path {
        engine.set_weights(game, &read(path)?).with_context(|| format!("{path:?}"))?;
        warn(&mut engine);
    }
    Ok(engine)
}

pub fn set_option(engine: &mut Engine, game: Game, name: &str, value: &str) -> Result<()> {
    engine.set_option(game, name, value)?;
    warn(engine);
    Ok(())
}

/// A budget within a quarter of `nodes`. A search has one answer, so games need this to differ.
/// Random opening turns would distort who wins and when growth starts.
pub fn varied(nodes: u64, random: &mut fastrand::Rng) -> Limits {
    Limits::nodes(random.u64(nodes - nodes / 4..=nodes.saturating_add(nodes / 4)))
}

/// Says each warning once, however many engines a command sets up.
fn warn(engine: &mut Engine) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    for warning in engine.take_warnings() {
        if SAID.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.clone()) {
            eprintln!("warning: {warning}");
        }
    }
}
