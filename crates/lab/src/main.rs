//! Tools for those who improve Sixfold's engines. Each subcommand has a module of its own.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Matches, self-play and training for Sixfold's engines.
#[derive(Parser)]
#[command(name = "sixfold-lab", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {}

fn run(command: Command) -> anyhow::Result<()> {
    match command {}
}

fn main() -> ExitCode {
    match Cli::try_parse().map(|cli| run(cli.command)) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        Err(usage) => usage.exit(),
    }
}
