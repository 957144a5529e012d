//! `sixfold worker`

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::time::Duration;

use sixfold_batch::Worker;

use crate::args::{self, QueueArgs};
use crate::daemon::{self, LogArgs};

const EXAMPLES: &str = "\
Examples:
  sixfold worker --queue nats://127.0.0.1:4222
  sixfold worker --queue tls://nats:4222 --queue-credentials worker.creds --listen 0.0.0.0:9090

The first SIGTERM or Ctrl-C drains the worker, and the second ends it at once.";

/// Take batch work from a queue
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("queue", |queue| queue.required(true)))]
pub struct Args {
    /// Searches that run at once [default: the CPUs that this process may use]
    #[arg(long, env = "SIXFOLD_WORKERS", value_name = "N", value_parser = args::workers)]
    workers: Option<NonZeroUsize>,
    /// Serve /healthz and /metrics here; port 0 takes a free one
    #[arg(long, env = "SIXFOLD_LISTEN", value_name = "HOST:PORT", value_parser = args::address)]
    listen: Option<SocketAddr>,
    /// How long chunks have to finish after SIGTERM, before they go back to the queue
    #[arg(long, env = "SIXFOLD_SHUTDOWN_GRACE", value_name = "TIME", default_value = "20s", value_parser = humantime::parse_duration)]
    shutdown_grace: Duration,
    #[command(flatten)]
    queue: QueueArgs,
    #[command(flatten)]
    logs: LogArgs,
}

// Searches have threads of their own.
#[tokio::main(worker_threads = 2)]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let _log = args.logs.start();
    let mut worker = Worker::new(args.queue.config());
    (worker.cores, worker.listen, worker.grace) = (args.workers, args.listen, args.shutdown_grace);
    Ok(worker.run(daemon::shutdown_signal()?).await?)
}
