//! Writing outcomes in input order, each exactly once.

mod file;
mod journal;
mod kept;
mod rows;
mod syntax;

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use futures_util::{Stream, TryStreamExt};
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_queue::Digest;

use self::file::ResumableFile;
pub use self::journal::Identity;
use self::journal::Mark;
use self::rows::{Answer, Columns};
use self::syntax::{Rows, Syntax};
use crate::chunk::Chunk;
use crate::engines::Mixing;
use crate::item::Item;
use crate::{Contributor, Error, Reporter, Summary};

/// A file is written on a timer, or sooner once this much is waiting.
const MOST_WAITING_BYTES: usize = 1 << 20;
/// The most work that a crash loses, beyond the chunks that are being searched.
const FLUSH_INTERVAL: Duration = Duration::from_millis(500);

pub struct Output {
    sink: Sink,
    syntax: Syntax,
    columns: Columns,
    has_named_a_late_column: bool,
    waiting: Vec<u8>,
    items: Digest,
    /// See [`Mark::engine`].
    first_engine: String,
    one_engine: bool,
    pub summary: Summary,
}

enum Sink {
    File(Box<ResumableFile>),
    /// Standard output, a pipe or a device, with its name. It cannot be resumed.
    Stream(Box<dyn Write + Send>, String),
}

impl Sink {
    /// An output that has been begun goes on in its own syntax, whatever its name promises.
    fn open(path: &Path) -> Result<(Self, Syntax), Error> {
        let found = path.metadata().ok();
        if found.as_ref().is_some_and(|found| !found.is_file()) {
            let syntax = Syntax::named_by(path)?;
            let device = File::options().write(true).open(path);
            let device = device.map_err(|cause| Error::unwritable(path.display(), cause))?;
            return Ok((Self::Stream(Box::new(device), path.display().to_string()), syntax));
        }
        let is_begun = found.is_some_and(|found| found.len() > 0);
        let named = if is_begun { Syntax::unrecorded(path) } else { Syntax::named_by(path)? };
        let file = ResumableFile::open(path)?;
        let syntax = file.earlier().and_then(|mark| mark.syntax).unwrap_or(named);
        Ok((Self::File(Box::new(file)), syntax))
    }
}

impl Output {
    /// With `one_engine`, it takes no result of a second engine version.
    pub fn open(path: Option<&Path>, one_engine: bool) -> Result<Self, Error> {
        let (sink, syntax) = match path.filter(|&path| path != Path::new("-")) {
            None => {
                (Sink::Stream(Box::new(io::stdout()), "standard output".into()), Syntax::default())
            }
            Some(path) => Sink::open(path)?,
        };
        let (columns, has_named_a_late_column, waiting, items, first_engine, summary) =
            Default::default();
        Ok(Self {
            sink,
            syntax,
            columns,
            has_named_a_late_column,
            waiting,
            items,
            first_engine,
            one_engine,
            summary,
        })
    }

    /// The newest engine version among the results that are there already.
    pub fn earlier_engine(&self) -> Option<&str> {
        match &self.sink {
            Sink::File(file) => Some(&file.earlier()?.engines.last()?.engine),
            Sink::Stream(..) => None,
        }
    }

    pub fn mixing(&self) -> Mixing<'_> {
        Mixing { is_refused: self.one_engine, written: &self.summary.engines }
    }

    /// Takes from `chunks` the items that an earlier run has written, and checks that they are the
    /// same. Returns what is left of the chunk in which that run stopped. `columns` tells the names
    /// of the user's own columns, if they are known beforehand.
    pub async fn resume(
        &mut self,
        identity: Identity,
        columns: impl FnOnce() -> Result<Option<Vec<String>>, Error>,
        engine: &str,
        chunks: &mut (impl Stream<Item = Result<Chunk, Error>> + Unpin),
    ) -> Result<Option<Chunk>, Error> {
        let earlier = match &mut self.sink {
            Sink::File(file) => file.resume(identity)?.map(|mark| (mark, file)),
            Sink::Stream(..) => None,
        };
        let Some((mark, file)) = earlier else {
            // An input that cannot be read at all is to leave no header behind.
            let first = chunks.try_next().await?;
            engine.clone_into(&mut self.first_engine);
            self.begin(columns, first.as_ref().map_or(&[], |chunk| &chunk.items))?;
            return Ok(first);
        };
        let (mut left, mut rest) = (mark.items, None);
        while rest.is_none() {
            let Some(mut chunk) = chunks.try_next().await? else { break };
            for item in chunk.drop_front(left.try_into().unwrap_or(usize::MAX)) {
                item.add_to(&mut self.items, &mark.engine);
                left -= 1;
            }
            rest = Some(chunk).filter(|chunk| !chunk.items.is_empty());
        }
        if self.items.hex() != mark.items_digest || (mark.finished && rest.is_some()) {
            return Err(file.refuse_to_mix("another input"));
        }
        let Mark { engine, engines, items, refused, columns, .. } = mark;
        (self.first_engine, self.columns) = (engine, columns);
        self.summary = Summary { items, refused, resumed: items, engines, ..Summary::default() };
        self.mixing().check(&[])?;
        Ok(rest)
    }

    /// Writes a table's header. Of a pipe, only the `first` items are known.
    fn begin(
        &mut self,
        columns: impl FnOnce() -> Result<Option<Vec<String>>, Error>,
        first: &[Item],
    ) -> Result<(), Error> {
        if self.syntax.rows != Rows::Jsonl {
            self.columns = Columns::new(columns()?.unwrap_or_else(|| kept::names(first)));
        }
        let written = self.syntax.rows.header(&self.columns, &mut self.waiting);
        written.map_err(|cause| Error::unwritable("the header", cause))
    }

    /// Rows of JSON or EPD from a pipe may bring a column for which the header has no place.
    fn name_a_late_column(&mut self, items: &[Item], reporter: &dyn Reporter) {
        if self.syntax.rows == Rows::Jsonl || self.has_named_a_late_column {
            return;
        }
        let known: HashSet<&String> = self.columns.kept.iter().collect();
        if let Some(late) = kept::names(items).iter().find(|name| !known.contains(name)) {
            self.has_named_a_late_column = true;
            reporter.note(&format!(
                "The header lacks {late:?} and any other column that the first rows lack. Read a file or write JSON Lines to keep them all."
            ));
        }
    }

    /// Takes chunks, each with an outcome for each of its requests, until they end.
    pub async fn write_all(
        &mut self,
        mut evaluated: impl Stream<Item = Result<(Chunk, Vec<Outcome>), Error>> + Unpin,
        reporter: &dyn Reporter,
    ) -> Result<(), Error> {
        let mut timer = tokio::time::interval(FLUSH_INTERVAL);
        timer.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                _ = timer.tick() => self.flush()?,
                next = evaluated.try_next() => {
                    let Some((chunk, outcomes)) = next? else { return Ok(()) };
                    self.write(chunk, outcomes, reporter)?;
                    reporter.progress(&self.summary);
                }
            }
        }
    }

    fn write(
        &mut self,
        chunk: Chunk,
        outcomes: Vec<Outcome>,
        reporter: &dyn Reporter,
    ) -> Result<(), Error> {
        self.name_a_late_column(&chunk.items, reporter);
        let (mut outcomes, mut answers) = (outcomes.into_iter(), Vec::new());
        for item in chunk.items {
            let outcome = outcome_of(&item, &mut outcomes);
            self.count(&item, &outcome, reporter)?;
            answers.push(Answer { id: item.id, line: item.line, outcome, columns: item.columns });
        }
        let written = self.syntax.rows.write(answers, &self.columns, &mut self.waiting);
        written.map_err(|cause| Error::unwritable("a result", cause))?;
        if self.waiting.len() >= MOST_WAITING_BYTES || matches!(self.sink, Sink::Stream(..)) {
            self.flush()?;
        }
        Ok(())
    }

    fn count(
        &mut self,
        item: &Item,
        outcome: &Outcome,
        reporter: &dyn Reporter,
    ) -> Result<(), Error> {
        item.add_to(&mut self.items, &self.first_engine);
        self.summary.items += 1;
        match outcome {
            Outcome::Analysis(analysis) => {
                self.summary.nodes += analysis.nodes;
                self.credit(&analysis.engine, reporter)?;
            }
            Outcome::Error(status) => {
                self.summary.refused += 1;
                self.summary.first_refusal.get_or_insert_with(|| status.message.clone());
            }
        }
        Ok(())
    }

    /// Notes that the latest item is from this engine.
    fn credit(&mut self, engine: &str, reporter: &dyn Reporter) -> Result<(), Error> {
        if self.summary.engines.iter().any(|known| known.engine == engine) {
            return Ok(());
        }
        self.mixing().check(&[engine])?;
        let new = Contributor { engine: engine.to_owned(), first_item: self.summary.items };
        if let Some(old) = self.summary.engines.last() {
            reporter.note(&format!("The engine changes: {old}, and now {new}."));
        }
        self.summary.engines.push(new);
        Ok(())
    }

    /// Writes what is waiting.
    fn flush(&mut self) -> Result<(), Error> {
        if self.waiting.is_empty() { Ok(()) } else { self.commit(false) }
    }

    /// Ends a run that ended so. What is finished is written, unless the output is at fault.
    pub fn close(mut self, ending: Result<(), Error>) -> Result<Summary, Error> {
        match ending {
            Ok(()) => self.flush().and_then(|()| self.commit(true)).map(|()| self.summary),
            Err(error @ (Error::Write { .. } | Error::Usage(_))) => Err(error),
            Err(error) => self.flush().and(Err(error)),
        }
    }

    fn mark(&self, finished: bool) -> Mark {
        let Summary { items, refused, .. } = self.summary;
        let (engine, engines) = (self.first_engine.clone(), self.summary.engines.clone());
        let (items_digest, syntax, columns) =
            (self.items.hex(), Some(self.syntax), self.columns.clone());
        Mark { engine, engines, items, refused, items_digest, finished, syntax, columns }
    }

    fn commit(&mut self, finished: bool) -> Result<(), Error> {
        let waiting = self.syntax.pack(std::mem::take(&mut self.waiting));
        let waiting = waiting.map_err(|cause| Error::unwritable("a result", cause))?;
        let mark = self.mark(finished);
        match &mut self.sink {
            Sink::File(file) => file.commit(waiting, mark),
            Sink::Stream(stream, name) => {
                (stream.write_all(&waiting).and_then(|()| stream.flush()))
                    .map_err(|cause| Error::unwritable(name, cause))
            }
        }
    }
}

/// What is written for an item. If it has a request, that takes the next of `outcomes`.
fn outcome_of(item: &Item, outcomes: &mut impl Iterator<Item = Outcome>) -> Outcome {
    match item.request.as_ref().map(|_| outcomes.next().expect("an outcome for each request")) {
        Ok(Outcome::Analysis(mut analysis)) => {
            analysis.elapsed = None;
            item.objection_to(&analysis.engine).map_or(Outcome::Analysis(analysis), Outcome::Error)
        }
        Ok(Outcome::Error(status)) => Outcome::Error(item.located(status)),
        Err(status) => Outcome::Error(status.clone()),
    }
}
