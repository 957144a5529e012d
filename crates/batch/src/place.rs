//! The three places where a batch can run.

use std::num::NonZeroUsize;
use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sixfold_analysis::ENGINE;
use sixfold_client::Client;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{AnalyzeRequest, Limits, Options};

use crate::chunk::Chunk;
use crate::input::Input;
use crate::queue::Submission;
use crate::{Cores, Error, Observer, Queue};

/// Results leave in order, so the cores need later work while they wait for a slow item.
const CHUNKS_PER_CORE: usize = 4;

/// Chunks in input order, each with an outcome for each of its requests.
pub type Evaluated<'a> = BoxStream<'a, Result<(Chunk, Vec<Outcome>), Error>>;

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
    /// The one engine version for a whole batch. Among mixed replicas, that of `earlier` results.
    pub(crate) async fn engine(&self, earlier: Option<&str>) -> Result<String, Error> {
        let Self::Servers { client, .. } = self else { return Ok(ENGINE.to_owned()) };
        let offered = client.list_games().await?.engine;
        let Some(earlier) = earlier.filter(|&earlier| earlier != offered) else {
            return Ok(offered);
        };
        let probe = AnalyzeRequest {
            setup: None,
            limits: Some(Limits { nodes: 1, ..Limits::default() }),
            options: Some(Options { engine: earlier.to_owned(), ..Options::default() }),
        };
        Ok(client.analyze(&probe).await.map_or(offered, |analysis| analysis.engine))
    }

    /// Evaluates `chunks`, which are those of `input` from the one with index `first` on.
    pub(crate) async fn evaluate<'a>(
        &'a self,
        input: &'a Input,
        first: u64,
        chunks: BoxStream<'a, Result<Chunk, Error>>,
        observer: &'a dyn Observer,
    ) -> Result<Evaluated<'a>, Error> {
        Ok(match self {
            Self::Local(cores) => {
                let evaluate = async |chunk: Chunk| {
                    let outcomes = cores.evaluate(chunk.requests()).await;
                    Ok((chunk, outcomes))
                };
                chunks.map_ok(evaluate).try_buffered(CHUNKS_PER_CORE * cores.count()).boxed()
            }
            Self::Servers { client, streams, patience } => {
                let evaluate = async |chunk: Chunk| {
                    let client = client.clone().with_patience(*patience);
                    let outcomes = client.analyze_batch(&chunk.requests()).await?;
                    Ok((chunk, outcomes))
                };
                chunks.map_ok(evaluate).try_buffered(streams.get()).boxed()
            }
            Self::Queue(queue) => {
                Submission::submit(queue, input, first, observer).await?.collect(chunks)
            }
        })
    }
}
