//! `--codecup`: one game, searched on the thread that reads its lines.

use std::io;
use std::time::{Duration, Instant};

use anyhow::Result;
use sixfold_protocols::codecup::{Action, Session, TimeControl};
use sixfold_rules::{Game, Position, Setup, grow};
use sixfold_search::Engine;

use crate::error::BadInput;
use crate::output;

#[derive(clap::Args)]
#[group(id = "codecup-args")]
#[command(next_help_heading = "CodeCup", about = None)]
pub struct Args {
    /// Speak the CodeCup 2013 protocol; the game is Symple unless --game says hexsymple
    #[arg(long)]
    pub codecup: bool,
    /// The time for the whole game [default: 30s, unless another limit is given]
    #[arg(long, requires = "codecup", value_name = "DURATION", value_parser = humantime::parse_duration)]
    clock: Option<Duration>,
    /// The most time for a turn
    #[arg(long, requires = "codecup", value_name = "DURATION", value_parser = humantime::parse_duration)]
    time: Option<Duration>,
    /// The most nodes for a turn
    #[arg(long, requires = "codecup", value_name = "N", value_parser = crate::args::nodes)]
    nodes: Option<u64>,
}

pub fn play(
    args: &Args,
    setup: Setup,
    lines: impl Iterator<Item = io::Result<String>>,
) -> Result<()> {
    let Args { clock, time, nodes, .. } = *args;
    let mut session = Session::new(empty_board(setup)?, TimeControl { clock, time, nodes });
    let (mut engine, mut spent) = (Engine::new(), Duration::ZERO);
    // Any size lets the engine carry what it has learnt from turn to turn.
    engine.set_hash(1);
    for line in lines {
        let (line, heard) = (line?, Instant::now());
        match session.hear(&line, spent)? {
            None => {}
            Some(Action::Quit) => break,
            Some(Action::Search(request)) => {
                if let Some(turn) = engine.analyze(&request, &mut ())?.best_move() {
                    output::line(session.play(turn)?)?;
                }
                spent += heard.elapsed();
            }
        }
    }
    Ok(())
}

fn empty_board(mut setup: Setup) -> Result<grow::Position> {
    if setup.game.is_empty() {
        setup.game = Game::Symple.to_string();
    }
    match setup.start()? {
        Position::Grow(position) => Ok(position),
        Position::Flip(_) => Err(BadInput("--codecup plays symple or hexsymple".to_owned()).into()),
    }
}
