//! Sending a file to the job service, in parts.

use std::mem;

use futures_util::TryStreamExt;
use futures_util::stream::BoxStream;
use prost::Message;
use serde_json::Value;
use sixfold_analysis::Reason;
use sixfold_client::Client;
use sixfold_proto::v1::{self, AnalyzeBatchRequest, AnalyzeRequest, Row};
use sixfold_queue::Digest;

use super::fetch::failure;
use super::{row, similar};
use crate::Error;
use crate::chunk::Chunk;
use crate::input::Input;
use crate::item::Item;

/// Larger parts would cost the server more memory, and save little.
const PART_BYTES: usize = 512 << 10;
const PART_ITEMS: usize = 4096;
/// The tags and lengths that a part adds to an item and its row.
const FRAMING_BYTES: usize = 8;
const NAME_CHARACTERS: usize = 200;

#[derive(Default)]
struct Part {
    items: Vec<AnalyzeBatchRequest>,
    rows: Vec<Row>,
    bytes: usize,
}

struct Upload<'a> {
    client: &'a Client,
    /// What the first part is sent with.
    head: v1::CreateJobRequest,
    id: Option<String>,
    offset: u32,
}

/// The same input and settings make the same job, so an upload that was cut short is taken up.
pub async fn upload(
    client: &Client,
    input: &Input,
    settings: Value,
    mut chunks: BoxStream<'_, Result<Chunk, Error>>,
) -> Result<v1::Job, Error> {
    let caps = client.list_games().await.map_err(failure)?.caps.unwrap_or_default();
    let content = (input.source.digest()?, similar::settings(settings, input));
    let head = v1::CreateJobRequest {
        name: input.source.name.chars().take(NAME_CHARACTERS).collect(),
        request_id: Digest::of(serde_json::json!(content).to_string().as_bytes()),
        columns: input.column_names()?.unwrap_or_default(),
        more: true,
        ..Default::default()
    };
    let room = (caps.message_bytes as usize).saturating_sub(head.encoded_len()).min(PART_BYTES);
    let (mut upload, mut part) = (Upload { client, head, id: None, offset: 0 }, Part::default());
    while let Some(chunk) = chunks.try_next().await? {
        for item in chunk.items {
            let (request, row, bytes) = message(item, room);
            if part.bytes + bytes > room || part.items.len() == PART_ITEMS {
                upload.send(mem::take(&mut part), true).await?;
            }
            part.items.push(request);
            part.rows.push(row);
            part.bytes += bytes;
        }
    }
    if part.items.is_empty() {
        return Err(Error::Usage(format!("{} has no items", input.source.name)));
    }
    let id = upload.send(part, false).await?;
    client.get_job(&id).await.map_err(failure)
}

impl Upload<'_> {
    /// Returns the job's id.
    async fn send(&mut self, Part { items, rows, .. }: Part, more: bool) -> Result<String, Error> {
        let count = items.len() as u32;
        let id = match self.id.take() {
            None => {
                let request = v1::CreateJobRequest { items, rows, more, ..self.head.clone() };
                self.client.create_job(&request).await.map_err(failure)?.id
            }
            Some(job) => {
                let request = v1::AddItemsRequest { job, offset: self.offset, items, more, rows };
                self.client
                    .add_items(&request)
                    .await
                    .map_err(|status| self.stop(&request, status))?;
                request.job
            }
        };
        self.offset += count;
        Ok(self.id.insert(id).clone())
    }

    fn stop(&self, request: &v1::AddItemsRequest, status: tonic::Status) -> Error {
        let (job, why) = (&request.job, status.message());
        let message = format!(
            "{why}. Job {job} has the first {} items: the same command goes on from there, and \
             `sixfold jobs delete` removes it",
            self.offset
        );
        failure(tonic::Status::new(status.code(), message))
    }
}

/// An item as it is sent, and its size. One that fits in no part fails alone.
fn message(item: Item, room: usize) -> (AnalyzeBatchRequest, Row, usize) {
    let whole = convert(&item);
    if whole.2 <= room {
        return whole;
    }
    let problem = format!("this server takes at most {room} bytes for an item");
    let bare = Item::new(item.line, String::new(), AnalyzeRequest::default());
    convert(&bare.refused(Reason::OverLimit, problem))
}

fn convert(item: &Item) -> (AnalyzeBatchRequest, Row, usize) {
    let row = Row { error: item.request.as_ref().err().cloned(), ..row(item) };
    let AnalyzeRequest { setup, limits, options } = item.request.clone().unwrap_or_default();
    let request = AnalyzeBatchRequest { id: item.id.clone(), setup, limits, options };
    let bytes = request.encoded_len() + row.encoded_len() + FRAMING_BYTES;
    (request, row, bytes)
}
