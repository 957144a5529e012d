//! The RPCs, each handed to `sixfold-analysis`.

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sixfold_analysis::{Analyst, Deadline, Priority, describe, list_games};
use sixfold_proto::v1::analysis_service_server::AnalysisService;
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
}

#[tonic::async_trait]
impl AnalysisService for Api {
    type StreamAnalysisStream = Replies<StreamAnalysisResponse>;
    type AnalyzeBatchStream = Replies<AnalyzeBatchResponse>;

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
}

fn unpack<T>(request: Request<T>) -> (T, Deadline) {
    let deadline = request.extensions().get().copied().unwrap_or_default();
    (request.into_inner(), deadline)
}
