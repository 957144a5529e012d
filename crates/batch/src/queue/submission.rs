//! Putting a batch on the queue. Doing so again sends only what is missing.

use std::time::SystemTime;

use futures_util::TryStreamExt;
use prost::Message;
use sixfold_analysis::ENGINE;

use super::jobs::{Record, Wish};
use super::layout::ChunkKey;
use super::{Job, Queue, Work};
use crate::chunk::Chunk;
use crate::digest::Digest;
use crate::engines::Mixing;
use crate::frozen::ENGINE_STAND_IN;
use crate::input::Input;
use crate::{Error, Observer};

/// Calls that are out at once, which hides the distance to the broker.
pub const OPEN_CALLS: usize = 16;
const ID_DIGITS: usize = 16;

/// A job on the queue, with the input from which any of its chunks can be made again.
pub struct Submission<'a> {
    pub queue: &'a Queue,
    pub observer: &'a dyn Observer,
    pub id: String,
    pub record: Record,
    input: &'a Input,
}

/// Which chunks to send.
#[derive(Clone, Copy, PartialEq)]
pub enum Sending {
    All,
    /// Those that are neither queued nor done.
    Missing,
    /// Those too that are in this lane, which has stopped handing them out.
    MissingOrStuckIn(usize),
}

impl<'a> Submission<'a> {
    /// Sends the chunks from index `first` on.
    pub async fn submit(
        queue: &'a Queue,
        input: &'a Input,
        first: u64,
        mixing: Mixing<'_>,
        observer: &'a dyn Observer,
    ) -> Result<Self, Error> {
        let (id, record) = survey(input).await?;
        let mut submission = Self { queue, observer, id, record, input };
        let sending = match queue.record(&submission.id).await? {
            Some(earlier) if earlier.wish != Wish::Delete => {
                submission.take_up(earlier, first, mixing).await?;
                Sending::Missing
            }
            _ => mixing.check(&[ENGINE]).map(|()| Sending::All)?,
        };
        queue.put_record(&submission.id, &submission.record).await?;
        submission.send(first, sending).await?;
        observer.submitted(&submission.id, submission.record.items);
        Ok(submission)
    }

    /// Goes on with a job that the broker has. Chunks that wait for another engine version stay
    /// where they are, since its workers may be the only ones. A worker skips a chunk that is done.
    async fn take_up(
        &mut self,
        earlier: Record,
        first: u64,
        mixing: Mixing<'_>,
    ) -> Result<(), Error> {
        let left = self.record.chunks.saturating_sub(first);
        let is_finished = self.queue.chunks_done(&self.id, first).await? >= left;
        let engine = if is_finished { &earlier.engine } else { ENGINE };
        mixing.check(&[&earlier.engine, engine])?;
        if earlier.engine != ENGINE {
            let job = format!("Job {} is from engine {}", self.id, earlier.engine.escape_debug());
            self.observer.note(&match is_finished {
                true => format!("{job}, and has its results."),
                false => format!("{job}. Workers of {ENGINE} now get what is left of it."),
            });
        }
        engine.clone_into(&mut self.record.engine);
        self.record.submitted = earlier.submitted;
        Ok(())
    }

    pub async fn status(self) -> Result<Job, Error> {
        self.queue.job(self.id, self.record).await
    }

    pub fn key(&self, chunk: &Chunk) -> ChunkKey<'_> {
        ChunkKey { job: &self.id, index: chunk.index }
    }

    /// Reads the input again, and sends some of the chunks from index `first` on.
    pub async fn send(&self, first: u64, sending: Sending) -> Result<(), Error> {
        let send = async |chunk: Chunk| {
            let key = self.key(&chunk);
            if chunk.index >= first && self.is_due(key, sending).await? {
                self.queue.send_work(key, encode(&chunk, ENGINE).into()).await?;
            }
            Ok(())
        };
        self.input.chunks().try_for_each_concurrent(OPEN_CALLS, send).await
    }

    pub async fn is_due(&self, key: ChunkKey<'_>, sending: Sending) -> Result<bool, Error> {
        if sending == Sending::All {
            return Ok(true);
        }
        // In this order, since a chunk has its results before it leaves the queue.
        let is_stuck = sending == Sending::MissingOrStuckIn(key.lane());
        Ok((is_stuck || !self.queue.has_work(key).await?) && !self.queue.has_results(key).await?)
    }
}

fn encode(chunk: &Chunk, engine: &str) -> Vec<u8> {
    Work { requests: chunk.requests(engine) }.encode_to_vec()
}

/// A job is named by its work, not by the engine version or the bytes or the name of its file.
async fn survey(input: &Input) -> Result<(String, Record), Error> {
    let (mut digest, mut items, mut chunks) = (Digest::default(), 0, 0);
    digest.field(ENGINE_STAND_IN.as_bytes());
    let mut all = input.chunks();
    while let Some(chunk) = all.try_next().await? {
        digest.field(&encode(&chunk, ENGINE_STAND_IN));
        items += chunk.items.len() as u64;
        chunks += 1;
    }
    let submitted = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let (name, engine) = (input.source.name.clone(), ENGINE.to_owned());
    let record = Record { name, engine, items, chunks, submitted, wish: Wish::Run };
    Ok((digest.hex()[..ID_DIGITS].to_owned(), record))
}
