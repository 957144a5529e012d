//! Round trips of small calls.

use std::fmt;
use std::io::{Write, stdout};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::stream;
use sixfold_proto::v1::{AnalyzeBatchRequest, AnalyzeRequest};
use tokio::time::{sleep, timeout};
use tonic::Status;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_client::HealthClient;

use super::server::Server;
use super::{ENDLESS_NODES, requests};

/// How long a search runs before it has to give up its worker.
const HEAD_START: Duration = Duration::from_millis(50);

/// The two kinds of call take turns on one connection, so both meet the same conditions.
pub async fn against_health(binary: &Path, time: Duration) -> Result<()> {
    let server = Server::start(binary, 1).await?;
    let (mut client, mut health) = (server.client(), HealthClient::new(server.channel.clone()));
    let (mut checks, mut searches) = (Trips::default(), Trips::default());
    for request in for_a_while(time, 1) {
        checks.time(health.check(HealthCheckRequest::default())).await?;
        searches.time(client.analyze(request)).await?;
    }
    writeln!(stdout(), "health check      {checks}\none-node Analyze  {searches}")?;
    writeln!(
        stdout(),
        "ratio of medians  {:.2}",
        searches.quantile(0.5).div_duration_f64(checks.quantile(0.5))
    )?;
    Ok(())
}

/// With one worker, a one-node call returns only once the search before it has let go.
pub async fn handover(binary: &Path, time: Duration) -> Result<()> {
    let server = Server::start(binary, 1).await?;
    let mut client = server.client();
    let endless = AnalyzeRequest { setup: None, ..requests(1, ENDLESS_NODES).remove(0) };

    let mut after_cancel = Trips::default();
    for request in for_a_while(time / 2, 1) {
        let ended = timeout(HEAD_START, client.analyze(endless.clone())).await;
        ensure!(ended.is_err(), "the search to cancel ended by itself: {ended:?}");
        after_cancel.time(client.analyze(request)).await?;
    }

    let item = AnalyzeBatchRequest { limits: endless.limits, ..AnalyzeBatchRequest::default() };
    let _batch = client.analyze_batch(stream::iter(vec![item; 100])).await?;
    let mut under_batch = Trips::default();
    for request in for_a_while(time / 2, 1) {
        sleep(HEAD_START).await;
        under_batch.time(client.analyze(request)).await?;
    }
    writeln!(stdout(), "after a cancel  {after_cancel}\nunder a batch   {under_batch}")?;
    Ok(())
}

/// Requests until the time is up, and at least one.
fn for_a_while(time: Duration, nodes: u64) -> impl Iterator<Item = AnalyzeRequest> {
    let (all, start) = (requests(1000, nodes).into_iter().cycle().enumerate(), Instant::now());
    all.map_while(move |(index, request)| (index == 0 || start.elapsed() < time).then_some(request))
}

#[derive(Default)]
struct Trips(Vec<Duration>);

impl Trips {
    async fn time<T>(&mut self, call: impl Future<Output = Result<T, Status>>) -> Result<()> {
        let start = Instant::now();
        call.await?;
        self.0.push(start.elapsed());
        Ok(())
    }

    fn quantile(&self, share: f64) -> Duration {
        let rank = ((self.0.len() - 1) as f64 * share).round() as usize;
        *self.0.clone().select_nth_unstable(rank).1
    }
}

impl fmt::Display for Trips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, high, longest] =
            [0.5, 0.99, 1.0].map(|share| self.quantile(share).as_micros());
        write!(
            f,
            "median {median} µs, 99% {high} µs, longest {longest} µs, of {} calls",
            self.0.len()
        )
    }
}
