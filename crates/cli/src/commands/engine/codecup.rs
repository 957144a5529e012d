//! The CodeCup 2013 protocol: one game, in which each line is the opponent's turn.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use sixfold_rules::{Family, Game, Move, Position, Setup};
use sixfold_search::{Clock, Engine, Limits, Request};

use crate::exit::BadInput;
use crate::output;

/// The time for a game when no limit is given.
const USUAL_CLOCK: Duration = Duration::from_secs(30);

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

impl Args {
    /// The limits of a turn, for a player who has spent `spent` on earlier ones.
    fn limits(&self, position: &Position, spent: Duration) -> Limits {
        let usual = (self.time.is_none() && self.nodes.is_none()).then_some(USUAL_CLOCK);
        let allotted = self.clock.or(usual).map(|whole| {
            Clock { remaining: whole.saturating_sub(spent), increment: Duration::ZERO }
                .allot(position)
        });
        Limits { nodes: self.nodes, depth: None, time: self.time.into_iter().chain(allotted).min() }
    }
}

pub fn play(
    args: &Args,
    setup: Setup,
    lines: impl Iterator<Item = io::Result<String>>,
) -> Result<()> {
    let start = empty_board(setup)?;
    let (mut position, mut engine, mut spent) = (start.clone(), Engine::new(), Duration::ZERO);
    // Any size lets the engine carry what it has learnt from turn to turn.
    engine.set_hash(1);
    for (number, line) in (1u64..).zip(lines) {
        let (line, heard) = (line?, Instant::now());
        if line.eq_ignore_ascii_case("Quit") {
            break;
        } else if line.is_empty() {
            continue;
        } else if !(line.eq_ignore_ascii_case("Start") && position == start) {
            let played = position.parse_move(&line).and_then(|turn| position.play(&turn));
            played.with_context(|| format!("line {number}"))?;
        }
        let request =
            Request { limits: args.limits(&position, spent), ..Request::new(position.clone()) };
        if let Some(turn) = engine.analyze(&request, &mut ())?.best_move() {
            output::line(spell(turn))?;
            position.play(turn)?;
        }
        spent += heard.elapsed();
    }
    Ok(())
}

fn empty_board(mut setup: Setup) -> Result<Position> {
    if setup.game.is_empty() {
        setup.game = Game::Symple.to_string();
    }
    let position = setup.start()?;
    match position.game().family() {
        Family::Grow => Ok(position),
        Family::Flip => Err(BadInput("--codecup plays symple or hexsymple".to_owned()).into()),
    }
}

/// `C4-G4-K11`, with a placed stone last.
fn spell(turn: &Move) -> String {
    turn.targets().map(|cell| cell.to_string().to_uppercase()).collect::<Vec<_>>().join("-")
}
