//! `sixfold serve`

use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use anyhow::Context;
use bytesize::ByteSize;
use humantime::Duration;
use sixfold_analysis::{Capacity, Caps};
use sixfold_service::{Config, Error, Quota, Server, TlsFiles};

use crate::args::{self, QueueArgs};
use crate::daemon::{self, LogArgs};
use crate::error::BadInput;

/// For the connections that are served beyond the cap, the broker and the runtime.
const SPARE_FILES: u64 = 100;

const EXAMPLES: &str = "\
Examples:
  sixfold serve
  sixfold serve --workers 8 --max-time 30s --cors-origin https://example.org
  sixfold serve --queue nats://127.0.0.1:4222
  sixfold serve --listen 0.0.0.0:443 --tls-cert cert.pem --tls-key key.pem --token-file tokens.txt

The first SIGTERM or Ctrl-C drains the server, and the second ends it at once.";

/// Serves the API (gRPC, gRPC-Web, Connect, JSON) and the web board on one port
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to listen; port 0 takes a free one
    #[arg(long, env = "SIXFOLD_LISTEN", value_name = "HOST:PORT", value_parser = args::address, default_value_t = Config::default().listen)]
    listen: SocketAddr,
    /// Searches that run at once [default: the CPUs that this process may use]
    #[arg(long, env = "SIXFOLD_WORKERS", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    workers: Option<u16>,
    /// Memory for reproducible results; 0 turns the cache off
    #[arg(long, env = "SIXFOLD_CACHE_SIZE", value_name = "SIZE", default_value_t = size(Capacity::default().cache_bytes))]
    cache_size: ByteSize,
    /// How long to go on serving after SIGTERM, for balancers to see the failing health check
    #[arg(long, env = "SIXFOLD_SHUTDOWN_DELAY", value_name = "TIME", default_value_t = Config::default().shutdown_delay.into())]
    shutdown_delay: Duration,
    /// How long interactive searches then have, before they return what they have found
    #[arg(long, env = "SIXFOLD_SHUTDOWN_GRACE", value_name = "TIME", default_value_t = Config::default().shutdown_grace.into())]
    shutdown_grace: Duration,
    #[command(flatten)]
    access: AccessArgs,
    #[command(flatten)]
    caps: CapArgs,
    #[command(flatten)]
    queue: QueueArgs,
    #[command(flatten)]
    quota: QuotaArgs,
    #[command(flatten)]
    logs: LogArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Jobs (with --queue)")]
struct QuotaArgs {
    /// Items of one job
    #[arg(long, env = "SIXFOLD_MAX_JOB_ITEMS", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i32::MAX.into()), default_value_t = Quota::default().items)]
    max_job_items: u32,
    /// Jobs of one token
    #[arg(long, env = "SIXFOLD_MAX_JOBS", value_name = "N", value_parser = positive::<usize, NonZeroUsize>, default_value_t = Quota::default().jobs)]
    max_jobs: usize,
    /// Room on the broker for one token's items and results
    #[arg(long, env = "SIXFOLD_MAX_STORED_SIZE", value_name = "SIZE", default_value_t = ByteSize(Quota::default().bytes))]
    max_stored_size: ByteSize,
    /// How long a job is kept once it has ended
    #[arg(long, env = "SIXFOLD_KEEP_JOBS", value_name = "TIME", value_parser = some_time, default_value_t = Quota::default().keep.into())]
    keep_jobs: Duration,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Access")]
struct AccessArgs {
    /// The certificate and its chain, in PEM form
    #[arg(long, env = "SIXFOLD_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The certificate's private key, in PEM form
    #[arg(long, env = "SIXFOLD_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Bearer tokens, one a line, each optionally followed by how many calls it may have open
    #[arg(long, env = "SIXFOLD_TOKEN_FILE", value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// A site whose pages may call the API, or * for all; repeat it, or separate with commas
    #[arg(long, env = "SIXFOLD_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    cors_origin: Vec<String>,
    /// A site whose pages may embed the board, or * for all; repeat it, or separate with commas
    #[arg(long, env = "SIXFOLD_EMBED_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    embed_origin: Vec<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Caps")]
struct CapArgs {
    /// Nodes of one search
    #[arg(long, env = "SIXFOLD_MAX_NODES", value_name = "N", value_parser = args::nodes, default_value_t = Caps::default().nodes)]
    max_nodes: u64,
    /// Time of one search
    #[arg(long, env = "SIXFOLD_MAX_TIME", value_name = "TIME", value_parser = some_time, default_value_t = Caps::default().time.into())]
    max_time: Duration,
    /// Lines of one search
    #[arg(long, env = "SIXFOLD_MAX_LINES", value_name = "N", value_parser = positive::<u32, NonZeroU32>, default_value_t = Caps::default().lines)]
    max_lines: u32,
    /// Threads of one search
    #[arg(long, env = "SIXFOLD_MAX_THREADS", value_name = "N", value_parser = positive::<u32, NonZeroU32>, default_value_t = Caps::default().threads)]
    max_threads: u32,
    /// Table of one Hexxagon or Ataxx search, which takes 4 bytes a node
    #[arg(long, env = "SIXFOLD_MAX_TABLE_SIZE", value_name = "SIZE", value_parser = table_size, default_value_t = size(Caps::default().table_bytes))]
    max_table_size: ByteSize,
    /// Moves in one list
    #[arg(long, env = "SIXFOLD_MAX_MOVES", value_name = "N", default_value_t = Caps::default().moves)]
    max_moves: u32,
    /// Size of one request message
    #[arg(long, env = "SIXFOLD_MAX_MESSAGE_SIZE", value_name = "SIZE", default_value_t = size(Caps::default().message_bytes))]
    max_message_size: ByteSize,
    /// Interactive calls that wait for a worker
    #[arg(long, env = "SIXFOLD_MAX_QUEUE", value_name = "N", default_value_t = Capacity::default().queue)]
    max_queue: usize,
    /// Open batches
    #[arg(long, env = "SIXFOLD_MAX_BATCHES", value_name = "N", default_value_t = Capacity::default().batches)]
    max_batches: usize,
    /// Open calls of any kind
    #[arg(long, env = "SIXFOLD_MAX_STREAMS", value_name = "N", value_parser = positive::<usize, NonZeroUsize>, default_value_t = Config::default().max_streams)]
    max_streams: usize,
    /// Open calls of one token
    #[arg(long, env = "SIXFOLD_MAX_CALLS_PER_TOKEN", value_name = "N", value_parser = positive::<usize, NonZeroUsize>, default_value_t = Config::default().max_calls_per_token)]
    max_calls_per_token: usize,
    /// Open connections
    #[arg(long, env = "SIXFOLD_MAX_CONNECTIONS", value_name = "N", value_parser = positive::<usize, NonZeroUsize>, default_value_t = Config::default().max_connections)]
    max_connections: usize,
    /// When a connection is asked to close, so that its caller finds new replicas; open calls go on
    #[arg(long, env = "SIXFOLD_MAX_CONNECTION_AGE", value_name = "TIME", value_parser = some_time, default_value_t = Config::default().max_connection_age.into())]
    max_connection_age: Duration,
}

#[tokio::main]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let _log = args.logs.start();
    let shutdown = daemon::shutdown_signal()?;
    allow_open_files(args.caps.max_connections)?;
    let server = Server::bind(args.config()).await.map_err(|error| match error {
        Error::File { .. } | Error::Origin(_) | Error::Queue(_) => {
            BadInput(error.to_string()).into()
        }
        _ => anyhow::Error::from(error),
    })?;
    server.run(shutdown).await;
    Ok(())
}

/// Each connection is an open file, and macOS starts a process with room for only 256.
fn allow_open_files(connections: usize) -> anyhow::Result<()> {
    let needed = (connections as u64).saturating_add(SPARE_FILES);
    let allowed = rlimit::increase_nofile_limit(needed).context("cannot allow more open files")?;
    if allowed < needed {
        tracing::warn!(allowed, needed, "the limit on open files is too low for --max-connections");
    }
    Ok(())
}

impl Args {
    fn config(self) -> Config {
        let Self { access, caps, queue, quota, .. } = self;
        let mut config = Config::default();
        config.listen = self.listen;
        config.shutdown_delay = self.shutdown_delay.into();
        config.shutdown_grace = self.shutdown_grace.into();
        config.tls = access
            .tls_cert
            .zip(access.tls_key)
            .map(|(certificate, key)| TlsFiles { certificate, key });
        config.token_file = access.token_file;
        config.cors_origins = access.cors_origin;
        config.embed_origins = access.embed_origin;
        config.max_streams = caps.max_streams;
        config.max_calls_per_token = caps.max_calls_per_token;
        config.max_connections = caps.max_connections;
        config.max_connection_age = caps.max_connection_age.into();

        if let Some(workers) = self.workers.and_then(|workers| NonZeroUsize::new(workers.into())) {
            config.capacity.workers = workers;
        }
        config.capacity.cache_bytes = bytes(self.cache_size);
        config.capacity.queue = caps.max_queue;
        config.capacity.batches = caps.max_batches;

        config.caps.nodes = caps.max_nodes;
        config.caps.time = caps.max_time.into();
        config.caps.lines = caps.max_lines;
        config.caps.threads = caps.max_threads;
        config.caps.table_bytes = bytes(caps.max_table_size);
        config.caps.moves = caps.max_moves;
        config.caps.message_bytes = bytes(caps.max_message_size);

        config.queue = queue.is_given().then(|| queue.config());
        config.quota.items = quota.max_job_items;
        config.quota.jobs = quota.max_jobs;
        config.quota.bytes = quota.max_stored_size.as_u64();
        config.quota.keep = quota.keep_jobs.into();
        config
    }
}

/// Zero would refuse everything, where an operator may have meant "no cap".
fn positive<T, NonZero: std::str::FromStr + Into<T>>(text: &str) -> Result<T, &'static str> {
    text.parse::<NonZero>().map(Into::into).map_err(|_| "expected a whole number from 1 up")
}

fn some_time(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .filter(|time: &Duration| !time.is_zero())
        .ok_or("expected a time above zero, such as 30s")
}

/// The levels and the default budget fit in the least size, so no cap changes their answers.
fn table_size(text: &str) -> Result<ByteSize, &'static str> {
    let sizes = ByteSize::mib(16)..=ByteSize::gib(64);
    text.parse().ok().filter(|size| sizes.contains(size)).ok_or("expected 16MiB to 64GiB")
}

fn size(bytes: usize) -> ByteSize {
    ByteSize(bytes as u64)
}

fn bytes(size: ByteSize) -> usize {
    size.as_u64().try_into().unwrap_or(usize::MAX)
}
