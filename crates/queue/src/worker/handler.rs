//! What a worker does with one chunk.

use std::time::Duration;

use async_nats::jetstream::{AckKind, Message};
use prost::Message as _;
use tokio_util::sync::CancellationToken;

use super::status::{Fate, Metrics};
use crate::layout::{self, ACK_WAIT, ChunkKey};
use crate::messages::{Results, Work};
use crate::record::{DesiredState, Record};
use crate::{Cores, Error, Queue};

/// A chunk that this many workers took and never finished is given up.
const MOST_DELIVERIES: i64 = 5;
/// Several signs of life fit in the broker's wait, so losing one costs nothing.
const HEARTBEAT: Duration = Duration::from_secs(ACK_WAIT.as_secs() / 5);

/// What the tasks of one worker share.
#[derive(Clone)]
pub struct Handler {
    pub queue: Queue,
    pub cores: Cores,
    pub metrics: Metrics,
    /// The grace of a shutdown is over.
    pub ended: CancellationToken,
}

fn deliveries(message: &Message) -> i64 {
    message.info().map_or(1, |info| info.delivered)
}

/// Whether more than one worker has died with this chunk.
pub fn is_suspect(message: &Message) -> bool {
    deliveries(message) > 2
}

impl Handler {
    /// The acknowledgement comes last, so a chunk is always queued, or done, or both.
    pub async fn work_on(&self, message: Message) {
        self.metrics.held.inc();
        let fate = match ChunkKey::of_subject(&message.subject) {
            None => Ok(Fate::Skipped),
            Some(key) => tokio::select! {
                fate = self.settle(key, &message) => fate,
                fate = self.until_unwanted(key) => fate,
                fate = self.hand_back(key, &message) => fate,
                never = heartbeat(&message) => match never {},
            },
        };
        match fate {
            Ok(fate) => {
                // If this is lost, the chunk comes again and is skipped.
                let _ = tokio::time::timeout(HEARTBEAT, message.double_ack()).await;
                tracing::debug!(chunk = %message.subject, fate = fate.name(), "finished a chunk");
                self.metrics.count(fate);
            }
            Err(error) => tracing::warn!(chunk = %message.subject, %error, "left a chunk"),
        }
        self.metrics.held.dec();
    }

    async fn settle(&self, key: ChunkKey<'_>, message: &Message) -> Result<Fate, Error> {
        let (queue, job) = (&self.queue, key.job);
        let (record, is_done) = tokio::try_join!(queue.record(job), queue.has_results(key))?;
        if is_done || !is_wanted(record.as_ref()) {
            return Ok(Fate::Skipped);
        }
        let hosting = record.as_ref().and_then(|record| record.hosting.as_ref());
        let cores = self.cores.with_time_cap(hosting.map_or(Duration::MAX, |it| it.time_cap));
        let (results, fate) = match requests(message) {
            Ok(work) => (Results::of(cores.evaluate(work.requests).await), Fate::Done),
            Err(why) => {
                tracing::error!(job, chunk = key.index, why, "giving up a chunk");
                (Results::failure(why), Fate::Failed)
            }
        };
        // Results of a job that was deleted meanwhile would never be removed, or would pass for
        // those of a new job with its id.
        let latest = queue.record(job).await?;
        let is_another = record.zip(latest.as_ref()).is_some_and(|(a, b)| a.birth() != b.birth());
        if is_another || !is_wanted(latest.as_ref()) {
            return Ok(Fate::Skipped);
        }
        self.store(key, &results).await.map(|()| fate)
    }

    /// Results that the broker has no room for are kept until it has, and whoever asks is told why.
    async fn store(&self, key: ChunkKey<'_>, results: &Results) -> Result<(), Error> {
        let trouble = match self.queue.store_results(key, results).await {
            Err(Error::Full(trouble) | Error::TooLarge(trouble)) => trouble,
            other => return other,
        };
        tracing::warn!(job = key.job, chunk = key.index, trouble, "cannot store results; waiting");
        let retry = async {
            loop {
                tokio::time::sleep(HEARTBEAT).await;
                match self.queue.store_results(key, results).await {
                    Err(Error::Full(_) | Error::TooLarge(_)) => {}
                    other => return other,
                }
            }
        };
        tokio::select! {
            stored = retry => stored,
            never = self.queue.answer(layout::trouble_subject(key.job), trouble) => match never {},
        }
    }

    async fn until_unwanted(&self, key: ChunkKey<'_>) -> Result<Fate, Error> {
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            if !is_wanted(self.queue.record(key.job).await?.as_ref()) {
                return Ok(Fate::Skipped);
            }
        }
    }

    /// Queues a fresh copy. Refusing the chunk would count as one of its failures.
    async fn hand_back(&self, key: ChunkKey<'_>, message: &Message) -> Result<Fate, Error> {
        self.ended.cancelled().await;
        self.queue.send_work(key, message.payload.clone()).await?;
        Ok(Fate::Returned)
    }
}

/// A job without a record is one whose broker has lost it, and its submitter will bring it back.
fn is_wanted(record: Option<&Record>) -> bool {
    record.is_none_or(|record| record.wish == DesiredState::Run && record.exists())
}

fn requests(message: &Message) -> Result<Work, String> {
    if deliveries(message) > MOST_DELIVERIES {
        return Err(format!(
            "{MOST_DELIVERIES} workers took this item's chunk and never finished it"
        ));
    }
    Work::decode(message.payload.clone())
        .map_err(|error| format!("this item's chunk is damaged: {error}"))
}

async fn heartbeat(message: &Message) -> std::convert::Infallible {
    loop {
        tokio::time::sleep(HEARTBEAT).await;
        let _ = message.ack_with(AckKind::Progress).await;
    }
}
