//! Benchmarks of the service: each starts a server on loopback and calls it.

mod batch;
mod latency;
mod overload;
mod server;
mod soak;

use std::path::PathBuf;
use std::time::Duration;

use sixfold_proto::v1::{AnalyzeRequest, Limits, Setup};
use sixfold_rules::{Game, Position};

/// More than any benchmark waits for.
const ENDLESS_NODES: u64 = 10_000_000_000;

/// Measures the service under load
#[derive(clap::Args)]
pub struct Args {
    /// What to measure
    benchmark: Benchmark,
    /// The binary to start as the server
    #[arg(long, default_value = "target/release/sixfold")]
    binary: PathBuf,
    /// About how long to measure [default: 30min for soak, 60s for overload, else 20s]
    #[arg(long, value_parser = humantime::parse_duration)]
    time: Option<Duration>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Benchmark {
    /// A one-node Analyze against a health check
    Latency,
    /// How soon a worker is free: under a batch, and after a cancel
    Handover,
    /// AnalyzeBatch against the same searches in process
    Batch,
    /// One worker, offered ten times what it can do
    Overload,
    /// Good, bad and abandoned calls in every game, with an eye on what the server holds
    Soak,
}

/// One thread, so that the callers take as little as they can from the server's cores.
#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> anyhow::Result<()> {
    let time = |seconds| args.time.unwrap_or(Duration::from_secs(seconds));
    match args.benchmark {
        Benchmark::Latency => latency::against_health(&args.binary, time(20)).await,
        Benchmark::Handover => latency::handover(&args.binary, time(20)).await,
        Benchmark::Batch => batch::against_in_process(&args.binary, time(20)).await,
        Benchmark::Overload => overload::ten_times(&args.binary, time(60)).await,
        Benchmark::Soak => soak::run(&args.binary, time(1800)).await,
    }
}

/// Requests for Hexxagon positions from random games, the same ones in every run.
fn requests(count: usize, nodes: u64) -> Vec<AnalyzeRequest> {
    let mut random = fastrand::Rng::with_seed(1);
    let positions = std::iter::repeat_with(|| random_position(&mut random)).flatten();
    let request = |position: Position| AnalyzeRequest {
        setup: Some(Setup { position: position.to_string(), ..Setup::default() }),
        limits: Some(Limits { nodes, ..Limits::default() }),
        options: None,
    };
    positions.take(count).map(request).collect()
}

fn random_position(random: &mut fastrand::Rng) -> Option<Position> {
    let mut position = Position::start(Game::Hexxagon);
    for _ in 0..random.u32(10..60) {
        let Position::Flip(board) = &position else { return None };
        position.play(&random.choice(board.legal_moves())?).ok()?;
    }
    position.ending().is_none().then_some(position)
}
