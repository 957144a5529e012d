//! Whether a server stays right, and stays its size, through a long mix of calls.

mod calls;
mod case;

use std::io::{Write, stdout};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use futures_util::future::try_join_all;
use tokio::time::sleep;

use self::calls::Call;
use self::case::Case;
use super::server::{Footprint, Server};

const WORKERS: usize = 2;
/// Too small for all the cases, so that it both answers and evicts.
const CACHE_SIZE: &str = "64KiB";
const CALLERS: usize = 8;
const LONGEST_PAUSE_MILLIS: u64 = 400;
const ROUNDS: u32 = 10;
/// For abandoned work to end before the server is measured.
const REST: Duration = Duration::from_secs(1);
/// The allocator keeps a search's freed memory in one round, and gives it back in another.
const MEMORY_SLACK: f64 = 1.2;

pub async fn run(binary: &Path, time: Duration) -> Result<()> {
    let server = Server::with_cache(binary, WORKERS, CACHE_SIZE).await?;
    let mut random = Rng::with_seed(1);
    let cases = Case::from_every_game(&mut random)?;
    let mut footprints = Vec::new();
    writeln!(stdout(), "round    calls     MiB  threads  descriptors")?;
    for round in 1..=ROUNDS {
        let callers = (0..CALLERS).map(|_| call_for(time / ROUNDS, &server, &cases, random.fork()));
        let calls: usize = try_join_all(callers).await?.into_iter().sum();
        sleep(REST).await;
        let held = server.footprint().context("the server is gone, or this is not Linux")?;
        let Footprint { mebibytes, threads, descriptors } = held;
        writeln!(stdout(), "{round:5} {calls:8} {mebibytes:7.1} {threads:8} {descriptors:12}")?;
        footprints.push(held);
    }
    check_for_growth(&footprints)
}

/// Returns the number of calls.
async fn call_for(
    time: Duration,
    server: &Server,
    cases: &[Case],
    mut random: Rng,
) -> Result<usize> {
    let (start, mut count) = (Instant::now(), 0);
    while start.elapsed() < time {
        let call = Call::ALL[random.usize(..Call::ALL.len())];
        let case = &cases[random.usize(..cases.len())];
        let made = call.make(server, case, &mut random).await;
        made.with_context(|| format!("{call:?} of {:?}", case.request.setup))?;
        count += 1;
        sleep(Duration::from_millis(random.u64(..LONGEST_PAUSE_MILLIS))).await;
    }
    Ok(count)
}

/// The last round may hold no more than the most of the first half.
fn check_for_growth(rounds: &[Footprint]) -> Result<()> {
    let (early, last) = (&rounds[..rounds.len() / 2], rounds[rounds.len() - 1]);
    ensure!(
        early.iter().any(|held| last.mebibytes <= MEMORY_SLACK * held.mebibytes),
        "memory grew"
    );
    ensure!(early.iter().any(|held| last.threads <= held.threads), "threads were left behind");
    ensure!(
        early.iter().any(|held| last.descriptors <= held.descriptors),
        "descriptors were left open"
    );
    Ok(())
}

#[test]
fn growth_of_any_kind_is_noticed() {
    let first = Footprint { mebibytes: 50.0, threads: 9, descriptors: 12 };
    let passes = |last| check_for_growth(&[first, last]).is_ok();
    assert!(passes(Footprint { mebibytes: 52.0, ..first }));
    assert!(!passes(Footprint { mebibytes: 70.0, ..first }));
    assert!(!passes(Footprint { threads: 10, ..first }));
    assert!(!passes(Footprint { descriptors: 13, ..first }));
}
