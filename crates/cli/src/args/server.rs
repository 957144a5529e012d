//! `--server` and what goes with it.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use sixfold_client::{Client, Config};

use crate::backend::Backend;
use crate::error::BadInput;
use crate::input::read_text;

const MOST_FILE_BYTES: usize = 1 << 20;
/// The token is never an argument, which every user of the machine could read.
const TOKEN_VARIABLE: &str = "SIXFOLD_TOKEN";

/// Where to search, if not in this process.
#[derive(clap::Args)]
#[command(next_help_heading = "Server (without one, this process searches)", about = None)]
pub struct ServerArgs {
    /// host:port or https://host:port. With several, a call that fails moves on to the next
    #[arg(long, value_name = "URL", value_delimiter = ',')]
    server: Vec<String>,
    /// A file that holds the bearer token. Without it, SIXFOLD_TOKEN is used if it is set
    #[arg(long, value_name = "PATH", requires = "server")]
    token_file: Option<PathBuf>,
    /// Use TLS, and trust these PEM certificates in place of the system's
    #[arg(long, value_name = "PATH", requires = "server")]
    tls_ca: Option<PathBuf>,
    /// How long to go on trying when nothing answers [default: 5s; 2m once a batch is under way]
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration)]
    pub retry_for: Option<Duration>,
}

impl ServerArgs {
    /// The servers if there are any, or else this process with so many `workers`. Needs a Tokio
    /// runtime.
    pub fn backend(&self, workers: Option<NonZeroUsize>) -> anyhow::Result<Backend> {
        self.client()?.map_or_else(|| Backend::local(workers), |client| Ok(Backend::Remote(client)))
    }

    /// A client, if there is a `--server`. Needs a Tokio runtime.
    pub fn client(&self) -> anyhow::Result<Option<Client>> {
        if self.server.is_empty() {
            return Ok(None);
        }
        let mut config = Config::new(&self.server);
        config.patience = self.retry_for.unwrap_or(config.patience);
        config.token = match &self.token_file {
            Some(path) => Some(read_text(path, MOST_FILE_BYTES, "a token")?),
            None => std::env::var(TOKEN_VARIABLE).ok().filter(|token| !token.is_empty()),
        };
        if let Some(path) = &self.tls_ca {
            let pem = read_text(path, MOST_FILE_BYTES, "PEM certificates")?;
            if !pem.contains("-----BEGIN CERTIFICATE-----") {
                return Err(BadInput(format!("{} holds no PEM certificate", path.display())).into());
            }
            config.authority = Some(pem.into());
        }
        Ok(Some(Client::new(config).map_err(|error| BadInput(error.to_string()))?))
    }
}
