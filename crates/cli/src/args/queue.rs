//! `--queue` and what goes with it.

use std::path::PathBuf;

use sixfold_batch::QueueConfig;

/// The broker and its credentials. `worker` must have one; `batch`, `jobs` and `serve` may.
#[derive(clap::Args)]
#[command(next_help_heading = "Queue", about = None)]
pub struct QueueArgs {
    /// A NATS server with JetStream, or several: nats://[USER:PASSWORD@|TOKEN@]HOST:PORT or tls://...
    #[arg(
        long,
        env = "SIXFOLD_QUEUE",
        hide_env_values = true,
        value_name = "URL",
        value_delimiter = ','
    )]
    queue: Vec<String>,
    /// A NATS credentials file, or a file with an NKey seed
    #[arg(long, env = "SIXFOLD_QUEUE_CREDENTIALS", value_name = "PATH")]
    queue_credentials: Option<PathBuf>,
    /// Use TLS, and trust these PEM certificates in place of the system's
    #[arg(long, env = "SIXFOLD_QUEUE_CA", value_name = "PATH")]
    queue_ca: Option<PathBuf>,
    /// This client's PEM certificate, for a broker that asks for one
    #[arg(long, env = "SIXFOLD_QUEUE_CERT", value_name = "PATH", requires = "queue_key")]
    queue_cert: Option<PathBuf>,
    /// The certificate's PEM key
    #[arg(long, env = "SIXFOLD_QUEUE_KEY", value_name = "PATH", requires = "queue_cert")]
    queue_key: Option<PathBuf>,
    /// Copies of the streams, if they have to be created [default: 3 in a cluster, else 1]
    #[arg(long, env = "SIXFOLD_QUEUE_REPLICAS", value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    queue_replicas: Option<u8>,
}

impl QueueArgs {
    pub fn is_given(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn config(&self) -> QueueConfig {
        let mut config = QueueConfig::new(&self.queue);
        config.credentials.clone_from(&self.queue_credentials);
        config.authority.clone_from(&self.queue_ca);
        config.certificate = self.queue_cert.clone().zip(self.queue_key.clone());
        config.replicas = self.queue_replicas.map(usize::from);
        config
    }
}
