//! Tools for those who improve Sixfold's engines. Each subcommand has a module of its own.

mod engine;
mod files;
mod flip_training;
mod grow_training;
mod inputs;
#[cfg(feature = "load")]
mod load;
mod matches;
#[cfg(feature = "load")]
mod reviews;
mod scatter;
mod speed;
mod spsa;
mod turned;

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
enum Command {
    Grow(grow_training::Arguments),
    Match(Box<matches::Args>),
    Speed(speed::Args),
    Inputs(inputs::Args),
    #[cfg(feature = "load")]
    Load(load::Args),
    #[cfg(feature = "load")]
    Review(reviews::Args),
    Flip(flip_training::Arguments),
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Grow(arguments) => grow_training::run(&arguments),
        Command::Match(args) => matches::run(&args),
        Command::Speed(args) => speed::run(&args),
        Command::Inputs(args) => inputs::run(&args),
        #[cfg(feature = "load")]
        Command::Load(args) => load::run(&args),
        #[cfg(feature = "load")]
        Command::Review(args) => reviews::run(&args),
        Command::Flip(arguments) => flip_training::run(&arguments),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
