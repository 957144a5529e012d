//! Taking in a job, part by part.
//!
//! A part is first claimed with a receipt, then stored and queued, and last counted in the job's
//! record. Each step may happen twice, so any replica can finish what another died in.

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use sixfold_analysis::{Reason, Refusal};
use sixfold_proto::v1::{self, AnalyzeBatchRequest, Row};
use tonic::Status;

use super::cut::{Cutter, Part};
use super::{Jobs, gone};
use crate::broker::OPEN_CALLS;
use crate::layout::{self, ChunkKey, ITEMS};
use crate::messages::{Item, Work};
use crate::record::{DesiredState, Hosting, Record};
use crate::{Digest, Error};

const MOST_NAME_BYTES: usize = 1024;
/// The record holds them, and is read for each chunk.
const MOST_COLUMN_BYTES: usize = 16 << 10;

/// Which part a job has at an offset. The first replica to see it decides where its chunks end.
#[derive(Default, Serialize, Deserialize)]
struct Receipt {
    digest: String,
    sizes: Vec<u32>,
}

impl Jobs {
    /// `CreateJob`.
    pub async fn create(&self, request: v1::CreateJobRequest) -> Result<v1::Job, Status> {
        check(&request)?;
        let v1::CreateJobRequest { items, name, more, request_id, rows, columns } = request;
        let part = self.cut(0, items, rows, more).await?;
        let mut content = Digest::default();
        for field in [&name, &request_id, &part.digest].into_iter().chain(&columns) {
            content.field(field.as_bytes());
        }
        let id = self.caller.id_for(content);
        self.queue.prepare().await?;
        match self.queue.record(&id).await? {
            Some(earlier) if earlier.exists() => self.take_up(&id).await?,
            earlier => {
                self.check_quota(&id, part.items.len() as u64, part.bytes).await?;
                if earlier.is_some() {
                    self.queue.remove(&id).await?;
                }
                self.open(&id, Record { columns, ..Record::new(name) }).await?;
            }
        }
        self.append(&id, 0, part).await?;
        self.get(&id).await
    }

    /// `AddItems`.
    pub async fn add(&self, request: v1::AddItemsRequest) -> Result<v1::AddItemsResponse, Status> {
        let v1::AddItemsRequest { job, offset, items, more, rows } = request;
        let next_offset = offset.saturating_add(items.len() as u32);
        self.append(&job, offset.into(), self.cut(offset, items, rows, more).await?).await?;
        Ok(v1::AddItemsResponse { next_offset })
    }

    /// Reading a megabyte of positions takes long enough to hold up the calls that share a thread.
    async fn cut(
        &self,
        offset: u32,
        items: Vec<AnalyzeBatchRequest>,
        rows: Vec<Row>,
        more: bool,
    ) -> Result<Part, Status> {
        let cutter = Cutter { caps: self.caps, message_bytes: self.queue.message_bytes(), offset };
        let part = tokio::task::spawn_blocking(move || cutter.cut(items, rows, more)).await;
        Ok(part.map_err(|error| Status::internal(error.to_string()))??)
    }

    async fn open(&self, id: &str, mut record: Record) -> Result<(), Error> {
        let (owner, time_cap, keep) = (self.caller.name(), self.caps.time, self.quota.keep);
        let hosting = Hosting { owner, time_cap, keep, ..Hosting::default() };
        set_open(record.hosting.insert(hosting), true);
        let open = |found: &mut Option<Record>| {
            if !found.as_ref().is_some_and(Record::exists) {
                *found = Some(record.clone());
            }
        };
        self.queue.update(id, open).await.map(drop)
    }

    async fn take_up(&self, id: &str) -> Result<(), Status> {
        if self.own(id).await?.wish == DesiredState::Cancel {
            let run = |record: &mut Record| {
                record.wish = DesiredState::Run;
                record.hosting.iter_mut().for_each(|hosting| set_open(hosting, hosting.open));
            };
            self.queue.amend(id, run).await?;
        }
        Ok(())
    }

    async fn append(&self, id: &str, offset: u64, part: Part) -> Result<(), Status> {
        let (record, count) = (self.own(id).await?, part.items.len() as u64);
        if offset > record.items {
            let problem = format!("{offset} is past the job's {} items", record.items);
            return Err(Refusal::new(Reason::MissingPart, "offset", problem).into());
        }
        if count == 0 && (part.more || (offset == record.items && !record.is_open())) {
            return Ok(());
        }
        if offset < record.items {
            return self.receipt(id, offset, &part).await.map(drop);
        }
        if !record.is_open() || record.wish != DesiredState::Run {
            let why = if record.is_open() { "was cancelled" } else { "has had its last part" };
            return Err(Refusal::general(Reason::WrongJobState, format!("job {id} {why}")).into());
        }
        self.check_quota(id, offset + count, part.bytes).await?;
        let sizes = self.claim(id, offset, &part).await?;
        let Part { items, bytes, more, .. } = part;
        self.store(id, record.chunks, items, &sizes).await?;
        let commit = |latest: &mut Record| {
            let is_next = latest.items == offset;
            let Some(hosting) = latest.hosting.as_mut().filter(|it| it.open && is_next) else {
                return;
            };
            set_open(hosting, more);
            hosting.bytes += bytes;
            (latest.items, latest.chunks) = (offset + count, record.chunks + sizes.len() as u64);
        };
        self.queue.amend(id, commit).await?.map(drop).ok_or_else(|| gone(id))
    }

    /// The sizes of the part's chunks, unless another part has the place.
    async fn claim(&self, id: &str, offset: u64, part: &Part) -> Result<Vec<u32>, Status> {
        let receipt = Receipt { digest: part.digest.clone(), sizes: part.sizes.clone() };
        let json = serde_json::to_vec(&receipt).expect("a receipt is plain data");
        let subject = layout::receipt_subject(id, &offset.to_string());
        match self.queue.put_if(&subject, Some(0), json.into()).await? {
            true => Ok(receipt.sizes),
            false => Ok(self.receipt(id, offset, part).await?.sizes),
        }
    }

    /// The receipt at `offset`, if it is for this part.
    async fn receipt(&self, id: &str, offset: u64, part: &Part) -> Result<Receipt, Status> {
        let found =
            self.queue.get(ITEMS, &layout::receipt_subject(id, &offset.to_string())).await?;
        let receipt = found.and_then(|found| serde_json::from_slice(&found.payload).ok());
        receipt.filter(|receipt: &Receipt| receipt.digest == part.digest).ok_or_else(|| {
            let message = format!(
                "job {id} has another part at offset {offset}. Repeat parts as they were sent, and \
                 give a new job a request_id of its own"
            );
            Refusal::general(Reason::OtherPart, message).into()
        })
    }

    async fn store(
        &self,
        job: &str,
        first: u64,
        items: Vec<Item>,
        sizes: &[u32],
    ) -> Result<(), Error> {
        let mut items = items.into_iter();
        let chunks: Vec<Vec<Item>> =
            sizes.iter().map(|&size| items.by_ref().take(size as usize).collect()).collect();
        let store = |(index, items): (u64, Vec<Item>)| async move {
            let (key, work) = (ChunkKey { job, index }, Work::of(&items));
            self.queue.store_items(key, items).await?;
            self.queue.send_work(key, work).await
        };
        stream::iter((first..).zip(chunks)).map(Ok).try_for_each_concurrent(OPEN_CALLS, store).await
    }
}

/// A job that waits for a part expires if none comes. One that has them all runs to its end.
fn set_open(hosting: &mut Hosting, open: bool) {
    (hosting.open, hosting.expires) = (open, None);
    if open {
        hosting.start_expiring();
    }
}

fn check(request: &v1::CreateJobRequest) -> Result<(), Refusal> {
    let column_bytes = request.columns.iter().map(|name| name.len() + 1).sum();
    let sizes = [
        ("name", request.name.len(), MOST_NAME_BYTES),
        ("columns", column_bytes, MOST_COLUMN_BYTES),
    ];
    if let Some((field, bytes, most)) = sizes.into_iter().find(|(_, bytes, most)| bytes > most) {
        let problem = format!("takes at most {most} bytes, not {bytes}");
        return Err(Refusal::new(Reason::OverLimit, field, problem));
    }
    if request.items.is_empty() && !request.more {
        return Err(Refusal::new(Reason::BadSetup, "items", "a job needs at least one"));
    }
    Ok(())
}
