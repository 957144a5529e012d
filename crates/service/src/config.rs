//! What an operator chooses, and what can be wrong with it.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sixfold_analysis::{Capacity, Caps};
use sixfold_queue::{QueueConfig, Quota};

/// How to run a server. The default serves this machine alone.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen.
    pub listen: SocketAddr,
    /// Workers, queue and cache.
    pub capacity: Capacity,
    /// The most that one request may ask for.
    pub caps: Caps,
    /// Calls that may be open at once, over all connections.
    pub max_streams: usize,
    /// Connections that may be open at once.
    pub max_connections: usize,
    /// When a connection is asked to close, give or take a tenth, so that its caller finds new
    /// replicas. Its open calls go on to their end.
    pub max_connection_age: Duration,
    /// The origins whose pages may call the API, or `*` for all.
    pub cors_origins: Vec<String>,
    /// The origins whose pages may embed the board, or `*` for all.
    pub embed_origins: Vec<String>,
    /// Without these, the server speaks in the clear.
    pub tls: Option<TlsFiles>,
    /// The bearer tokens that may call. Without the file, anybody may.
    pub token_file: Option<PathBuf>,
    /// Calls that one token may have open, where its line of the file doesn't say.
    pub max_calls_per_token: usize,
    /// How long a shutdown goes on serving after health has turned, for balancers to notice.
    pub shutdown_delay: Duration,
    /// How long interactive searches then have to finish.
    pub shutdown_grace: Duration,
    /// The broker that holds the jobs. Without one, the job service refuses every call.
    pub queue: Option<QueueConfig>,
    /// How much each token may keep there, and for how long.
    pub quota: Quota,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 50051).into(),
            capacity: Capacity::default(),
            caps: Caps::default(),
            max_streams: 512,
            // Below the usual limit of 1024 open files.
            max_connections: 900,
            max_connection_age: Duration::from_secs(300),
            cors_origins: Vec::new(),
            embed_origins: Vec::new(),
            tls: None,
            token_file: None,
            max_calls_per_token: 64,
            shutdown_delay: Duration::ZERO,
            shutdown_grace: Duration::from_secs(3),
            queue: None,
            quota: Quota::default(),
        }
    }
}

/// A server's identity, as PEM files.
#[derive(Clone, Debug)]
pub struct TlsFiles {
    /// The certificate, followed by its chain.
    pub certificate: PathBuf,
    /// The private key.
    pub key: PathBuf,
}

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file that the configuration names cannot be used.
    #[error("{}: {problem}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// An allowed origin is not an origin.
    #[error(
        "{0:?} is not an origin: expected a scheme and a host, such as https://example.org, or *"
    )]
    Origin(String),
    /// The broker's URL or credentials cannot be used.
    #[error("{0}")]
    Queue(String),
    /// The address is taken, or not this machine's.
    #[error("cannot listen on {0}")]
    Listen(SocketAddr, #[source] io::Error),
    /// The system has no more threads to give.
    #[error("cannot start the workers")]
    Workers(#[source] io::Error),
}

impl Error {
    pub(crate) fn file(path: &Path, problem: impl ToString) -> Self {
        Self::File { path: path.to_owned(), problem: problem.to_string() }
    }
}
