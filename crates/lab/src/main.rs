//! Tools for those who improve Sixfold's engines. Each subcommand has a module of its own.

mod bench;
mod engine;
mod files;
mod flip_game;
mod flip_openings;
mod flip_training;
mod grow_training;
mod half_turn;
#[cfg(feature = "load")]
mod load;
mod matches;
#[cfg(feature = "load")]
mod reviews;
mod standard_error;
mod train;
mod training_run;
mod tune;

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
    Match(Box<matches::Args>),
    Ablate(Box<matches::ablation::Args>),
    Train(train::Args),
    Tune(tune::Args),
    Bench(bench::Args),
    Speed(bench::speed::Args),
    Inputs(bench::inputs::Args),
    #[cfg(feature = "load")]
    Load(load::Args),
    #[cfg(feature = "load")]
    Review(reviews::Args),
    Flip(flip_training::Arguments),
    Grow(grow_training::Arguments),
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Match(args) => matches::run(&args),
        Command::Ablate(args) => matches::ablation::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Tune(args) => args.options.run(args.game),
        Command::Bench(args) => bench::run(&args),
        Command::Speed(args) => bench::speed::run(&args),
        Command::Inputs(args) => bench::inputs::run(&args),
        #[cfg(feature = "load")]
        Command::Load(args) => load::run(&args),
        #[cfg(feature = "load")]
        Command::Review(args) => reviews::run(&args),
        Command::Flip(arguments) => flip_training::run(&arguments),
        Command::Grow(arguments) => grow_training::run(&arguments),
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
