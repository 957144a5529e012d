//! `sixfold play`

mod session;
mod sheet;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use sixfold_rules::{Game, Side};
use sixfold_search::Level;

use self::session::Session;
use self::sheet::Sheet;
use crate::args::{self, SetupArgs};
use crate::exit::BadInput;
use crate::lines::Lines;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  sixfold play
  sixfold play --game hexsymple --size 5 --level 2 --side black
  sixfold play --file saved.pgn --side both

At the prompt, type a move, or help for the commands.";

/// Play a game in the terminal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The engine's strength, from 1 (a beginner can win) to 10
    #[arg(long, value_name = "N", default_value_t = 3)]
    level: u32,
    /// Your side: x, o, w, b, first or second, or both for two people [default: the side to move]
    #[arg(long, value_name = "S")]
    side: Option<String>,
    /// Makes the engine's choices repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let resolved = args::resolve(&args.setup.read()?)?;
    let (game, mover) = (resolved.position.game(), resolved.position.turn());
    let engine = match &args.side {
        Some(name) => person(game, name)?.map(|side| !side),
        None => Some(!mover),
    };
    let (level, seed) = (Level::new(args.level)?, args.seed.unwrap_or_else(|| fastrand::u64(..)));
    let mut session = Session::new(Sheet::new(resolved), engine, level, seed);
    session.begin()?;
    while let Some(line) = ask()? {
        match session.obey(&line) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => output::error(error),
        }
    }
    session.end()
}

/// The side that a person takes; none if people take both.
fn person(game: Game, name: &str) -> Result<Option<Side>, BadInput> {
    match name.to_ascii_lowercase().as_str() {
        "both" => Ok(None),
        "first" => Ok(Some(Side::First)),
        "second" => Ok(Some(Side::Second)),
        _ => game.side(name).map(Some).ok_or_else(|| {
            let [first, second] = Side::BOTH.map(|side| game.letter(side));
            BadInput(format!("--side must be {first}, {second} or both in {game}, not {name:?}"))
        }),
    }
}

/// The next line of input; none at its end.
fn ask() -> io::Result<Option<String>> {
    let stdin = io::stdin().lock();
    if stdin.is_terminal() {
        io::stderr().write_all(b"> ")?;
    }
    Lines::new(stdin).next().transpose()
}
