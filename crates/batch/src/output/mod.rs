//! Writing outcomes in input order, each exactly once.

mod file;
mod journal;
mod rows;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use futures_util::{Stream, TryStreamExt};
use sixfold_proto::v1::analyze_batch_response::Outcome;

use self::file::ResumableFile;
pub use self::journal::Identity;
use self::journal::Mark;
use self::rows::{Answer, Syntax};
use crate::chunk::Chunk;
use crate::digest::Digest;
use crate::item::Item;
use crate::{Error, Summary};

/// A file is written on a timer, or sooner once this much is waiting.
const MOST_WAITING_BYTES: usize = 1 << 20;

pub struct Output {
    sink: Sink,
    syntax: Syntax,
    waiting: Vec<u8>,
    items: Digest,
    pub summary: Summary,
}

enum Sink {
    File(Box<ResumableFile>),
    /// Standard output, a pipe or a device, with its name. It cannot be resumed.
    Stream(Box<dyn Write + Send>, String),
}

impl Output {
    pub fn open(path: Option<&Path>) -> Result<Self, Error> {
        let sink = match path.filter(|&path| path != Path::new("-")) {
            None => Sink::Stream(Box::new(io::stdout()), "standard output".into()),
            Some(path) if path.metadata().is_ok_and(|metadata| !metadata.is_file()) => {
                let device = File::options().write(true).open(path);
                let device = device.map_err(|cause| Error::unwritable(path.display(), cause))?;
                Sink::Stream(Box::new(device), path.display().to_string())
            }
            Some(path) => Sink::File(Box::new(ResumableFile::open(path)?)),
        };
        let (waiting, items, summary) = Default::default();
        Ok(Self { sink, syntax: Syntax::of(path), waiting, items, summary })
    }

    /// The engine version of the results that are there already.
    pub fn earlier_engine(&self) -> Option<&str> {
        match &self.sink {
            Sink::File(file) => file.earlier_engine(),
            Sink::Stream(..) => None,
        }
    }

    /// Takes from `chunks` the items that an earlier run has written, and checks that they are the
    /// same. Returns what is left of the chunk in which that run stopped.
    pub async fn resume(
        &mut self,
        identity: Identity,
        chunks: &mut (impl Stream<Item = Result<Chunk, Error>> + Unpin),
    ) -> Result<Option<Chunk>, Error> {
        let earlier = match &mut self.sink {
            Sink::File(file) => file.resume(identity)?.map(|mark| (mark, file)),
            Sink::Stream(..) => None,
        };
        let Some((mark, file)) = earlier else {
            // An input that cannot be read at all is to leave no header behind.
            let first = chunks.try_next().await?;
            self.waiting.extend(self.syntax.header().as_bytes());
            return Ok(first);
        };
        let (mut left, mut rest) = (mark.items, None);
        while rest.is_none() {
            let Some(mut chunk) = chunks.try_next().await? else { break };
            for item in chunk.drop_front(left.try_into().unwrap_or(usize::MAX)) {
                item.add_to(&mut self.items);
                left -= 1;
            }
            rest = Some(chunk).filter(|chunk| !chunk.items.is_empty());
        }
        if self.items.hex() != mark.items_digest || (mark.finished && rest.is_some()) {
            return Err(file.refuse_to_mix("another input"));
        }
        let Mark { items, refused, .. } = mark;
        self.summary = Summary { items, refused, resumed: items, ..Summary::default() };
        Ok(rest)
    }

    /// Takes a chunk and an outcome for each of its requests.
    pub fn write(&mut self, chunk: Chunk, outcomes: Vec<Outcome>) -> Result<(), Error> {
        let mut outcomes = outcomes.into_iter();
        let answers =
            chunk.items.into_iter().map(|item| self.answer(item, &mut outcomes)).collect();
        let written = self.syntax.write(answers, &mut self.waiting);
        written.map_err(|cause| Error::unwritable("a result", cause))?;
        if self.waiting.len() >= MOST_WAITING_BYTES || matches!(self.sink, Sink::Stream(..)) {
            self.flush()?;
        }
        Ok(())
    }

    fn answer(&mut self, item: Item, outcomes: &mut impl Iterator<Item = Outcome>) -> Answer {
        item.add_to(&mut self.items);
        let Item { line, id, request, .. } = item;
        let outcome = match request.map(|_| outcomes.next().expect("an outcome for each request")) {
            Ok(Outcome::Analysis(mut analysis)) => {
                self.summary.nodes += analysis.nodes;
                analysis.elapsed = None;
                Outcome::Analysis(analysis)
            }
            Ok(Outcome::Error(mut status)) => {
                status.message = format!("line {line}: {}", status.message);
                Outcome::Error(status)
            }
            Err(status) => Outcome::Error(status),
        };
        self.summary.items += 1;
        if let Outcome::Error(status) = &outcome {
            self.summary.refused += 1;
            self.summary.first_refusal.get_or_insert_with(|| status.message.clone());
        }
        Answer { id, line, outcome }
    }

    /// Writes what is waiting.
    pub fn flush(&mut self) -> Result<(), Error> {
        if self.waiting.is_empty() { Ok(()) } else { self.commit(false) }
    }

    pub fn finish(mut self) -> Result<Summary, Error> {
        self.flush()?;
        self.commit(true)?;
        Ok(self.summary)
    }

    fn commit(&mut self, finished: bool) -> Result<(), Error> {
        let waiting = std::mem::take(&mut self.waiting);
        let Summary { items, refused, .. } = self.summary;
        match &mut self.sink {
            Sink::File(file) => file
                .commit(waiting, Mark { items, refused, items_digest: self.items.hex(), finished }),
            Sink::Stream(stream, name) => {
                (stream.write_all(&waiting).and_then(|()| stream.flush()))
                    .map_err(|cause| Error::unwritable(name, cause))
            }
        }
    }
}
