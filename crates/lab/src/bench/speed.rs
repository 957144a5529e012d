//! `sixfold-lab speed`: how fast moves are generated and flip games are searched.

use std::hint::black_box;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use sixfold_rules::cpu::CpuPath;
use sixfold_rules::{Game, Position};
use sixfold_search::{ENGINE, Engine, Limits, Request, analyze, bench_requests};

const SMALL_REQUEST_NODES: u64 = 1000;
const SMALL_REQUESTS_PER_POSITION: usize = 100;

/// Times perft and the flip search on one thread, in CPU time
#[derive(clap::Args)]
pub struct Args {
    /// Compare Ataxx perft with this program's; `bench speed` builds one and passes it
    #[arg(long, value_name = "PROGRAM")]
    peer: Option<PathBuf>,
    /// How often everything is timed. The fastest time counts
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The depth of perft. Hexxagon, with more moves, goes one less deep
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(2..=9))]
    depth: u32,
    /// The nodes of each search
    #[arg(long, default_value_t = 500_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
}

/// An amount of work and the CPU time that it took.
#[derive(Clone, Copy)]
struct Sample {
    count: u64,
    time: Duration,
}

impl Sample {
    fn take(work: impl FnOnce() -> Result<u64>) -> Result<Self> {
        let started = ThreadTime::now();
        let count = black_box(work()?);
        Ok(Self { count, time: started.elapsed() })
    }

    fn per_second(self) -> f64 {
        self.count as f64 / self.time.as_secs_f64()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Task<'a> {
    Perft(Game, u32),
    PeerPerft(&'a Path, u32),
    Search { game: Game, handwritten: bool, nodes: u64 },
    SmallRequests,
}

impl Task<'_> {
    fn time(self) -> Result<Sample> {
        match self {
            Self::Perft(game, depth) => {
                Sample::take(|| Ok(black_box(Position::start(game)).perft(depth)))
            }
            Self::PeerPerft(program, depth) => {
                peer_perft(program, depth).with_context(|| format!("the peer {program:?}"))
            }
            Self::Search { game, handwritten, nodes } => {
                let (mut engine, requests) = (Engine::new(), requests(game, nodes));
                if handwritten {
                    engine.set_option(game, "eval", "handwritten")?;
                }
                Sample::take(|| {
                    requests.iter().map(|request| Ok(engine.analyze(request, &mut ())?.nodes)).sum()
                })
            }
            Self::SmallRequests => {
                let requests = requests(Game::Hexxagon, SMALL_REQUEST_NODES);
                let repeated =
                    std::iter::repeat_n(&requests, SMALL_REQUESTS_PER_POSITION).flatten();
                Sample::take(|| {
                    repeated
                        .map(|request| Ok(black_box(analyze(request, &mut ())).map(|_| 1)?))
                        .sum()
                })
            }
        }
    }

    fn describe(self, sample: Sample) -> String {
        let (Sample { count, time }, millions) = (sample, sample.per_second() / 1e6);
        let rate = |unit| format!("{millions:.2} million {unit} a second ({count} in {time:.1?})");
        let (label, result) = match self {
            Self::Perft(game, depth) => (format!("{game} perft {depth}"), rate("leaves")),
            Self::PeerPerft(_, depth) => (format!("ataxx perft {depth}, the peer"), rate("leaves")),
            Self::Search { game, handwritten: true, .. } => {
                (format!("{game} search, eval=handwritten"), rate("nodes"))
            }
            Self::Search { game, .. } => (format!("{game} search"), rate("nodes")),
            Self::SmallRequests => (
                format!("hexxagon request, {SMALL_REQUEST_NODES} nodes"),
                format!("{:.1?}", time.div_f64(count as f64)),
            ),
        };
        format!("{label:<36}{result}")
    }
}

/// The positions of `sixfold bench`, from opening to ending.
fn requests(game: Game, nodes: u64) -> Vec<Request> {
    let own = bench_requests().into_iter().filter(|request| request.position.game() == game);
    own.map(|request| Request { limits: Limits::nodes(nodes), ..request }).collect()
}

/// The peer times itself, so that starting a process is not held against it.
fn peer_perft(program: &Path, depth: u32) -> Result<Sample> {
    let output = Command::new(program).arg(depth.to_string()).output()?;
    let text = String::from_utf8_lossy(&output.stdout);
    let (count, nanos) = text.trim().split_once(' ').context("expected a count and nanoseconds")?;
    Ok(Sample { count: count.parse()?, time: Duration::from_nanos(nanos.parse()?) })
}

/// Each round times every task, so that a busy spell cannot fall on one of them alone.
fn fastest(tasks: &[Task], rounds: u32) -> Result<Vec<Sample>> {
    let mut best = tasks.iter().map(|task| task.time()).collect::<Result<Vec<_>>>()?;
    for _ in 1..rounds {
        for (task, best) in tasks.iter().zip(&mut best) {
            best.time = best.time.min(task.time()?.time);
        }
    }
    Ok(best)
}

pub fn run(args: &Args) -> Result<()> {
    let Args { rounds, depth, nodes, .. } = *args;
    let (ataxx, hexxagon) =
        (Task::Perft(Game::Ataxx, depth), Task::Perft(Game::Hexxagon, depth - 1));
    let peer = args.peer.as_deref().map(|program| Task::PeerPerft(program, depth));
    let searches = [Game::Hexxagon, Game::Ataxx].into_iter().flat_map(|game| {
        [true, false].map(|handwritten| Task::Search { game, handwritten, nodes })
    });
    let tasks: Vec<_> = peer
        .into_iter()
        .chain([ataxx, hexxagon])
        .chain(searches)
        .chain([Task::SmallRequests])
        .collect();

    let mut out = stdout();
    writeln!(out, "{ENGINE}, CPU path {}, the fastest of {rounds}", CpuPath::detect().name())?;
    let results: Vec<_> = tasks.iter().copied().zip(fastest(&tasks, rounds)?).collect();
    for (task, sample) in &results {
        writeln!(out, "{}", task.describe(*sample))?;
    }
    let sample_of =
        |wanted| results.iter().find(|(task, _)| *task == wanted).map(|(_, sample)| *sample);
    if let Some((ours, theirs)) = sample_of(ataxx).zip(peer.and_then(sample_of)) {
        ensure!(ours.count == theirs.count, "the peer's count differs from ours");
        writeln!(
            out,
            "Ataxx perft runs at {:.2} times the peer's rate.",
            ours.per_second() / theirs.per_second()
        )?;
    }
    if let Some((hex, square)) = sample_of(hexxagon).zip(sample_of(ataxx)) {
        writeln!(
            out,
            "Hexxagon perft runs at {:.2} times our Ataxx rate.",
            hex.per_second() / square.per_second()
        )?;
    }
    Ok(())
}
