//! `sixfold bench`

use std::time::Duration;

use sixfold_rules::Game;
use sixfold_rules::cpu::CpuPath;
use sixfold_search::{ENGINE, Engine, OptionError, Request, bench_requests};

use crate::error::BadInput;
use crate::output::{self, grouped, per_second};

const EXAMPLES: &str = "\
Examples:
  sixfold bench
  sixfold bench --portable        the same signature, without AVX2
  sixfold bench --game hexxagon";

/// Run fixed searches, and print their node signature and speed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Run only this game's searches
    #[arg(long)]
    game: Option<Game>,
    /// Use only the instructions that every processor has
    #[arg(long)]
    portable: bool,
    /// Change a search setting, in every game that has it. The names are not stable
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = setting)]
    settings: Vec<(String, String)>,
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

/// The work of some searches.
#[derive(Default)]
struct Work {
    nodes: u64,
    elapsed: Duration,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let games = args.game.map_or(Game::ALL.to_vec(), |game| vec![game]);
    let cpu = if args.portable { CpuPath::Portable } else { CpuPath::detect() };
    let mut engine = Engine::new();
    engine.set_cpu(cpu);
    for (name, value) in &args.settings {
        set(&mut engine, &games, name, value).map_err(|error| BadInput(error.to_string()))?;
    }
    for warning in engine.take_warnings() {
        output::note(format_args!("warning: {warning}"));
    }

    output::line(format_args!("{ENGINE}, CPU path {}", cpu.name()))?;
    let requests = bench_requests();
    let mut signature = 0;
    for game in games {
        let own = requests.iter().filter(|request| request.position.game() == game);
        let Work { nodes, elapsed } = search_all(&mut engine, own)?;
        let (count, rate) = (grouped(nodes), grouped(per_second(nodes, elapsed)));
        output::line(format_args!("{:<10}{count:>12} nodes {rate:>12} a second", game.name()))?;
        signature += nodes;
    }
    output::line(format_args!("signature {signature}"))
}

/// Succeeds if some game has the setting and none refuses the value.
fn set(engine: &mut Engine, games: &[Game], name: &str, value: &str) -> Result<(), OptionError> {
    let mut outcome = Err(OptionError::Unknown(name.to_owned()));
    for &game in games {
        match engine.set_option(game, name, value) {
            Err(OptionError::Unknown(_)) => {}
            known => outcome = Ok(known?),
        }
    }
    outcome
}

fn search_all<'a>(
    engine: &mut Engine,
    requests: impl Iterator<Item = &'a Request>,
) -> anyhow::Result<Work> {
    let mut work = Work::default();
    for request in requests {
        let report = engine.analyze(request, &mut ())?;
        work.nodes += report.nodes;
        work.elapsed += report.elapsed;
    }
    Ok(work)
}
