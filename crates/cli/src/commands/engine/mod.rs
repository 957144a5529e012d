//! `sixfold engine`: the protocols of match runners and graphical frontends, on stdin and stdout.

mod codecup;
mod searcher;
mod universal;

use sixfold_protocols::Lines;

use crate::args::GameArgs;

const EXAMPLES: &str = "\
The first line chooses the protocol: uai or ugi. Without --game, each position's text tells its
game, and startpos is Ataxx under UAI and Hexxagon under UGI.

Examples:
  printf 'uai\\nposition startpos moves g2\\ngo depth 8\\n' | sixfold engine
  sixfold engine --game hexsymple --size 7 --penalty 4
  sixfold engine --codecup --time 500ms";

/// Play through UAI, UGI or the CodeCup 2013 protocol
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    codecup: codecup::Args,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let setup = sixfold_analysis::rules_setup(args.game.message());
    let lines = Lines::new(std::io::stdin().lock());
    if args.codecup.codecup {
        codecup::play(&args.codecup, setup, lines)
    } else {
        universal::serve(setup, lines)
    }
}
