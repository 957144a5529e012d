//! Whether a server that is offered too much goes on doing what it can.

use std::io::{Write, stdout};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::StreamExt;
use futures_util::stream::{self, FuturesUnordered};
use sixfold_proto::v1::AnalyzeRequest;
use tokio::time::{interval, interval_at};
use tonic::Code;

use super::requests;
use super::server::Server;

const NODES: u64 = 500_000;
const FACTOR: f64 = 10.0;
const MEMORY_SAMPLES: u32 = 6;

#[derive(Default)]
struct Tally {
    offered: usize,
    answered_in_time: usize,
    answered: usize,
    refused: usize,
    mebibytes: Vec<String>,
}

/// Every call is for the same position, so that the calls which get through cost the same.
pub async fn ten_times(binary: &Path, time: Duration) -> Result<()> {
    let server = Server::start(binary, 1).await?;
    let request = requests(1, NODES).remove(0);
    let capacity = capacity(&server, &request, time / 4).await?;
    let tally = offer(&server, &request, FACTOR * capacity, time).await;
    let Tally { offered, answered, refused, .. } = tally;

    let kept = tally.answered_in_time as f64 / time.as_secs_f64();
    writeln!(stdout(), "capacity    {capacity:.2} calls a second, at {NODES} nodes")?;
    writeln!(
        stdout(),
        "overloaded  {kept:.2} calls a second, {:.1}% of that",
        100.0 * kept / capacity
    )?;
    writeln!(stdout(), "calls       {offered} offered, {answered} answered, {refused} refused")?;
    writeln!(stdout(), "memory      {} MiB, at even intervals", tally.mebibytes.join(", "))?;
    ensure!(answered + refused == offered, "some calls got neither an answer nor a refusal");
    Ok(())
}

/// Calls a second, with one always waiting so that the worker never idles.
async fn capacity(server: &Server, request: &AnalyzeRequest, time: Duration) -> Result<f64> {
    let call = async |request| server.client().analyze(request).await;
    let mut answers = stream::repeat(request.clone()).map(call).buffered(2);
    let (start, mut count) = (Instant::now(), 0.0);
    while count == 0.0 || start.elapsed() < time {
        answers.next().await.transpose()?;
        count += 1.0;
    }
    Ok(count / start.elapsed().as_secs_f64())
}

/// Calls at a steady rate, whatever comes back, and then waits for the last replies.
async fn offer(server: &Server, request: &AnalyzeRequest, rate: f64, time: Duration) -> Tally {
    let (start, mut tally) = (Instant::now(), Tally::default());
    let mut due = interval(Duration::from_secs_f64(1.0 / rate));
    let period = (time / MEMORY_SAMPLES).max(Duration::from_millis(1));
    let mut sample = interval_at((start + period / 2).into(), period);
    let mut open = FuturesUnordered::new();
    loop {
        let offering = start.elapsed() < time;
        tokio::select! {
            _ = due.tick(), if offering => {
                tally.offered += 1;
                open.push(async { server.client().analyze(request.clone()).await });
            }
            _ = sample.tick(), if offering => tally.mebibytes.extend(server.footprint().map(|held| format!("{:.1}", held.mebibytes))),
            Some(reply) = open.next() => {
                tally.answered += usize::from(reply.is_ok());
                tally.answered_in_time += usize::from(reply.is_ok() && start.elapsed() < time);
                tally.refused += usize::from(reply.is_err_and(|status| status.code() == Code::ResourceExhausted));
            }
            else => return tally,
        }
    }
}
