//! Getting one game's review, from this process or from a server, with a progress bar.

use std::pin::pin;

use futures_util::{Stream, TryStreamExt};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sixfold_analysis::{Analyst, Capacity, Caps, Deadline};
use sixfold_client::Client;
use sixfold_proto::v1::analysis_service_client::AnalysisServiceClient;
use sixfold_proto::v1::review_game_response::Item;
use sixfold_proto::v1::{ReviewGameRequest, ReviewGameResponse, ReviewSummary, TurnReview};
use tonic::Status;

use crate::exit::refusal;

pub struct Review {
    pub turns: Vec<TurnReview>,
    pub summary: ReviewSummary,
}

pub enum Judge {
    Here(Analyst),
    Server(Client),
}

impl Judge {
    /// Without a client, every core of this machine judges turns.
    pub fn new(client: Option<Client>) -> anyhow::Result<Self> {
        Ok(match client {
            Some(client) => Self::Server(client),
            None => {
                Self::Here(Analyst::new(Capacity::default(), Caps::NONE, &mut Default::default())?)
            }
        })
    }

    /// If a replica fails midway, the game begins again on another.
    pub async fn review(&self, number: u32, request: ReviewGameRequest) -> anyhow::Result<Review> {
        let turns = request.setup.as_ref().map_or(0, |setup| setup.moves.len());
        let style =
            ProgressStyle::with_template("Game {prefix} {bar:30} {pos}/{len} turns, {eta} left")?;
        let progress = ProgressBar::new(turns as u64).with_style(style);
        let progress =
            progress.with_prefix(number.to_string()).with_finish(ProgressFinish::AndClear);
        match self {
            Self::Here(analyst) => {
                let items = analyst.review(request, Deadline::default()).map_err(refusal)?;
                collect(items.err_into(), &progress).await
            }
            Self::Server(client) => {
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
}

async fn collect(
    items: impl Stream<Item = Result<ReviewGameResponse, Status>>,
    progress: &ProgressBar,
) -> Result<Review, Status> {
    let (mut items, mut turns) = (pin!(items), Vec::new());
    loop {
        progress.set_position(turns.len() as u64);
        let ended = || Status::unavailable("the stream ended before the review did");
        match items.try_next().await?.ok_or_else(ended)?.item {
            Some(Item::Turn(turn)) => turns.push(turn),
            Some(Item::Summary(summary)) => return Ok(Review { turns, summary }),
            None => {}
        }
    }
}
