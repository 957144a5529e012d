//! The `sixfold` command: arguments in, terminal output and an exit status out.

mod args;
mod backend;
mod board;
mod commands;
mod daemon;
mod error;
mod exit;
mod input;
mod lesson;
mod output;
mod wording;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::Parser;
use sixfold_rules::cpu::CpuPath;
use sixfold_text::printable;

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let (engine, path) = (sixfold_search::ENGINE, CpuPath::detect().name());
    format!("{} (engine {engine}, CPU path {path})", env!("CARGO_PKG_VERSION"))
});

const EXAMPLES: &str = "\
Examples:
  sixfold show --game hexsymple --size 5
  sixfold analyze --moves \"a2 a4\" --time 2s --lines 3
  sixfold help analyze

Exit status: 0 done, 1 failed, 2 bad usage or input, 3 a batch finished with some items refused.";

/// Analyses positions of Hexxagon, Hexsymple, Ataxx and Symple.
#[derive(Parser)]
#[command(name = "sixfold", version = VERSION.as_str(), after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().map(args::shield_position).collect();
    let cli = Cli::try_parse_from(&arguments).unwrap_or_else(|error| refuse(&arguments, error));
    exit::status(cli.command.run())
}

/// A usage error quotes the argument at fault, which may be the name of somebody else's file.
fn refuse(arguments: &[OsString], error: clap::Error) -> ! {
    let harmless = arguments.iter().map(|argument| printable(&argument.to_string_lossy()));
    Cli::try_parse_from(harmless).err().unwrap_or(error).exit()
}

#[test]
fn the_arguments_are_consistent() {
    <Cli as clap::CommandFactory>::command().debug_assert();
}
