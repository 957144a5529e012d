//! The calls about one position.

use std::sync::Mutex;

use sixfold_proto::v1::analysis_service_client::AnalysisServiceClient;
use sixfold_proto::v1::rules_service_client::RulesServiceClient;
use sixfold_proto::v1::{self, Analysis, AnalyzeRequest, StopReason};
use tonic::Status;

use crate::{Channel, Client};

/// Hundreds of lines on the largest board pass gRPC's usual 4 MiB.
pub(crate) const MOST_REPLY_BYTES: usize = 64 << 20;

pub(crate) fn analysis_service(channel: Channel) -> AnalysisServiceClient<Channel> {
    AnalysisServiceClient::new(channel).max_decoding_message_size(MOST_REPLY_BYTES)
}

impl Client {
    /// One replica's games, caps and engine version.
    pub async fn list_games(&self) -> Result<v1::ListGamesResponse, Status> {
        let call = |channel| async {
            RulesServiceClient::new(channel).list_games(v1::ListGamesRequest {}).await
        };
        Ok(self.unary(call).await?.into_inner())
    }

    /// Analyses one position.
    pub async fn analyze(&self, request: &AnalyzeRequest) -> Result<Analysis, Status> {
        let call = |channel| async { analysis_service(channel).analyze(request.clone()).await };
        Ok(self.unary(call).await?.into_inner().analysis.unwrap_or_default())
    }

    /// Plays one turn.
    pub async fn choose_move(
        &self,
        request: &v1::ChooseMoveRequest,
    ) -> Result<v1::ChooseMoveResponse, Status> {
        let call = |channel| async { analysis_service(channel).choose_move(request.clone()).await };
        Ok(self.unary(call).await?.into_inner())
    }

    /// Analyses one position, and hands over a snapshot each time the search has deepened. If the
    /// replica fails midway, the search and its snapshots begin again on another.
    pub async fn stream_analysis(
        &self,
        request: &AnalyzeRequest,
        on_snapshot: impl FnMut(Analysis),
    ) -> Result<Analysis, Status> {
        let AnalyzeRequest { setup, limits, options } = request.clone();
        let request = v1::StreamAnalysisRequest { setup, limits, options };
        let on_snapshot = Mutex::new(on_snapshot);
        let call = |channel| async {
            let reply = analysis_service(channel).stream_analysis(request.clone()).await?;
            let mut snapshots = reply.into_inner();
            while let Some(snapshot) = snapshots.message().await? {
                let analysis = snapshot.analysis.unwrap_or_default();
                if analysis.stop() != StopReason::Unspecified {
                    return Ok(analysis);
                } else if let Ok(mut on_snapshot) = on_snapshot.lock() {
                    on_snapshot(analysis);
                }
            }
            Err(Status::unavailable("the stream ended before the search did"))
        };
        self.unary(call).await
    }
}
