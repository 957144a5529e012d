//! `sixfold perft`

use std::time::Instant;

use crate::args::{self, SetupArgs};
use crate::error::BadInput;
use crate::output::{self, grouped, per_second};

const EXAMPLES: &str = "\
Examples:
  sixfold perft 5
  sixfold perft 7 --game ataxx
  sixfold perft 3 \"3/4/5/4/3 w 6\"";

/// Count the sequences of turns from a position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of turns in a sequence
    #[arg(value_parser = clap::value_parser!(u32).range(..=100))]
    depth: u32,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let resolved = args::resolve(&args.setup.read()?)?;
    if !resolved.pending.is_empty() {
        return Err(BadInput("perft counts whole turns: leave out --pending".into()).into());
    }
    let started = Instant::now();
    let count = resolved.position.perft(args.depth);
    let elapsed = started.elapsed();
    output::note(format_args!("{elapsed:.2?}, {} a second", grouped(per_second(count, elapsed))));
    output::line(count)
}
