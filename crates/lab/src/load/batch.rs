//! What the network costs a batch.

use std::io::{Write, stdout};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use futures_util::stream;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{AnalyzeBatchRequest, AnalyzeRequest};

use super::requests;
use super::server::Server;

const NODES: u64 = 20_000;
const POSITIONS_PER_CORE: usize = 300;

/// The two ways take turns at the same positions. The caller shares the cores with the server.
pub async fn against_in_process(binary: &Path, time: Duration) -> Result<()> {
    let cores = thread::available_parallelism()?.get();
    let server = Server::start(binary, cores).await?;
    let requests = requests(POSITIONS_PER_CORE * cores, NODES);
    let (mut local, mut remote, mut positions) = (Duration::ZERO, Duration::ZERO, 0);
    while positions == 0 || local + remote < time {
        let start = Instant::now();
        let local_nodes = in_process(&requests, cores)?;
        let halfway = Instant::now();
        let remote_nodes = over_the_network(&requests, &server).await?;
        (local, remote) = (local + (halfway - start), remote + halfway.elapsed());
        ensure!(
            local_nodes == remote_nodes,
            "the server's engine is not this one: build both again"
        );
        positions += requests.len();
    }
    let [local, remote] = [local, remote].map(|spent| positions as f64 / spent.as_secs_f64());
    writeln!(stdout(), "{positions} positions each way, at {NODES} nodes, on {cores} cores")?;
    writeln!(stdout(), "in process    {local:.1} a second")?;
    writeln!(
        stdout(),
        "AnalyzeBatch  {remote:.1} a second, {:.1}% of that",
        100.0 * remote / local
    )?;
    Ok(())
}

/// Returns the nodes searched.
fn in_process(requests: &[AnalyzeRequest], threads: usize) -> Result<u64> {
    let (queue, never) = (Mutex::new(requests.iter()), AtomicBool::new(false));
    let next = || queue.lock().ok()?.next().cloned();
    let search = |request| Ok(sixfold_analysis::analyze(request, &never)?.nodes);
    let work = || std::iter::from_fn(next).map(search).sum::<Result<u64>>();
    thread::scope(|scope| {
        let threads: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|thread| thread.join().expect("searches do not panic")).sum()
    })
}

/// Returns the nodes searched.
async fn over_the_network(requests: &[AnalyzeRequest], server: &Server) -> Result<u64> {
    let items = stream::iter(items(requests));
    let mut replies = server.client().analyze_batch(items).await?.into_inner();
    let mut nodes = 0;
    while let Some(reply) = replies.message().await? {
        let Some(Outcome::Analysis(analysis)) = reply.outcome else {
            bail!("an item failed: {reply:?}")
        };
        nodes += analysis.nodes;
    }
    Ok(nodes)
}

/// The requests as a batch, with their indices as ids.
pub fn items(requests: &[AnalyzeRequest]) -> Vec<AnalyzeBatchRequest> {
    let item = |(index, request): (usize, &AnalyzeRequest)| {
        let AnalyzeRequest { setup, limits, options } = request.clone();
        AnalyzeBatchRequest { id: index.to_string(), setup, limits, options }
    };
    requests.iter().enumerate().map(item).collect()
}
