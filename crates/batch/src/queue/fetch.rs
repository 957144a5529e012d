//! The jobs of a queue or of a server, and writing their results without the input.

use std::path::Path;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use sixfold_client::Client;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{self, AnalyzeRequest, RowValue};
use sixfold_queue::Jobs;
use tonic::{Code, Status};

use crate::chunk::Chunk;
use crate::item::Item;
use crate::output::{Identity, Output};
use crate::progress::Problems;
use crate::{Error, Job, Queue, Reporter, Summary};

const PAGE_SIZE: i32 = 4096;
/// Asking where a job stands costs the broker a look at all of its chunks.
const INQUIRY_INTERVAL: Duration = Duration::from_secs(5);

/// Where jobs are asked for. Each `id` may be cut short.
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a command has one")]
pub enum Host {
    /// The broker itself, which shows every job.
    Queue(Queue),
    /// The job service, which shows those of the client's token.
    Servers(Client),
}

/// How far the results of a job have been read.
struct Reader<'a> {
    host: &'a Host,
    reporter: &'a dyn Reporter,
    id: &'a str,
    /// `None` after the last page.
    token: Option<String>,
    items: u64,
    inquired: Option<Instant>,
    problems: Problems,
}

impl Host {
    /// The oldest first.
    pub async fn jobs(&self) -> Result<Vec<Job>, Error> {
        match self {
            Self::Queue(queue) => queue.jobs().await,
            Self::Servers(client) => {
                Ok(client.list_jobs().await.map_err(failure)?.into_iter().map(Job::from).collect())
            }
        }
    }

    /// Stops the work on a job and keeps its results. Returns its whole id.
    pub async fn cancel(&self, id: &str) -> Result<String, Error> {
        match self {
            Self::Queue(queue) => queue.cancel(id).await,
            Self::Servers(client) => {
                Ok(client.cancel_job(&self.find(id).await?).await.map_err(failure)?.id)
            }
        }
    }

    /// Stops the work on a job and removes it. Returns its whole id.
    pub async fn delete(&self, id: &str) -> Result<String, Error> {
        match self {
            Self::Queue(queue) => queue.delete(id).await,
            Self::Servers(client) => {
                let id = self.find(id).await?;
                client.delete_job(&id).await.map_err(failure).map(|()| id)
            }
        }
    }

    /// Writes a job's results as [`Batch::run`](crate::Batch::run) would, and waits for those
    /// that are not ready. `patience` is for outages once the job has been found.
    pub async fn fetch(
        self,
        id: &str,
        out: Option<&Path>,
        patience: Duration,
        reporter: &dyn Reporter,
        stop: impl Future<Output = ()>,
    ) -> Result<Summary, Error> {
        let job = self.job(&self.find(id).await?).await?;
        reporter.submitted(&job.id, job.item_count.into());
        let patient = match self {
            Self::Queue(queue) => Self::Queue(queue.with_patience(patience)),
            Self::Servers(client) => Self::Servers(client.with_patience(patience)),
        };
        let mut output = Output::open(out, false)?;
        let ending = tokio::select! {
            ending = patient.fill(&mut output, job, reporter) => ending,
            () = stop => Err(Error::Interrupted),
        };
        output.close(ending)
    }

    async fn fill(
        &self,
        output: &mut Output,
        job: v1::Job,
        reporter: &dyn Reporter,
    ) -> Result<(), Error> {
        let (token, problems) = (Some(String::new()), Problems::default());
        let reader =
            Reader { host: self, reporter, id: &job.id, token, items: 0, inquired: None, problems };
        let pages = stream::try_unfold(reader, |mut reader| async move {
            Ok(reader.next_page().await?.map(|page| (page, reader)))
        });
        let (mut pages, mut outcomes) = (pages.boxed(), Vec::new());
        let mut chunks = pages.by_ref().map_ok(|(chunk, of_chunk)| {
            outcomes = of_chunk;
            chunk
        });
        let identity = Identity { settings: json!({"job": job.id}), input: None };
        let columns = || Ok(Some(job.columns.clone()).filter(|names| !names.is_empty()));
        let first = output.resume(identity, columns, &job.engine, &mut chunks).await?;
        let Some(first) = first else { return Ok(()) };
        reporter.progress(&output.summary);
        let outcomes = outcomes.split_off(first.dropped_requests);
        output.write_all(stream::iter([Ok((first, outcomes))]).chain(pages), reporter).await
    }

    async fn find(&self, start: &str) -> Result<String, Error> {
        match self {
            Self::Queue(queue) => queue.find(start).await,
            Self::Servers(client) => match client.get_job(start).await {
                Err(status) if matches!(status.code(), Code::NotFound | Code::InvalidArgument) => {
                    Job::only_one(start, self.jobs().await?.into_iter().map(|job| job.id))
                }
                found => Ok(found.map_err(failure)?.id),
            },
        }
    }

    async fn job(&self, id: &str) -> Result<v1::Job, Error> {
        let job = match self {
            Self::Queue(queue) => Jobs::all_of(queue.clone()).get(id).await,
            Self::Servers(client) => client.get_job(id).await,
        };
        Ok(job?)
    }

    async fn results(&self, id: &str, token: &str) -> Result<v1::ListResultsResponse, Status> {
        let (job, page_token) = (id.to_owned(), token.to_owned());
        let request = v1::ListResultsRequest { job, page_token, page_size: PAGE_SIZE };
        match self {
            Self::Queue(queue) => Jobs::all_of(queue.clone()).results(request).await,
            Self::Servers(client) => client.list_results(&request).await,
        }
    }
}

impl Reader<'_> {
    /// The next page that has results.
    async fn next_page(&mut self) -> Result<Option<(Chunk, Vec<Outcome>)>, Error> {
        while let Some(token) = &self.token {
            let page = self.host.results(self.id, token).await?;
            if !page.results.is_empty() || page.next_page_token.is_empty() {
                self.token = Some(page.next_page_token.clone()).filter(|token| !token.is_empty());
                let first = self.items;
                self.items += page.results.len() as u64;
                return Ok(Some(unpack(page, first)));
            }
            self.inquire().await?;
        }
        let job = self.host.job(self.id).await?;
        if job.state() == v1::JobState::Cancelled || self.items < job.item_count.into() {
            let (id, items, all) = (self.id, self.items, job.item_count);
            return Err(Error::Place(format!(
                "job {id} was cancelled after {items} of {all} items"
            )));
        }
        Ok(None)
    }

    /// Tells the user why nothing comes.
    async fn inquire(&mut self) -> Result<(), Error> {
        if self.inquired.is_none_or(|at| at.elapsed() >= INQUIRY_INTERVAL) {
            let job = self.host.job(self.id).await?;
            let is_idle = job.state() == v1::JobState::Receiving && job.progress == Some(1.0);
            let idle = is_idle.then(|| "the job's last part has not come".to_owned());
            self.problems.tell(Job::from(job).problem.or(idle), self.reporter);
            self.inquired = Some(Instant::now());
        }
        Ok(())
    }
}

/// An item that came from no file has its number for a line. Errors name their lines already.
fn unpack(page: v1::ListResultsResponse, items_before: u64) -> (Chunk, Vec<Outcome>) {
    let (mut chunk, mut outcomes) = (Chunk::default(), Vec::new());
    let mut rows = page.rows.into_iter();
    for (number, result) in (items_before + 1..).zip(page.results) {
        let row = rows.next().unwrap_or_default();
        let line = if row.line > 0 { row.line } else { number };
        let mut item = Item::new(line, result.id, AnalyzeRequest::default());
        let column = |RowValue { column, json }| {
            (column.into(), serde_json::from_str(&json).unwrap_or(Value::String(json)))
        };
        item.columns = row.values.into_iter().map(column).collect();
        match result.outcome.unwrap_or(Outcome::Error(Default::default())) {
            Outcome::Error(status) => item.request = Err(status),
            analysis => outcomes.push(analysis),
        }
        chunk.items.push(item);
    }
    (chunk, outcomes)
}

/// What a refusal of the job service means to a command.
pub fn failure(status: Status) -> Error {
    match status.code() {
        Code::InvalidArgument | Code::NotFound => Error::Usage(status.message().to_owned()),
        _ => status.into(),
    }
}
