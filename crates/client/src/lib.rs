//! Calls replicas of the Sixfold service. Each call goes to the least busy replica that is up, and
//! moves on to another if that one fails. The service keeps no state, so trying again is harmless.
//!
//! ```no_run
//! use sixfold_client::{Client, Config};
//!
//! # async fn example() -> Result<(), Box<dyn std::error::Error>> {
//! let client = Client::new(Config::new(["127.0.0.1:50051", "127.0.0.1:50052"]))?;
//! println!("{}", client.analyze(&Default::default()).await?.best_move);
//! # Ok(())
//! # }
//! ```

mod batch;
mod calls;
mod cause;
mod channel;
mod config;
mod jobs;
mod replicas;
mod retry;

use std::sync::Arc;
use std::time::Duration;

use tonic::Status;

pub use crate::channel::Channel;
pub use crate::config::{Config, ConfigError};
use crate::replicas::Replicas;
use crate::retry::Retries;

/// A connection to some replicas. Clones share it.
#[derive(Clone)]
pub struct Client {
    replicas: Arc<Replicas>,
    patience: Duration,
}

impl Client {
    /// Checks the configuration. Connections open on first use. Needs a Tokio runtime.
    pub fn new(config: Config) -> Result<Self, ConfigError> {
        Ok(Self { replicas: Arc::new(Replicas::new(&config)?), patience: config.patience })
    }

    /// The same connections, with another [`Config::patience`].
    #[must_use]
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Makes any call, on one replica after another, until it succeeds, fails in a way that
    /// trying again cannot mend, or the patience is spent.
    pub async fn unary<T, F>(&self, mut call: impl FnMut(Channel) -> F) -> Result<T, Status>
    where
        F: Future<Output = Result<T, Status>>,
    {
        let mut retries = Retries::new(self);
        loop {
            let replica = self.replicas.pick();
            match call(replica.channel()).await {
                Ok(reply) => return Ok(reply),
                Err(status) => retries.pause(replica, status).await?,
            }
        }
    }
}
