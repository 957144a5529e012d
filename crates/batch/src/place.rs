//! The three places where a batch can run.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sixfold_analysis::ENGINE;
use sixfold_client::Client;

use crate::chunk::{Chunk, Evaluated};
use crate::engines::Mixing;
use crate::input::Input;
use crate::queue::Submission;
use crate::replicas::{self, Replicas};
use crate::{Cores, Error, Queue, Reporter};

/// Results leave in order, so the cores need later work while they wait for a slow item.
const CHUNKS_PER_CORE: usize = 4;

/// What is left to evaluate: the chunks of `input` from the one with index `first` on.
pub struct Remainder<'a> {
    pub input: &'a Input,
    /// The defaults of every request, as JSON.
    pub settings: serde_json::Value,
    pub first: u64,
    pub chunks: BoxStream<'a, Result<Chunk, Error>>,
}

/// Where the searches run. The results are the same everywhere.
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a batch has one")]
pub enum Place {
    /// In this process.
    Local(Cores),
    /// On replicas of the service.
    Servers {
        /// Its patience is that of the first call.
        client: Client,
        /// How many chunks are out at once, each on a stream of its own.
        streams: NonZeroUsize,
        /// How long an outage may last once the batch is under way.
        patience: Duration,
    },
    /// On the workers of a queue.
    Queue(Queue),
}

impl Place {
    /// The engine version to ask for. Among mixed replicas, that of `earlier` results.
    pub(crate) async fn engine(&self, earlier: Option<&str>) -> Result<String, Error> {
        match self {
            Self::Servers { client, .. } => replicas::choose_engine(client, earlier).await,
            Self::Local(_) | Self::Queue(_) => Ok(ENGINE.to_owned()),
        }
    }

    /// Starts nothing if `mixing` would refuse the results that it can foresee.
    pub(crate) async fn evaluate<'a>(
        &'a self,
        Remainder { input, settings, first, chunks }: Remainder<'a>,
        engine: String,
        mixing: Mixing<'_>,
        reporter: &'a dyn Reporter,
    ) -> Result<Evaluated<'a>, Error> {
        Ok(match self {
            Self::Local(cores) => {
                mixing.check(&[&engine])?;
                let evaluate = async |chunk: Chunk| {
                    let outcomes = cores.evaluate(chunk.requests(ENGINE)).await;
                    Ok((chunk, outcomes))
                };
                chunks.map_ok(evaluate).try_buffered(CHUNKS_PER_CORE * cores.count()).boxed()
            }
            Self::Servers { client, streams, patience } => {
                mixing.check(&[&engine])?;
                let replicas = Arc::new(Replicas::new(client, *patience, engine));
                let evaluate = move |chunk| Arc::clone(&replicas).evaluate(chunk);
                chunks.map_ok(evaluate).try_buffered(streams.get()).boxed()
            }
            Self::Queue(queue) => {
                let job = Submission::submit(queue, input, settings, first, mixing, reporter);
                job.await?.collect(chunks)
            }
        })
    }
}
