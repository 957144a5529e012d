//! The RPCs, each handed to `sixfold-analysis`.

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sixfold_analysis::{Analyst, Deadline, Priority, Refusal};
use sixfold_analysis::{describe, list_games, parse_record, read_text, render, write_record};
use sixfold_proto::v1::analysis_service_server::AnalysisService;
use sixfold_proto::v1::file_service_server::FileService;
use sixfold_proto::v1::rules_service_server::RulesService;
use sixfold_proto::v1::*;
use tonic::{Request, Response, Status, Streaming};

type Reply<T> = Result<Response<T>, Status>;
type Replies<T> = BoxStream<'static, Result<T, Status>>;

#[derive(Clone)]
pub struct Api(pub Analyst);

#[tonic::async_trait]
impl RulesService for Api {
    async fn list_games(&self, _: Request<ListGamesRequest>) -> Reply<ListGamesResponse> {
        Ok(Response::new(list_games(self.0.caps())))
    }

    async fn describe(&self, request: Request<DescribeRequest>) -> Reply<DescribeResponse> {
        let state = describe(request.into_inner().setup.unwrap_or_default(), self.0.caps())?;
        Ok(Response::new(DescribeResponse { state: Some(state) }))
    }

    async fn render(&self, request: Request<RenderRequest>) -> Reply<RenderResponse> {
        let caps = *self.0.caps();
        aside(request, move |request| render(request, &caps)).await
    }

    async fn parse_record(
        &self,
        request: Request<ParseRecordRequest>,
    ) -> Reply<ParseRecordResponse> {
        aside(request, parse_record).await
    }

    async fn write_record(
        &self,
        request: Request<WriteRecordRequest>,
    ) -> Reply<WriteRecordResponse> {
        let caps = *self.0.caps();
        aside(request, move |request| write_record(request, &caps)).await
    }
}

#[tonic::async_trait]
impl FileService for Api {
    async fn read_text(&self, request: Request<ReadTextRequest>) -> Reply<ReadTextResponse> {
        let caps = *self.0.caps();
        aside(request, move |request| read_text(request, &caps)).await
    }
}

#[tonic::async_trait]
impl AnalysisService for Api {
    type StreamAnalysisStream = Replies<StreamAnalysisResponse>;
    type AnalyzeBatchStream = Replies<AnalyzeBatchResponse>;
    type ReviewGameStream = Replies<ReviewGameResponse>;

    async fn analyze(&self, request: Request<AnalyzeRequest>) -> Reply<AnalyzeResponse> {
        let (request, deadline) = unpack(request);
        let analysis = self.0.analyze(request, Priority::Interactive, deadline).await?;
        Ok(Response::new(AnalyzeResponse { analysis: Some(analysis) }))
    }

    async fn stream_analysis(
        &self,
        request: Request<StreamAnalysisRequest>,
    ) -> Reply<Self::StreamAnalysisStream> {
        let (StreamAnalysisRequest { setup, limits, options }, deadline) = unpack(request);
        let snapshots = self.0.stream(AnalyzeRequest { setup, limits, options }, deadline)?;
        let replies =
            snapshots.map_ok(|analysis| StreamAnalysisResponse { analysis: Some(analysis) });
        Ok(Response::new(replies.err_into().boxed()))
    }

    async fn analyze_batch(
        &self,
        request: Request<Streaming<AnalyzeBatchRequest>>,
    ) -> Reply<Self::AnalyzeBatchStream> {
        let (items, deadline) = unpack(request);
        Ok(Response::new(self.0.batch(items, deadline)?.boxed()))
    }

    async fn choose_move(&self, request: Request<ChooseMoveRequest>) -> Reply<ChooseMoveResponse> {
        let (request, deadline) = unpack(request);
        Ok(Response::new(self.0.choose_move(request, deadline).await?))
    }

    async fn review_game(
        &self,
        request: Request<ReviewGameRequest>,
    ) -> Reply<Self::ReviewGameStream> {
        let (request, deadline) = unpack(request);
        Ok(Response::new(self.0.review(request, deadline)?.err_into().boxed()))
    }
}

/// Refereeing a megabyte of games takes long enough to hold up the calls that share a thread.
async fn aside<M: Send + 'static, T: Send + 'static>(
    request: Request<M>,
    work: impl FnOnce(M) -> Result<T, Refusal> + Send + 'static,
) -> Reply<T> {
    let finished = tokio::task::spawn_blocking(|| {
        // A large request keeps its turn until the work is done, even if its caller has left.
        let (_, _turn, message) = request.into_parts();
        work(message)
    });
    let finished = finished.await;
    Ok(Response::new(finished.map_err(|error| Status::internal(error.to_string()))??))
}

fn unpack<T>(request: Request<T>) -> (T, Deadline) {
    let deadline = request.extensions().get().copied().unwrap_or_default();
    (request.into_inner(), deadline)
}
