//! One run of a batch, from its input to its summary.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use sixfold_proto::v1::AnalyzeRequest;

use crate::chunk::Chunk;
use crate::engines::Mixing;
use crate::input::{Defaults, Input, Keep, Source};
use crate::output::{Identity, Output};
use crate::place::Remainder;
use crate::queue::Submission;
use crate::{Error, Format, Job, Observer, Place, Queue, Summary, chunk};

/// The most work that a crash loses, beyond the chunks that are being searched.
const FLUSH_INTERVAL: Duration = Duration::from_millis(500);

/// A file of positions, and how to search them.
#[derive(Clone)]
pub struct Batch {
    input: Input,
    settings: serde_json::Value,
    one_engine: bool,
}

impl Batch {
    /// Opens a file, or standard input for `-`. `defaults` supplies what its rows leave out.
    pub fn open(path: &Path, defaults: AnalyzeRequest) -> Result<Self, Error> {
        let settings =
            serde_json::to_value(&defaults).map_err(|error| Error::Usage(error.to_string()))?;
        let (source, defaults) = (Source::open(path)?, Defaults::new(defaults)?);
        let input = Input {
            source,
            format: None,
            defaults,
            keep: Keep::Nothing,
            chunk_size: chunk::MOST_ITEMS,
        };
        Ok(Self { input, settings, one_engine: false })
    }

    /// Reads the input as this, not as what its first lines suggest.
    pub fn set_format(&mut self, format: Format) {
        self.input.format = Some(format);
    }

    /// Carries the input's own columns to the output: those with these names, or all if there are
    /// none. A record's positions get `game_number`, `ply`, `played` and `result`.
    pub fn keep_columns(&mut self, names: Vec<String>) {
        self.settings["keepColumns"] = names.clone().into();
        self.input.keep = if names.is_empty() { Keep::All } else { Keep::Named(names) };
    }

    /// Puts at most this many items in a chunk.
    pub fn set_chunk_size(&mut self, items: NonZeroUsize) {
        self.input.chunk_size = items.get();
    }

    /// Refuses to put results of several engine versions together, as an upgrade otherwise does.
    pub fn require_one_engine(&mut self) {
        self.one_engine = true;
    }

    /// Reads a whole file to count its items. A pipe is not counted.
    pub fn count(&self) -> Option<u64> {
        let mut count = 0;
        let add = |_| {
            count += 1;
            true
        };
        (!self.input.source.is_pipe() && self.input.for_each(add).is_ok()).then_some(count)
    }

    /// Hands the batch to a queue's workers, or sends again what is missing of it, and leaves.
    pub async fn submit(self, queue: &Queue, observer: &dyn Observer) -> Result<Job, Error> {
        let mut input = self.input;
        input.source = spool(input.source).await?;
        input.chunks().try_next().await?.inspect(teller(observer));
        let mixing = Mixing { is_refused: self.one_engine, written: &[] };
        Submission::submit(queue, &input, 0, mixing, observer).await?.status().await
    }

    /// Evaluates the batch into `out`, or standard output. A file has the format that the end of
    /// its name promises, and is resumed if an earlier run of the same batch began it.
    ///
    /// When `stop` completes, what is finished is written and the run ends as interrupted.
    pub async fn run(
        self,
        place: &Place,
        out: Option<&Path>,
        observer: &dyn Observer,
        stop: impl Future<Output = ()>,
    ) -> Result<Summary, Error> {
        let mut output = Output::open(out, self.one_engine)?;
        let ending = tokio::select! {
            ending = self.fill(&mut output, place, observer) => ending,
            () = stop => Err(Error::Interrupted),
        };
        match ending {
            Ok(()) => output.finish(),
            Err(error @ (Error::Write { .. } | Error::Usage(_))) => Err(error),
            Err(error) => output.flush().and(Err(error)),
        }
    }

    async fn fill(
        self,
        output: &mut Output,
        place: &Place,
        observer: &dyn Observer,
    ) -> Result<(), Error> {
        let Self { mut input, settings, .. } = self;
        let engine = place.engine(output.earlier_engine()).await?;
        if let Place::Queue(_) = place {
            input.source = spool(input.source).await?;
        }
        let identity = Identity { settings, input: input.source.digest()? };
        let mut tell = teller(observer);
        let mut chunks = input.chunks().inspect_ok(move |chunk| tell(chunk)).boxed();
        let Some(first) = output.resume(identity, &input, &engine, &mut chunks).await? else {
            return Ok(());
        };
        observer.progress(&output.summary);

        let (index, chunks) = (first.index, stream::iter([Ok(first)]).chain(chunks).boxed());
        let remainder = Remainder { input: &input, first: index, chunks };
        let mut evaluated = place.evaluate(remainder, engine, output.mixing(), observer).await?;
        let mut timer = tokio::time::interval(FLUSH_INTERVAL);
        timer.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                _ = timer.tick() => output.flush()?,
                next = evaluated.try_next() => {
                    input.source.check_unchanged()?;
                    let Some((chunk, outcomes)) = next? else { return Ok(()) };
                    output.write(chunk, outcomes, observer)?;
                    observer.progress(&output.summary);
                }
            }
        }
    }
}

/// Passes on what the items of each chunk have to say, but nothing twice.
fn teller(observer: &dyn Observer) -> impl FnMut(&Chunk) + Send {
    let mut told = HashSet::new();
    move |chunk| {
        let notes = chunk.items.iter().flat_map(|item| &item.notes);
        notes.filter(|&note| told.insert(note.clone())).for_each(|note| observer.note(note));
    }
}

/// A queue needs several passes over the input.
async fn spool(source: Source) -> Result<Source, Error> {
    let (sender, spooled) = tokio::sync::oneshot::channel();
    // Not one of the runtime's threads, whose shutdown would wait for a silent pipe.
    std::thread::spawn(move || sender.send(source.spooled()).is_ok());
    spooled.await.unwrap_or(Err(Error::Interrupted))
}
