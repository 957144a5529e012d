//! Taking chunks from the lanes, and measuring what waits in them.

use std::time::Duration;

use async_nats::jetstream::Message;
use async_nats::jetstream::consumer::PullConsumer;
use async_nats::jetstream::context::ConsumerInfoErrorKind;
use futures_util::TryStreamExt;
use sixfold_analysis::ENGINE;

use crate::broker::{Fault, RETRY_PAUSE};
use crate::layout::{self, ChunkKey, LANES, WORK};
use crate::{Error, Queue};

/// How long an idle worker waits at lane 0, where every job begins, before it looks at the others.
const IDLE_WAIT: Duration = Duration::from_secs(1);
/// A broker that died with the pull never answers it.
const PULL_TIMEOUT: Duration = Duration::from_secs(5);
/// A lane's counts lag, so it takes this long to believe that it has forgotten a chunk.
const LAG: Duration = Duration::from_secs(5);

/// A worker's hold on the lanes of its engine version.
pub struct Lanes {
    queue: Queue,
    /// Looked up again after any failure, since the broker may have lost them.
    consumers: Option<Vec<PullConsumer>>,
}

/// The chunks of one lane.
#[derive(Clone, Copy, Default)]
pub struct Load {
    pub waiting: u64,
    pub with_workers: u64,
    pub idle_workers: u64,
}

impl Lanes {
    pub fn new(queue: Queue) -> Self {
        Self { queue, consumers: None }
    }

    /// One chunk, since a worker that took more than it can start would hoard them.
    pub async fn take(&mut self) -> Option<Message> {
        let pulled = tokio::time::timeout(PULL_TIMEOUT, self.pull()).await;
        match pulled.unwrap_or_else(|elapsed| Err(elapsed.into())) {
            Ok(message) => message,
            Err(error) => {
                tracing::warn!(%error, "cannot take work from the broker; trying again");
                self.consumers = None;
                tokio::time::sleep(RETRY_PAUSE).await;
                None
            }
        }
    }

    async fn pull(&mut self) -> Result<Option<Message>, Fault> {
        let consumers = match &self.consumers {
            Some(consumers) => consumers,
            None => self.consumers.insert(self.queue.create_lanes().await?),
        };
        for lane in consumers {
            if let Some(message) = lane.fetch().max_messages(1).messages().await?.try_next().await?
            {
                return Ok(Some(message));
            }
        }
        consumers[0].batch().max_messages(1).expires(IDLE_WAIT).messages().await?.try_next().await
    }
}

impl Queue {
    async fn create_lanes(&self) -> Result<Vec<PullConsumer>, Fault> {
        self.create_streams().await?;
        let stream = self.context.get_stream_no_info(WORK).await?;
        let mut consumers = Vec::new();
        for lane in 0..LANES {
            let (name, config) = (layout::lane_name(ENGINE, lane), layout::lane_consumer(lane));
            consumers.push(stream.get_or_create_consumer(&name, config).await?);
        }
        Ok(consumers)
    }

    /// Whether the chunk is queued in a lane that counts itself empty, as one may after a crash.
    /// No worker will get it, unless it is sent again.
    pub(crate) async fn is_stuck(&self, key: ChunkKey<'_>) -> Result<bool, Error> {
        let loads = self.loads(ENGINE).await?;
        if loads.get(key.lane()).is_none_or(|lane| lane.waiting + lane.with_workers > 0) {
            return Ok(false);
        }
        let queued = self.get(WORK, &key.work_subject()).await?;
        Ok(queued.is_some_and(|queued| queued.time.elapsed().is_ok_and(|age| age > LAG)))
    }

    /// Each lane's load. There are no lanes until a worker of that engine version has connected.
    pub(crate) async fn loads(&self, engine: &str) -> Result<Vec<Load>, Error> {
        self.persist(|| async {
            let stream = self.context.get_stream_no_info(WORK).await?;
            let mut loads = Vec::new();
            for lane in 0..LANES {
                match stream.consumer_info(layout::lane_name(engine, lane)).await {
                    Ok(info) => loads.push(Load {
                        waiting: info.num_pending,
                        with_workers: info.num_ack_pending as u64,
                        idle_workers: info.num_waiting as u64,
                    }),
                    Err(error) if error.kind() == ConsumerInfoErrorKind::NotFound => break,
                    Err(error) => return Err(error.into()),
                }
            }
            Ok(loads)
        })
        .await
    }
}
