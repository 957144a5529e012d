//! A page of a job's results.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};
use prost::Message;
use sixfold_analysis::{Reason, Refusal};
use sixfold_proto::rpc;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{self, AnalyzeBatchResponse, Row};
use tonic::Status;

use super::Jobs;
use super::paging::{PageSize, PageToken};
use crate::broker::OPEN_CALLS;
use crate::layout::ChunkKey;
use crate::messages::{Item, engine_mismatch};
use crate::record::{DesiredState, Record};

const RESULTS_A_PAGE: PageSize = PageSize { usual: 1000, most: 10_000 };
/// With one more result, still inside the 4 MiB that gRPC clients usually take.
const PAGE_BYTES: usize = 2 << 20;
/// About how many results are fetched ahead of the one that goes on the page.
const READ_AHEAD: u64 = 2048;
/// So that a caller who asks again at once does no harm.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

type Answer = (AnalyzeBatchResponse, Option<Row>);

/// The results so far, and the place of the next.
#[derive(Default)]
struct Page {
    answers: Vec<Answer>,
    bytes: usize,
    chunk: u64,
    offset: u64,
    /// The next result is not ready.
    has_met_a_gap: bool,
}

impl Jobs {
    /// `ListResults`.
    pub async fn results(
        &self,
        request: v1::ListResultsRequest,
    ) -> Result<v1::ListResultsResponse, Status> {
        let (id, size) = (request.job.as_str(), RESULTS_A_PAGE.grant(request.page_size)?);
        let mut record = self.own(id).await?;
        let [chunk, offset] = match PageToken::read(&request.page_token)? {
            Some(token) if token.job == id && token.place[0] <= record.chunks => token.place,
            Some(_) => return Err(PageToken::refusal().into()),
            None => [0, 0],
        };
        if record.is_from_the_release() {
            let message = format!(
                "job {id} is from a version that left its ids with the input: run its batch \
                 command again"
            );
            return Err(Refusal::general(Reason::WrongJobState, message).into());
        }
        let mut page = Page { chunk, offset, ..Page::default() };
        self.fill(&mut page, id, &record, size).await?;
        if page.answers.is_empty() && !page.is_last(&record) {
            self.wait_for(ChunkKey { job: id, index: page.chunk }, &record).await?;
            record = self.own(id).await?;
            self.fill(&mut page, id, &record, size).await?;
        }
        Ok(page.message(id, &record))
    }

    async fn fill(
        &self,
        page: &mut Page,
        job: &str,
        record: &Record,
        size: usize,
    ) -> Result<(), Status> {
        let items_a_chunk = (record.items / record.chunks.max(1)).max(1);
        let ahead = READ_AHEAD.min(size as u64).div_ceil(items_a_chunk) as usize;
        let mut chunks = stream::iter(page.chunk..record.chunks)
            .map(|index| self.answers(ChunkKey { job, index }))
            .buffered(ahead.min(OPEN_CALLS));
        page.has_met_a_gap = false;
        while !page.is_full(size) && !page.has_met_a_gap {
            match chunks.try_next().await {
                Ok(Some(Some(answers))) => page.take(answers, size),
                Ok(Some(None)) => page.has_met_a_gap = true,
                Err(failure) if page.answers.is_empty() => return Err(failure),
                // The next page will meet the failure, if it lasts.
                Ok(None) | Err(_) => break,
            }
        }
        Ok(())
    }

    /// `None` if the chunk is not done.
    async fn answers(&self, key: ChunkKey<'_>) -> Result<Option<Vec<Answer>>, Status> {
        let Some(items) = self.queue.items(key).await? else {
            self.own(key.job).await?;
            let message = format!(
                "the broker lacks some items of job {}: delete it and send it again",
                key.job
            );
            return Err(Refusal::general(Reason::ItemsLost, message).into());
        };
        let searched = items.iter().filter(|item| item.request.is_some()).count();
        let Some(outcomes) = self.queue.outcomes(key, searched).await? else { return Ok(None) };
        let mut outcomes = outcomes.into_iter();
        Ok(Some(items.into_iter().map(|item| answer(item, &mut outcomes)).collect()))
    }

    /// Returns when the chunk is done, or after a while. One that is lost is queued again.
    async fn wait_for(&self, key: ChunkKey<'_>, record: &Record) -> Result<(), Status> {
        let started = Instant::now();
        while started.elapsed() < LONGEST_WAIT {
            tokio::time::sleep(POLL_INTERVAL).await;
            if key.index < record.chunks && self.queue.has_results(key).await? {
                return Ok(());
            }
        }
        if key.index < record.chunks && self.queue.is_lost(key).await? {
            let want = |record: &mut Record| record.collected = record.collected.min(key.index);
            if let Some(mut record) = self.queue.amend(key.job, want).await? {
                self.queue.repair(key.job, &mut record).await?;
            }
        }
        Ok(())
    }
}

impl Page {
    fn is_full(&self, size: usize) -> bool {
        self.answers.len() >= size || self.bytes >= PAGE_BYTES
    }

    /// Takes as much of the next chunk as fits.
    fn take(&mut self, chunk: Vec<Answer>, size: usize) {
        for (result, row) in chunk.into_iter().skip(self.offset.try_into().unwrap_or(usize::MAX)) {
            if self.is_full(size) {
                return;
            }
            self.bytes += result.encoded_len() + row.as_ref().map_or(0, Row::encoded_len);
            self.answers.push((result, row));
            self.offset += 1;
        }
        (self.chunk, self.offset) = (self.chunk + 1, 0);
    }

    fn is_last(&self, record: &Record) -> bool {
        let is_at_the_end = self.chunk >= record.chunks;
        match record.wish {
            DesiredState::Run => is_at_the_end && !record.is_open(),
            DesiredState::Cancel | DesiredState::Delete => is_at_the_end || self.has_met_a_gap,
        }
    }

    fn message(self, id: &str, record: &Record) -> v1::ListResultsResponse {
        let next_page_token = match self.is_last(record) {
            true => String::new(),
            false => PageToken::write(id, [self.chunk, self.offset]),
        };
        let (results, mut rows): (Vec<_>, Vec<_>) = self.answers.into_iter().unzip();
        if rows.iter().all(Option::is_none) {
            rows.clear();
        }
        let rows = rows.into_iter().map(Option::unwrap_or_default).collect();
        let total_size = record.items.try_into().unwrap_or(i32::MAX);
        v1::ListResultsResponse { results, next_page_token, total_size, rows }
    }
}

/// If the item has a request, that takes the next of `outcomes`.
fn answer(item: Item, outcomes: &mut impl Iterator<Item = Outcome>) -> Answer {
    let Item { id, request, row, error, engine } = item;
    let found = request.and_then(|_| outcomes.next()).map(|outcome| match outcome {
        Outcome::Analysis(found) => match engine_mismatch(&engine, &found.engine) {
            Some(refusal) => Outcome::Error(located(refusal.into(), &row)),
            // A chunk may be searched twice, and a page is to read the same each time.
            None => Outcome::Analysis(v1::Analysis { elapsed: None, ..found }),
        },
        Outcome::Error(status) => Outcome::Error(located(status, &row)),
    });
    (AnalyzeBatchResponse { id, outcome: error.map(Outcome::Error).or(found) }, row)
}

/// The same error, with its row's line in front of its message.
pub fn located(status: rpc::Status, row: &Option<Row>) -> rpc::Status {
    match row.as_ref().map_or(0, |row| row.line) {
        0 => status,
        line => rpc::Status { message: format!("line {line}: {}", status.message), ..status },
    }
}
