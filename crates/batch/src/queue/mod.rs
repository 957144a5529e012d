//! The queue: NATS JetStream holds the work, the results and the list of jobs.

mod collect;
mod connect;
mod jobs;
mod lanes;
pub(crate) mod layout;
mod messages;
mod submission;

use std::time::{Duration, Instant};

use async_nats::connection::State;
use async_nats::jetstream::stream::LastRawMessageErrorKind;
use async_nats::jetstream::{self, Context};
use bytes::Bytes;
use futures_util::TryStreamExt;

pub use self::connect::QueueConfig;
pub use self::jobs::{Job, JobState};
pub(crate) use self::lanes::Lanes;
pub(crate) use self::messages::{Results, Work};
pub(crate) use self::submission::Submission;
use crate::Error;

/// Why one try at a call to the broker failed.
type Fault = async_nats::Error;

const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// Longer than the NATS client's own limit on a request, for the calls that have none.
const CALL_TIMEOUT: Duration = Duration::from_secs(20);

/// A connection to the broker. Clones share it.
#[derive(Clone)]
pub struct Queue {
    client: async_nats::Client,
    context: Context,
    replicas: usize,
    patience: Duration,
}

impl Queue {
    /// Connects, and creates the streams that are missing.
    pub async fn connect(config: &QueueConfig) -> Result<Self, Error> {
        let client = config.connect().await?;
        let info = client.server_info();
        if !info.jetstream {
            return Err(Error::Place("the broker has no JetStream: start it with -js".into()));
        }
        let replicas = config.replicas.unwrap_or(if info.cluster.is_some() { 3 } else { 1 });
        let context = jetstream::new(client.clone());
        let queue = Self { client, context, replicas, patience: config.patience };
        queue.persist(|| queue.create_streams()).await?;
        Ok(queue)
    }

    /// The same connection, with another [`QueueConfig::patience`].
    #[must_use]
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    async fn create_streams(&self) -> Result<(), Fault> {
        for config in layout::streams(self.replicas) {
            self.context.get_or_create_stream(config).await?;
        }
        Ok(())
    }

    /// Repeats a call through restarts and elections. Every call here may safely happen twice.
    async fn persist<T, F>(&self, call: impl Fn() -> F) -> Result<T, Error>
    where
        F: Future<Output = Result<T, Fault>>,
    {
        let mut first_failure = None;
        loop {
            let fault = match tokio::time::timeout(CALL_TIMEOUT, call()).await {
                Ok(Ok(value)) => return Ok(value),
                Ok(Err(fault)) => fault,
                Err(elapsed) => elapsed.into(),
            };
            if first_failure.get_or_insert_with(Instant::now).elapsed() >= self.patience {
                return Err(Error::Place(format!("the broker fails: {fault}")));
            }
            tracing::warn!(error = %fault, "a call to the broker failed; trying again");
            tokio::time::sleep(RETRY_PAUSE).await;
            // A broker may come back without its disk.
            if self.is_connected() {
                let _ = self.create_streams().await;
            }
        }
    }

    /// Returns once the message is stored.
    async fn put(&self, subject: &str, payload: Bytes) -> Result<(), Error> {
        let put = || async {
            Ok(self.context.publish(subject.to_owned(), payload.clone()).await?.await?)
        };
        self.persist(put).await.map(drop)
    }

    /// The latest message on a subject.
    async fn get(&self, stream: &str, subject: &str) -> Result<Option<Bytes>, Error> {
        self.persist(|| async {
            let stream = self.context.get_stream_no_info(stream).await?;
            match stream.get_last_raw_message_by_subject(subject).await {
                Ok(message) => Ok(Some(message.payload)),
                Err(error) if error.kind() == LastRawMessageErrorKind::NoMessageFound => Ok(None),
                Err(error) => Err(error.into()),
            }
        })
        .await
    }

    /// The subjects that match `filter` and have a message.
    async fn subjects(&self, stream: &str, filter: &str) -> Result<Vec<String>, Error> {
        self.persist(|| async {
            let stream = self.context.get_stream_no_info(stream).await?;
            let subjects = stream.info_with_subjects(filter).await?;
            Ok(subjects.map_ok(|(subject, _)| subject).try_collect().await?)
        })
        .await
    }

    async fn purge(&self, stream: &str, filter: &str) -> Result<(), Error> {
        let purge = || async {
            Ok(self.context.get_stream_no_info(stream).await?.purge().filter(filter).await?)
        };
        self.persist(purge).await.map(drop)
    }
}
