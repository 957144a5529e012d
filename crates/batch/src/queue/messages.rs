//! Chunks and their results, as the broker holds them.

use bytes::Bytes;
use prost::Message;
use sixfold_proto::rpc::Status;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{AnalyzeBatchResponse, AnalyzeRequest};

use super::Queue;
use super::layout::{self, ChunkKey, RESULTS, WORK};
use crate::Error;
use crate::digest::Digest;

/// Half of the broker's usual limit on a message, which leaves room for the base64 of its API.
const PART_BYTES: usize = 512 << 10;

/// A chunk's requests. Ids and line numbers stay with the input.
#[derive(Message)]
pub struct Work {
    #[prost(message, repeated, tag = "1")]
    pub requests: Vec<AnalyzeRequest>,
}

/// What became of a chunk. One of the three fields is used.
#[derive(Message)]
pub struct Results {
    /// One for each request, in order.
    #[prost(message, repeated, tag = "1")]
    replies: Vec<AnalyzeBatchResponse>,
    /// Why the chunk was given up.
    #[prost(message, optional, tag = "2")]
    failure: Option<Status>,
    /// The digests of the pieces of a `Results` that is too large for one message.
    #[prost(string, repeated, tag = "3")]
    parts: Vec<String>,
}

impl Results {
    pub fn of(outcomes: Vec<Outcome>) -> Self {
        let reply = |outcome| AnalyzeBatchResponse { id: String::new(), outcome: Some(outcome) };
        Self { replies: outcomes.into_iter().map(reply).collect(), ..Self::default() }
    }

    pub fn failure(message: String) -> Self {
        Self { failure: Some(tonic::Status::aborted(message).into()), ..Self::default() }
    }

    /// `None` if these are not the results of `count` requests.
    pub fn outcomes(self, count: usize) -> Option<Vec<Outcome>> {
        let outcomes = match self.failure {
            Some(failure) => vec![Outcome::Error(failure); count],
            None => self.replies.into_iter().filter_map(|reply| reply.outcome).collect(),
        };
        (outcomes.len() == count).then_some(outcomes)
    }
}

impl Queue {
    pub(crate) async fn send_work(&self, key: ChunkKey<'_>, work: Bytes) -> Result<(), Error> {
        self.put(&key.work_subject(), work).await
    }

    /// Whether the chunk is waiting, or with a worker.
    pub(super) async fn has_work(&self, key: ChunkKey<'_>) -> Result<bool, Error> {
        Ok(self.get(WORK, &key.work_subject()).await?.is_some())
    }

    pub(crate) async fn has_results(&self, key: ChunkKey<'_>) -> Result<bool, Error> {
        Ok(self.get(RESULTS, &key.result_subject()).await?.is_some())
    }

    /// Parts go first and are named by their content, so no reader meets half of a result, or the
    /// halves of two.
    pub(crate) async fn store_results(
        &self,
        key: ChunkKey<'_>,
        results: &Results,
    ) -> Result<(), Error> {
        let mut payload = Bytes::from(results.encode_to_vec());
        if payload.len() > PART_BYTES {
            let mut index = Results::default();
            for part in payload.chunks(PART_BYTES) {
                let digest = Digest::of(part);
                self.put(&layout::part_subject(key.job, &digest), payload.slice_ref(part)).await?;
                index.parts.push(digest);
            }
            payload = index.encode_to_vec().into();
        }
        self.put(&key.result_subject(), payload).await
    }

    /// Results that are damaged are removed, so that their chunk counts as lost.
    pub(super) async fn outcomes(
        &self,
        key: ChunkKey<'_>,
        count: usize,
    ) -> Result<Option<Vec<Outcome>>, Error> {
        let Some(payload) = self.get(RESULTS, &key.result_subject()).await? else {
            return Ok(None);
        };
        let mut results = Results::decode(payload).unwrap_or_default();
        if !results.parts.is_empty() {
            let mut whole = Vec::new();
            for digest in &results.parts {
                let part = self.get(RESULTS, &layout::part_subject(key.job, digest)).await?;
                whole.extend_from_slice(&part.unwrap_or_default());
            }
            results = Results::decode(&whole[..]).unwrap_or_default();
        }
        let outcomes = results.outcomes(count);
        if outcomes.is_none() {
            self.purge(RESULTS, &key.result_subject()).await?;
        }
        Ok(outcomes)
    }
}
