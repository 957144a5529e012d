//! Putting a batch on the queue. Doing so again sends only what is missing.

use std::sync::Once;
use std::time::{Duration, Instant};

use futures_util::TryStreamExt;
use prost::Message;
use serde_json::Value;
use sixfold_analysis::ENGINE;
use sixfold_queue::Digest;
use sixfold_queue::chunks::{self, ChunkKey, OPEN_CALLS, Record, Work};

use super::{row, similar};
use crate::chunk::Chunk;
use crate::engines::Mixing;
use crate::frozen::ENGINE_STAND_IN;
use crate::input::Input;
use crate::item::Item;
use crate::{Error, Job, Queue, Reporter};

const ID_DIGITS: usize = 16;
const PAUSE_WHEN_FULL: Duration = Duration::from_millis(500);

/// A job on the queue, with the input from which any of its chunks can be made again.
pub struct Submission<'a> {
    pub queue: &'a Queue,
    pub reporter: &'a dyn Reporter,
    pub id: String,
    pub record: Record,
    input: &'a Input,
    told_of_a_full_broker: Once,
}

impl<'a> Submission<'a> {
    /// Sends the chunks from index `first` on. The caller has the results of those before.
    pub async fn submit(
        queue: &'a Queue,
        input: &'a Input,
        settings: Value,
        first: u64,
        mixing: Mixing<'_>,
        reporter: &'a dyn Reporter,
    ) -> Result<Self, Error> {
        let (id, mut record) = survey(input).await?;
        record.settings = similar::settings(settings, input);
        let told_of_a_full_broker = Once::new();
        let mut job = Self { queue, reporter, id, record, input, told_of_a_full_broker };
        match queue.record(&job.id).await?.filter(Record::exists) {
            Some(earlier) => job.take_up(earlier, first, mixing).await?,
            None => {
                mixing.check(&[ENGINE])?;
                similar::find(queue, &job.record).await?.inspect(|note| reporter.note(note));
            }
        }
        job.send(first).await?;
        reporter.submitted(&job.id, job.record.items);
        Ok(job)
    }

    /// Goes on with a job that the broker has. Chunks that wait for another engine version stay
    /// where they are, since its workers may be the only ones. A worker skips a chunk that is done.
    async fn take_up(
        &mut self,
        earlier: Record,
        first: u64,
        mixing: Mixing<'_>,
    ) -> Result<(), Error> {
        let done = self.queue.chunks_done(&self.id).await?;
        let is_finished = (first..self.record.chunks).all(|index| done.contains(&index));
        let engine = if is_finished { &earlier.engine } else { ENGINE };
        mixing.check(&[&earlier.engine, engine])?;
        if earlier.engine != ENGINE {
            let job = format!("Job {} is from engine {}", self.id, earlier.engine.escape_debug());
            self.reporter.note(&match is_finished {
                true => format!("{job}, and has its results."),
                false => format!("{job}. Workers of {ENGINE} now get what is left of it."),
            });
        }
        engine.clone_into(&mut self.record.engine);
        self.record.submitted = earlier.submitted;
        self.record.submitted_nanos = earlier.submitted_nanos;
        // The same work may come with other ids or columns. The latest are kept.
        if earlier.items_digest != self.record.items_digest {
            self.queue.forget_items(&self.id).await?;
        }
        Ok(())
    }

    pub async fn status(self) -> Result<Job, Error> {
        self.queue.job(&self.id, &self.record).await
    }

    pub fn key(&self, chunk: &Chunk) -> ChunkKey<'_> {
        ChunkKey { job: &self.id, index: chunk.index }
    }

    /// Reads the input again, and sends what the broker lacks: the record, the items of any chunk,
    /// and the work of those from index `first` on.
    pub async fn send(&self, first: u64) -> Result<(), Error> {
        let (queue, id, chunks) = (self.queue, &self.id, self.record.chunks);
        let mut record = self.record.clone();
        record.collected = first;
        let lost = queue.lost(id, first..chunks).await?;
        // Results that exist can be collected from a broker that takes nothing more.
        let is_needed = !lost.is_empty();
        let store = async {
            queue.update(id, |found| *found = Some(record.clone())).await?;
            let kept = queue.chunks_kept(id).await?;
            if !is_needed && kept.len() as u64 == chunks {
                return Ok(());
            }
            let send = async |chunk: Chunk| {
                if !kept.contains(&chunk.index) {
                    let items = chunk.items.iter().map(kept_item).collect();
                    queue.store_items(self.key(&chunk), items).await?;
                }
                if lost.contains(&chunk.index) { self.send_work(&chunk).await } else { Ok(()) }
            };
            self.input.chunks().try_for_each_concurrent(OPEN_CALLS, send).await
        };
        match store.await {
            Err(Error::Full(_)) if !is_needed => Ok(()),
            ending => ending,
        }
    }

    /// A full work queue has room again once workers have taken from it.
    async fn send_work(&self, chunk: &Chunk) -> Result<(), Error> {
        let started = Instant::now();
        loop {
            match self.queue.send_work(self.key(chunk), encode(chunk, ENGINE).into()).await {
                Err(Error::Full(why)) if started.elapsed() < self.queue.patience() => {
                    let tell = || self.reporter.note(&format!("Waiting for room: {why}."));
                    self.told_of_a_full_broker.call_once(tell);
                    tokio::time::sleep(PAUSE_WHEN_FULL).await;
                }
                Err(Error::TooLarge(why)) => {
                    return Err(Error::TooLarge(format!("{why}: raise it, or lower --chunk-size")));
                }
                ending => return ending,
            }
        }
    }
}

fn encode(chunk: &Chunk, engine: &str) -> Vec<u8> {
    Work { requests: chunk.requests(engine) }.encode_to_vec()
}

fn kept_item(item: &Item) -> chunks::Item {
    chunks::Item {
        id: item.id.clone(),
        request: item.request_for("").ok().map(|request| request.encode_to_vec().into()),
        row: Some(row(item)),
        error: item.request.as_ref().err().cloned(),
        engine: item.wanted_engine().to_owned(),
    }
}

/// A job is named by its work, not by the engine version or the bytes or the name of its file.
async fn survey(input: &Input) -> Result<(String, Record), Error> {
    let (mut work, mut labels) = (Digest::default(), Digest::default());
    let mut record = Record::new(input.source.name.clone());
    work.field(ENGINE_STAND_IN.as_bytes());
    let mut all = input.chunks();
    while let Some(chunk) = all.try_next().await? {
        work.field(&encode(&chunk, ENGINE_STAND_IN));
        for item in &chunk.items {
            let refusal = item.request.as_ref().err().map_or("", |status| &status.message);
            let (id, engine) = (item.id.as_bytes(), item.wanted_engine().as_bytes());
            for field in [id, engine, &row(item).encode_to_vec(), refusal.as_bytes()] {
                labels.field(field);
            }
        }
        record.items += chunk.items.len() as u64;
        record.chunks += 1;
    }
    record.items_digest = labels.hex();
    record.columns = input.column_names()?.unwrap_or_default();
    Ok((work.hex()[..ID_DIGITS].to_owned(), record))
}
