//! The one way in which commands reach an engine, be it in this process or on servers.

use std::num::NonZeroUsize;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{Stream, TryStreamExt};
use sixfold_analysis::{Analyst, Capacity, Caps, Deadline};
use sixfold_batch::Place;
use sixfold_client::Client;
use sixfold_proto::v1::analysis_service_client::AnalysisServiceClient;
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{self, Analysis, ReviewSummary, StopReason, TurnReview};
use tonic::Status;

use crate::error::refusal;

/// Takes the API's requests and gives its replies, which are the same in both places.
pub enum Backend {
    Local(Analyst),
    Remote(Client),
}

pub struct Review {
    pub turns: Vec<TurnReview>,
    pub summary: ReviewSummary,
}

impl Backend {
    /// This process, with so many search threads, or else one for each CPU.
    pub fn local(workers: Option<NonZeroUsize>) -> Result<Self> {
        let mut capacity = Capacity::default();
        capacity.workers = workers.unwrap_or(capacity.workers);
        // A command seldom asks the same twice, and bounds by itself how much it asks at once.
        (capacity.cache_bytes, capacity.queue) = (0, usize::MAX);
        let analyst = Analyst::new(capacity, Caps::NONE, &mut Default::default());
        Ok(Self::Local(analyst.context("cannot start the search threads")?))
    }

    /// Shows each snapshot. Once `interruption` completes, it returns what has been found.
    pub async fn analyze(
        &self,
        request: v1::AnalyzeRequest,
        mut show: impl FnMut(&Analysis),
        interruption: impl Future<Output = ()>,
    ) -> Result<Analysis> {
        let mut latest = None;
        let mut keep = |snapshot| show(latest.insert(snapshot));
        match self {
            Self::Local(analyst) => {
                let snapshots = analyst.stream(request, Deadline::default()).map_err(refusal)?;
                let wrap_up = async {
                    interruption.await;
                    analyst.shut_down(Duration::ZERO).await;
                    std::future::pending().await
                };
                let search = snapshots.map_ok(&mut keep).try_collect::<()>();
                tokio::select! {
                    ended = search => ended.map_err(refusal)?,
                    () = wrap_up => {}
                }
            }
            Self::Remote(client) => tokio::select! {
                ended = client.stream_analysis(&request, keep) => return ended.map_err(refusal),
                () = interruption => {}
            },
        }
        let mut analysis = latest.context("interrupted before the server had sent anything")?;
        if analysis.stop() == StopReason::Unspecified {
            analysis.set_stop(StopReason::Stopped);
        }
        Ok(analysis)
    }

    pub async fn choose_move(
        &self,
        request: v1::ChooseMoveRequest,
    ) -> Result<v1::ChooseMoveResponse> {
        match self {
            Self::Local(analyst) => {
                analyst.choose_move(request, Deadline::default()).await.map_err(refusal)
            }
            Self::Remote(client) => client.choose_move(&request).await.map_err(refusal),
        }
    }

    /// `progress` hears how many turns have been searched. If a replica fails midway, the game begins again
    /// on another.
    pub async fn review(
        &self,
        request: v1::ReviewGameRequest,
        progress: impl Fn(u32),
    ) -> Result<Review> {
        let request = v1::ReviewGameRequest { progress: true, ..request };
        match self {
            Self::Local(analyst) => {
                let items = analyst.review(request, Deadline::default()).map_err(refusal)?;
                collect(items.err_into(), &progress).await
            }
            Self::Remote(client) => {
                let call = |channel| async {
                    let reply =
                        AnalysisServiceClient::new(channel).review_game(request.clone()).await?;
                    collect(reply.into_inner(), &progress).await
                };
                client.unary(call).await
            }
        }
        .map_err(refusal)
    }

    /// The same engine, for a batch. `streams` and `patience` are for servers.
    pub fn into_place(self, streams: NonZeroUsize, patience: Duration) -> Place {
        match self {
            Self::Local(analyst) => Place::Local(analyst.into()),
            Self::Remote(client) => Place::Servers { client, streams, patience },
        }
    }
}

async fn collect(
    items: impl Stream<Item = Result<v1::ReviewGameResponse, Status>>,
    progress: &impl Fn(u32),
) -> Result<Review, Status> {
    let (mut items, mut turns) = (pin!(items), Vec::new());
    loop {
        let ended = || Status::unavailable("the stream ended before the review did");
        let reply = items.try_next().await?.ok_or_else(ended)?;
        match reply.item {
            Some(Item::Turn(turn)) => turns.push(turn),
            Some(Item::Summary(summary)) => return Ok(Review { turns, summary }),
            None => progress(reply.progress),
        }
    }
}
