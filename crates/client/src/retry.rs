//! Whether to try again, and when.

use std::error::Error;
use std::time::{Duration, Instant};

use sixfold_proto::rpc;
use tonic::{Code, Status};

use crate::Client;
use crate::cause::root_cause;
use crate::replicas::Lease;

const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// The failures of one call since it last made progress.
pub struct Retries {
    patience: Duration,
    replicas: usize,
    failures: usize,
    first_failure: Option<Instant>,
}

impl Retries {
    pub fn new(client: &Client) -> Self {
        let (patience, replicas) = (client.patience, client.replicas.count());
        Self { patience, replicas, failures: 0, first_failure: None }
    }

    /// Makes the wait so far count for nothing against the patience.
    pub fn renew_patience(&mut self) {
        self.first_failure = None;
    }

    /// Returns when it is time for another try, or gives the failure back if there is to be none.
    /// The next replica is tried at once; a pause follows each round of them all.
    pub async fn pause(&mut self, replica: Lease<'_>, status: Status) -> Result<(), Status> {
        if !is_transient(&status) {
            return Err(status);
        }
        let status = name_the_replica(replica.address(), status);
        replica.fail();
        self.failures += 1;
        let waited = self.first_failure.get_or_insert_with(Instant::now).elapsed();
        if !self.failures.is_multiple_of(self.replicas) {
            return Ok(());
        }
        let left = self.patience.saturating_sub(waited);
        if left.is_zero() {
            return Err(status);
        }
        let rounds = (self.failures / self.replicas).min(10) as u32;
        let backoff = (FIRST_PAUSE * 2u32.pow(rounds - 1)).min(LONGEST_PAUSE);
        // Jitter keeps callers that failed together from coming back together.
        let pause = hint(&status).unwrap_or_default() + backoff.mul_f64(0.5 + fastrand::f64());
        tokio::time::sleep(pause.min(left)).await;
        Ok(())
    }
}

/// Whether the same request may fare better later, or elsewhere.
pub fn is_transient(status: &Status) -> bool {
    // Only a status that the transport made up has a source: the connection broke.
    status.source().is_some()
        || hint(status).is_some()
        // A proxy passes on a replica's death as a stream that ends too soon.
        || matches!(status.code(), Code::Unknown | Code::Internal)
        || status.code() == Code::Unavailable
        || is_from_another_engine(status)
}

fn is_from_another_engine(status: &Status) -> bool {
    let info = rpc::Status::from(status.clone()).detail::<rpc::ErrorInfo>();
    info.is_some_and(|info| info.reason == "ENGINE_MISMATCH")
}

fn hint(status: &Status) -> Option<Duration> {
    rpc::Status::from(status.clone()).retry_delay()
}

fn name_the_replica(address: &str, status: Status) -> Status {
    match status.source() {
        Some(cause) => {
            Status::unavailable(format!("no answer from {address}: {}", root_cause(cause)))
        }
        None => {
            let message = format!("{address}: {}", status.message());
            rpc::Status { message, ..status.into() }.into()
        }
    }
}
