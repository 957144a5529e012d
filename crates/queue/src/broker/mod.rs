//! The connection to the broker, and the few things that are asked of it.

mod connect;
mod streams;

use std::collections::BTreeSet;
use std::str::FromStr;
use std::time::{Duration, Instant, SystemTime};

use async_nats::connection::State;
use async_nats::jetstream::context::{PublishError, PublishErrorKind};
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::stream::LastRawMessageErrorKind;
use async_nats::jetstream::{self, Context, ErrorCode};
use bytes::Bytes;
use futures_util::TryStreamExt;

pub use self::connect::QueueConfig;
use crate::Error;

/// Why one try at a call to the broker failed.
pub type Fault = async_nats::Error;

/// Calls that are out at once, which hides the distance to the broker.
pub const OPEN_CALLS: usize = 16;
pub const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// Longer than the NATS client's own limit on a request, for the calls that have none.
const CALL_TIMEOUT: Duration = Duration::from_secs(20);

/// A connection to the broker. Clones share it.
#[derive(Clone)]
pub struct Queue {
    pub(crate) client: async_nats::Client,
    pub(crate) context: Context,
    replicas: Option<usize>,
    patience: Duration,
}

/// The latest message on a subject.
pub struct Stored {
    pub payload: Bytes,
    /// Changes whenever the message is replaced.
    pub revision: u64,
    pub time: SystemTime,
}

impl Queue {
    /// Connects, and creates the streams that are missing.
    pub async fn connect(config: &QueueConfig) -> Result<Self, Error> {
        let client = config.connect().await?;
        let context = jetstream::new(client.clone());
        let queue = Self { client, context, replicas: config.replicas, patience: config.patience };
        queue.check_jetstream().await?;
        queue.prepare().await?;
        Ok(queue)
    }

    /// The same connection, with another [`QueueConfig::patience`].
    #[must_use]
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// How long a call goes on trying after its first failure.
    pub fn patience(&self) -> Duration {
        self.patience
    }

    /// Whether the broker is in reach just now.
    pub fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Repeats a call through restarts and elections. Every call here may safely happen twice.
    /// A fault that is one of our own errors is final.
    pub(crate) async fn persist<T, F>(&self, call: impl Fn() -> F) -> Result<T, Error>
    where
        F: Future<Output = Result<T, Fault>>,
    {
        let mut first_failure = None;
        loop {
            let fault = match tokio::time::timeout(CALL_TIMEOUT, call()).await {
                Ok(Ok(value)) => return Ok(value),
                Ok(Err(fault)) => match fault.downcast::<Error>() {
                    Ok(error) => return Err(*error),
                    Err(fault) => fault,
                },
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
    pub(crate) async fn put(&self, subject: &str, payload: Bytes) -> Result<(), Error> {
        self.put_if(subject, None, payload).await.map(drop)
    }

    /// Stores the message unless the subject has moved on from `revision`, which is 0 for one that
    /// has no message. Tells whether it did.
    pub(crate) async fn put_if(
        &self,
        subject: &str,
        revision: Option<u64>,
        payload: Bytes,
    ) -> Result<bool, Error> {
        self.persist(|| async {
            let mut message = PublishMessage::build().payload(payload.clone());
            if let Some(revision) = revision {
                message = message.expected_last_subject_sequence(revision);
            }
            let put = async { self.context.send_publish(subject.to_owned(), message).await?.await };
            match put.await {
                Ok(_) => Ok(true),
                Err(error) if error.kind() == PublishErrorKind::WrongLastSequence => Ok(false),
                Err(error) => Err(self.explain(error, payload.len())),
            }
        })
        .await
    }

    /// Tells the refusals that only an operator can put right from the faults that pass.
    fn explain(&self, error: PublishError, bytes: usize) -> Fault {
        let too_large = |limit: String| {
            Error::TooLarge(format!("a message of {bytes} bytes is over {limit}")).into()
        };
        if error.kind() == PublishErrorKind::MaxPayloadExceeded {
            return too_large(format!("the broker's max_payload of {}", self.client.max_payload()));
        }
        let cause = std::error::Error::source(&error);
        let Some(cause) = cause.and_then(|cause| cause.downcast_ref::<jetstream::Error>()) else {
            return error.into();
        };
        let full = Error::Full(format!(
            "the broker is full: {cause}. Delete some jobs, or give it more room"
        ));
        match cause.error_code() {
            ErrorCode::STREAM_MESSAGE_EXCEEDS_MAXIMUM => {
                too_large("the max_msg_size of the broker's stream".to_owned())
            }
            ErrorCode::ACCOUNT_RESOURCES_EXCEEDED
            | ErrorCode::INSUFFICIENT_RESOURCES
            | ErrorCode::STORAGE_RESOURCES_EXCEEDED => full.into(),
            // A store that is closing has the same code as one at its maximum.
            ErrorCode::STREAM_STORE_FAILED if cause.to_string().contains("maximum") => full.into(),
            _ => error.into(),
        }
    }

    pub(crate) async fn get(&self, stream: &str, subject: &str) -> Result<Option<Stored>, Error> {
        self.persist(|| async {
            let stream = self.context.get_stream_no_info(stream).await?;
            match stream.get_last_raw_message_by_subject(subject).await {
                Ok(found) => {
                    let (payload, time) = (found.payload, found.time.into());
                    Ok(Some(Stored { payload, revision: found.sequence, time }))
                }
                Err(error) if error.kind() == LastRawMessageErrorKind::NoMessageFound => Ok(None),
                Err(error) => Err(error.into()),
            }
        })
        .await
    }

    /// The last tokens of the subjects that match `filter` and have a message, where they are a `T`.
    pub(crate) async fn names<T: FromStr + Ord>(
        &self,
        stream: &str,
        filter: &str,
    ) -> Result<BTreeSet<T>, Error> {
        self.persist(|| async {
            let stream = self.context.get_stream_no_info(stream).await?;
            let (mut subjects, mut names) =
                (stream.info_with_subjects(filter).await?, BTreeSet::new());
            while let Some((subject, _)) = subjects.try_next().await? {
                names.extend(subject.rsplit('.').next().and_then(|name| name.parse::<T>().ok()));
            }
            Ok(names)
        })
        .await
    }

    pub(crate) async fn purge(&self, stream: &str, filter: &str) -> Result<(), Error> {
        let purge = || async {
            Ok(self.context.get_stream_no_info(stream).await?.purge().filter(filter).await?)
        };
        self.persist(purge).await.map(drop)
    }
}
