//! Choosing the replica for a call.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::{Channel, Config, ConfigError};

/// How long others are preferred to a replica that has failed.
const REST: Duration = Duration::from_secs(5);

pub struct Replicas {
    all: Vec<Replica>,
    /// Breaks ties in turn. It starts anywhere, so that short-lived clients spread out too.
    turn: AtomicUsize,
}

struct Replica {
    address: String,
    channel: Channel,
    open_calls: AtomicUsize,
    failed_at: Mutex<Option<Instant>>,
}

impl Replicas {
    pub fn new(config: &Config) -> Result<Self, ConfigError> {
        if config.addresses.is_empty() {
            return Err(ConfigError("no server's address was given".into()));
        }
        let replica = |address: &String| {
            let inner = config.endpoint(address)?.connect_lazy();
            Ok(Replica {
                address: address.clone(),
                channel: Channel { inner, authorization: config.authorization()? },
                open_calls: AtomicUsize::new(0),
                failed_at: Mutex::new(None),
            })
        };
        let all: Vec<Replica> = config.addresses.iter().map(replica).collect::<Result<_, _>>()?;
        Ok(Self { turn: fastrand::usize(..all.len()).into(), all })
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// The least busy of those that have not failed lately, or else the one that failed first.
    pub fn pick(&self) -> Lease<'_> {
        let first = self.turn.fetch_add(1, Relaxed) % self.all.len();
        let in_turn = self.all[first..].iter().chain(&self.all[..first]);
        let replica = in_turn
            .min_by_key(|replica| (replica.recent_failure(), replica.open_calls.load(Relaxed)))
            .expect("there is at least one replica");
        replica.open_calls.fetch_add(1, Relaxed);
        Lease(replica)
    }
}

impl Replica {
    fn recent_failure(&self) -> Option<Instant> {
        self.failed_at.lock().ok()?.filter(|at| at.elapsed() < REST)
    }
}

/// A replica, counted as busy with one more call.
pub struct Lease<'a>(&'a Replica);

impl Lease<'_> {
    pub fn channel(&self) -> Channel {
        self.0.channel.clone()
    }

    pub fn address(&self) -> &str {
        &self.0.address
    }

    /// Sends the next calls elsewhere.
    pub fn fail(self) {
        if let Ok(mut failed_at) = self.0.failed_at.lock() {
            *failed_at = Some(Instant::now());
        }
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.0.open_calls.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn calls_avoid_busy_and_failed_replicas() {
        let replicas = Replicas::new(&Config::new(["127.0.0.1:1", "127.0.0.1:2"])).unwrap();
        let busy = replicas.pick();
        for _ in 0..3 {
            assert_ne!(replicas.pick().address(), busy.address());
        }
        replicas.pick().fail();
        for _ in 0..3 {
            assert_eq!(replicas.pick().address(), busy.address());
        }
    }
}
