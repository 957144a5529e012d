//! `sixfold completions`

use std::io::Write;

use clap::CommandFactory;

const EXAMPLES: &str = "\
Examples:
  sixfold completions bash > ~/.local/share/bash-completion/completions/sixfold
  sixfold completions fish > ~/.config/fish/completions/sixfold.fish";

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // The generator panics when it cannot write, so it never sees the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "sixfold", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
