//! `sixfold-lab bench`: every published figure, by the name of its benchmark.

pub mod inputs;
pub mod speed;
mod suite;

use std::collections::BTreeMap;
use std::env;
use std::io::{Write, stdout};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::PossibleValuesParser;

use self::suite::{Benchmark, OUTSIDE, SUITE};

/// Runs benchmarks one after another. Start it in the root of the repository, on an idle machine
#[derive(clap::Args)]
pub struct Args {
    /// Which to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(SUITE.iter().map(|it| it.name)))]
    names: Vec<String>,
    /// An outside program with its arguments, or a file: zataxx, book, libhexx, recmo or release
    #[arg(long, value_name = "NAME=PATH", value_parser = outside)]
    with: Vec<(String, String)>,
    /// Print the commands, and run none
    #[arg(long)]
    list: bool,
}

fn outside(text: &str) -> Result<(String, String)> {
    let (name, path) = text.split_once('=').context("expected NAME=PATH")?;
    ensure!(OUTSIDE.contains(&name), "expected one of {}", OUTSIDE.join(", "));
    Ok((name.to_owned(), path.to_owned()))
}

pub fn run(args: &Args) -> Result<()> {
    let given: BTreeMap<_, _> = args.with.iter().cloned().collect();
    let is_named = |it: &&Benchmark| args.names.is_empty() || args.names.contains(&it.name.into());
    let mut not_run = Vec::new();
    for benchmark in SUITE.iter().filter(is_named) {
        writeln!(stdout(), "\n== {}", benchmark.name)?;
        let outcome = match benchmark.lacks(&given) {
            _ if args.list => benchmark.commands.iter().try_for_each(|it| announce(it)),
            Some(name) => Err(anyhow!("it needs --with {name}=PATH")),
            None => benchmark.commands.iter().try_for_each(|it| execute(it, &given)),
        };
        // The others are still worth having.
        if let Err(error) = outcome {
            not_run.push(format!("\n  {}: {error:#}", benchmark.name));
        }
    }
    ensure!(not_run.is_empty(), "some benchmarks did not finish:{}", not_run.concat());
    Ok(())
}

impl Benchmark {
    fn lacks(&self, given: &BTreeMap<String, String>) -> Option<&'static str> {
        let is_needed = |name: &str| self.commands.iter().any(|it| it.contains(&blank(name)));
        OUTSIDE.into_iter().find(|&name| is_needed(name) && !given.contains_key(name))
    }
}

/// What stands for an outside path in a command.
fn blank(name: &str) -> String {
    format!("{{{name}}}")
}

fn announce(line: &str) -> Result<()> {
    Ok(writeln!(stdout(), "$ {line}")?)
}

/// No shell is involved: a line is split at its spaces before its blanks are filled in.
fn execute(line: &str, given: &BTreeMap<String, String>) -> Result<()> {
    announce(line)?;
    let fill = |word: &str| {
        given.iter().fold(word.to_owned(), |word, (name, path)| word.replace(&blank(name), path))
    };
    let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let mut command =
        Command::new(if program == "sixfold-lab" { env::current_exe()? } else { program.into() });
    let status = command.args(arguments.split_whitespace().map(fill)).status();
    let status = status.with_context(|| format!("cannot start {program}"))?;
    ensure!(status.success(), "`{line}` ended with {status}");
    Ok(())
}
