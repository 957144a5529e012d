//! `sixfold play`

mod score_sheet;
mod session;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use sixfold_protocols::Lines;
use sixfold_rules::{Game, Side};
use sixfold_search::Level;

use self::score_sheet::ScoreSheet;
use self::session::Session;
use crate::args::{self, ServerArgs, SetupArgs};
use crate::error::BadInput;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  sixfold play
  sixfold play --game hexsymple --size 5 --level 2 --side black
  sixfold play --file saved.pgn --side both
  sixfold play --level 10 --server 127.0.0.1:50051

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
    /// The same seed gives the same game, and another seed another [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    setup: SetupArgs,
    #[command(flatten)]
    server: ServerArgs,
}

// This thread waits for the person; the other keeps connections alive meanwhile.
#[tokio::main(worker_threads = 1)]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let resolved = args::resolve(&args.setup.read()?)?;
    let (game, mover) = (resolved.position.game(), resolved.position.turn());
    let engine = match &args.side {
        Some(name) => person(game, name)?.map(|side| !side),
        None => Some(!mover),
    };
    let (level, seed) = (Level::new(args.level)?, args.seed.unwrap_or_else(|| fastrand::u64(..)));
    let backend = args.server.backend(None)?;
    let mut session = Session::new(ScoreSheet::new(resolved), backend, engine, level, seed);
    session.begin().await?;
    while let Some(line) = ask()? {
        match session.obey(&line).await {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => output::error(format_args!("{error:#}")),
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
