//! One run of a batch, from its input to its summary.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::Path;

use futures_util::{StreamExt, TryStreamExt, stream};
use sixfold_client::Client;
use sixfold_proto::v1::AnalyzeRequest;
use sixfold_queue::chunks::CHUNK_ITEMS;

use crate::chunk::Chunk;
use crate::engines::Mixing;
use crate::input::{Defaults, Input, Keep, Source};
use crate::output::{Identity, Output};
use crate::place::Remainder;
use crate::queue::{self, Submission};
use crate::{Error, Format, Job, Place, Queue, Reporter, Summary};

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
        let input =
            Input { source, format: None, defaults, keep: Keep::Nothing, chunk_size: CHUNK_ITEMS };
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
    pub async fn submit(self, queue: &Queue, reporter: &dyn Reporter) -> Result<Job, Error> {
        let mut input = self.input;
        input.source = spool(input.source).await?;
        input.chunks().try_next().await?.inspect(teller(reporter));
        let mixing = Mixing { is_refused: self.one_engine, written: &[] };
        Submission::submit(queue, &input, self.settings, 0, mixing, reporter).await?.status().await
    }

    /// Hands the batch to the job service, or sends what is missing of it, and leaves.
    /// [`Host::fetch`](crate::Host::fetch) writes its results.
    pub async fn upload(self, client: &Client, reporter: &dyn Reporter) -> Result<Job, Error> {
        let mut input = self.input;
        input.source = spool(input.source).await?;
        let mut tell = teller(reporter);
        let chunks = input.chunks().inspect_ok(move |chunk| tell(chunk)).boxed();
        queue::upload(client, &input, self.settings, chunks).await.map(Job::from)
    }

    /// Evaluates the batch into `out`, or standard output. A file has the format that the end of
    /// its name promises, and is resumed if an earlier run of the same batch began it.
    ///
    /// When `stop` completes, what is finished is written and the run ends as interrupted.
    pub async fn run(
        self,
        place: &Place,
        out: Option<&Path>,
        reporter: &dyn Reporter,
        stop: impl Future<Output = ()>,
    ) -> Result<Summary, Error> {
        let mut output = Output::open(out, self.one_engine)?;
        let ending = tokio::select! {
            ending = self.fill(&mut output, place, reporter) => ending,
            () = stop => Err(Error::Interrupted),
        };
        output.close(ending)
    }

    async fn fill(
        self,
        output: &mut Output,
        place: &Place,
        reporter: &dyn Reporter,
    ) -> Result<(), Error> {
        let Self { mut input, settings, .. } = self;
        let engine = place.engine(output.earlier_engine()).await?;
        if let Place::Queue(_) = place {
            input.source = spool(input.source).await?;
        }
        let identity = Identity { settings: settings.clone(), input: input.source.digest()? };
        let mut tell = teller(reporter);
        let mut chunks = input.chunks().inspect_ok(move |chunk| tell(chunk)).boxed();
        let Some(first) =
            output.resume(identity, || input.column_names(), &engine, &mut chunks).await?
        else {
            return Ok(());
        };
        reporter.progress(&output.summary);

        let (index, chunks) = (first.index, stream::iter([Ok(first)]).chain(chunks).boxed());
        let remainder = Remainder { input: &input, settings, first: index, chunks };
        let evaluated = place.evaluate(remainder, engine, output.mixing(), reporter).await?;
        let checked = evaluated.map(|next| input.source.check_unchanged().and(next));
        output.write_all(checked, reporter).await?;
        input.source.check_unchanged()
    }
}

/// Passes on what the items of each chunk have to say, but nothing twice.
fn teller(reporter: &dyn Reporter) -> impl FnMut(&Chunk) + Send {
    let mut told = HashSet::new();
    move |chunk| {
        let notes = chunk.items.iter().flat_map(|item| &item.notes);
        notes.filter(|&note| told.insert(note.clone())).for_each(|note| reporter.note(note));
    }
}

/// A queue needs several passes over the input.
async fn spool(source: Source) -> Result<Source, Error> {
    let (sender, spooled) = tokio::sync::oneshot::channel();
    // Not one of the runtime's threads, whose shutdown would wait for a silent pipe.
    std::thread::spawn(move || sender.send(source.spooled()).is_ok());
    spooled.await.unwrap_or(Err(Error::Interrupted))
}
