//! `sixfold analyze`

mod explain;
mod lines;

use std::num::NonZeroUsize;

use sixfold_analysis::Caps;
use sixfold_proto::v1::{AnalyzeRequest, Options};

use self::lines::Live;
use crate::args::{self, LimitsArgs, ServerArgs, SetupArgs, words};
use crate::board::{Board, Mark};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  sixfold analyze --moves \"a2 a4\" --time 2s --lines 3
  sixfold analyze --game hexsymple --size 6 --moves \"d4 h8\" --explain
  sixfold analyze --file diagram.txt --turn x --only \"c4d3 c4d6\" --nodes 5M --json
  sixfold analyze --server 127.0.0.1:50051,127.0.0.1:50052

Chances and leads are the first player's (x or White). Ctrl-C prints what has been found so far.";

/// Search a position for its best moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, alias = "analyse")]
pub struct Args {
    /// Report this many different first moves
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    lines: u32,
    /// Search on this many threads. With more than one, answers vary from run to run
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    threads: u32,
    /// Consider only these first moves, separated by spaces
    #[arg(long, value_name = "MOVES")]
    only: Option<String>,
    /// Leave out these first moves, separated by spaces
    #[arg(long, value_name = "MOVES")]
    avoid: Option<String>,
    /// Draw safe stones and exposed cells (flip games), or likely owners (grow games)
    #[arg(long)]
    explain: bool,
    /// Make another, equally valid search. 0 is the usual one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the final Analysis message as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: SetupArgs,
    #[command(flatten)]
    limits: LimitsArgs,
    #[command(flatten)]
    server: ServerArgs,
}

impl Args {
    fn options(&self) -> Options {
        Options {
            lines: self.lines,
            threads: self.threads,
            only: words(&self.only),
            avoid: words(&self.avoid),
            explain: self.explain,
            seed: self.seed,
            ..Options::default()
        }
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let setup = args.setup.read()?;
    let resolved = args::resolve(&setup)?;
    let game = resolved.position.game();
    let (limits, options) = (Some(args.limits.message()), Some(args.options()));
    let request = AnalyzeRequest { setup: Some(setup), limits, options };
    let workers = NonZeroUsize::new(args.threads.min(Caps::NONE.threads) as usize);
    let (backend, live) = (args.server.backend(workers)?, Live::new(game));
    let analysis = backend.analyze(request, move |snapshot| live.show(snapshot), ctrl_c()).await?;
    if args.json {
        return output::json(&analysis);
    }
    let (board, legend) = match &analysis.explanation {
        Some(explanation) => explain::draw(&resolved, explanation),
        None => (Board::new(&resolved.position, resolved.notation), String::new()),
    };
    let board = board.mark(resolved.pending.iter().copied(), Mark::Pending);
    output::line(format_args!("{board}\n\n{legend}{}", lines::verdict(game, &analysis)))
}

async fn ctrl_c() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
