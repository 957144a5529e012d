//! A chunk's items, work and results, as the broker holds them.

use std::collections::BTreeSet;

use bytes::Bytes;
use prost::Message;
use sixfold_analysis::{Reason, Refusal};
use sixfold_proto::rpc::Status;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{AnalyzeBatchResponse, AnalyzeRequest, Row};

use crate::layout::{self, ChunkKey, ITEMS, RESULTS, WORK};
use crate::{Digest, Error, Queue};

/// Half of the broker's usual limit on a message, which leaves room for the base64 of its API.
const PART_BYTES: usize = 512 << 10;

/// A chunk's requests, which is all that a worker needs.
#[derive(Message)]
pub struct Work {
    /// In the order of their items.
    #[prost(message, repeated, tag = "1")]
    pub requests: Vec<AnalyzeRequest>,
}

/// An item as it is kept until its job is deleted: enough to label its result, or to search it again.
#[derive(Clone, Message)]
pub struct Item {
    /// Its result repeats it.
    #[prost(string, tag = "1")]
    pub id: String,
    /// An encoded `AnalyzeRequest`, if it has a place in its chunk's work and results.
    #[prost(bytes = "bytes", optional, tag = "2")]
    pub request: Option<Bytes>,
    /// Where in a file it came from.
    #[prost(message, optional, tag = "3")]
    pub row: Option<Row>,
    /// Its result, if it has no request.
    #[prost(message, optional, tag = "4")]
    pub error: Option<Status>,
    /// The engine version that it insists on, if any. Its request names none, since the job may
    /// pass to other workers.
    #[prost(string, tag = "5")]
    pub engine: String,
}

/// What takes the place of a result that engine version `found` gave, if its item `wanted` another.
pub fn engine_mismatch(wanted: &str, found: &str) -> Option<Refusal> {
    (!wanted.is_empty() && wanted != found).then(|| {
        let problem = format!("this batch runs on {found}, not {wanted:?}");
        Refusal::new(Reason::EngineMismatch, "options.engine", problem)
    })
}

#[derive(Message)]
struct Items {
    #[prost(message, repeated, tag = "1")]
    items: Vec<Item>,
}

/// What became of a chunk. One of the two fields is used.
#[derive(Message)]
pub struct Results {
    /// One for each request, in order.
    #[prost(message, repeated, tag = "1")]
    replies: Vec<AnalyzeBatchResponse>,
    /// Why the chunk was given up.
    #[prost(message, optional, tag = "2")]
    failure: Option<Status>,
}

/// Stands in for [`Items`] or [`Results`] that are too large for one message.
#[derive(Message)]
struct Parts {
    #[prost(string, repeated, tag = "3")]
    digests: Vec<String>,
}

impl Work {
    /// The encoded work of these items, made without decoding their requests.
    pub(crate) fn of(items: &[Item]) -> Bytes {
        let mut work = Vec::new();
        for request in items.iter().flat_map(|item| &item.request) {
            prost::encoding::bytes::encode(1, request, &mut work);
        }
        work.into()
    }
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
    fn outcomes(self, count: usize) -> Option<Vec<Outcome>> {
        let outcomes = match self.failure {
            Some(failure) => vec![Outcome::Error(failure); count],
            None => self.replies.into_iter().filter_map(|reply| reply.outcome).collect(),
        };
        (outcomes.len() == count).then_some(outcomes)
    }
}

impl Queue {
    /// Queues an encoded [`Work`] for the workers of this engine version.
    pub async fn send_work(&self, key: ChunkKey<'_>, work: Bytes) -> Result<(), Error> {
        self.put(&key.work_subject(), work).await
    }

    /// Whether the chunk is waiting, or with a worker.
    pub(crate) async fn has_work(&self, key: ChunkKey<'_>) -> Result<bool, Error> {
        Ok(self.get(WORK, &key.work_subject()).await?.is_some())
    }

    /// Whether the chunk is done.
    pub(crate) async fn has_results(&self, key: ChunkKey<'_>) -> Result<bool, Error> {
        Ok(self.get(RESULTS, &key.result_subject()).await?.is_some())
    }

    /// Keeps a chunk's items, so that its results can be had without the input.
    pub async fn store_items(&self, key: ChunkKey<'_>, items: Vec<Item>) -> Result<(), Error> {
        self.put_whole(key, &key.items_subject(), &Items { items }).await
    }

    pub(crate) async fn items(&self, key: ChunkKey<'_>) -> Result<Option<Vec<Item>>, Error> {
        let found: Option<Items> = self.get_whole(key, ITEMS, &key.items_subject()).await?;
        Ok(found.map(|found| found.items).filter(|items| !items.is_empty()))
    }

    /// The chunks whose items are kept.
    pub async fn chunks_kept(&self, id: &str) -> Result<BTreeSet<u64>, Error> {
        self.names(ITEMS, &layout::items_subject(id, "*")).await
    }

    /// Removes the items that are kept for a job.
    pub async fn forget_items(&self, id: &str) -> Result<(), Error> {
        self.purge(ITEMS, &layout::items_subject(id, "*")).await
    }

    pub(crate) async fn store_results(
        &self,
        key: ChunkKey<'_>,
        results: &Results,
    ) -> Result<(), Error> {
        self.put_whole(key, &key.result_subject(), results).await
    }

    /// The outcomes of a chunk that has `count` requests, if it is done.
    /// Results that are damaged are removed, so that their chunk counts as lost.
    pub async fn outcomes(
        &self,
        key: ChunkKey<'_>,
        count: usize,
    ) -> Result<Option<Vec<Outcome>>, Error> {
        let subject = key.result_subject();
        let Some(results) = self.get_whole::<Results>(key, RESULTS, &subject).await? else {
            return Ok(None);
        };
        let outcomes = results.outcomes(count);
        if outcomes.is_none() {
            self.purge(RESULTS, &subject).await?;
        }
        Ok(outcomes)
    }

    /// The most that is put in one message, where it can be helped.
    pub(crate) fn message_bytes(&self) -> usize {
        (self.client.max_payload() / 2).clamp(1, PART_BYTES)
    }

    /// Parts go first and are named by their content, so no reader meets half of a message, or the
    /// halves of two.
    async fn put_whole(
        &self,
        key: ChunkKey<'_>,
        subject: &str,
        message: &impl Message,
    ) -> Result<(), Error> {
        let (mut payload, most) = (Bytes::from(message.encode_to_vec()), self.message_bytes());
        if payload.len() > most {
            let mut parts = Parts::default();
            for part in payload.chunks(most) {
                let digest = Digest::of(part);
                self.put(&layout::part_subject(key.job, &digest), payload.slice_ref(part)).await?;
                parts.digests.push(digest);
            }
            payload = parts.encode_to_vec().into();
        }
        self.put(subject, payload).await
    }

    /// A message that is damaged, or lacks a part, reads as an empty one.
    async fn get_whole<M: Message + Default>(
        &self,
        key: ChunkKey<'_>,
        stream: &str,
        subject: &str,
    ) -> Result<Option<M>, Error> {
        let Some(stored) = self.get(stream, subject).await? else { return Ok(None) };
        let Parts { digests } = Parts::decode(stored.payload.clone()).unwrap_or_default();
        if digests.is_empty() {
            return Ok(Some(M::decode(stored.payload).unwrap_or_default()));
        }
        let mut whole = Vec::new();
        for digest in &digests {
            match self.get(RESULTS, &layout::part_subject(key.job, digest)).await? {
                Some(part) => whole.extend_from_slice(&part.payload),
                None => return Ok(Some(M::default())),
            }
        }
        Ok(Some(M::decode(Bytes::from(whole)).unwrap_or_default()))
    }
}
