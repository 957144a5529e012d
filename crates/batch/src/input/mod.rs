//! From a file or a pipe to a stream of items, holding little of it at a time.

mod cells;
mod columns;
mod defaults;
mod detect;
mod extras;
mod fields;
mod games;
mod header;
mod json;
mod lines;
mod near_miss;
#[cfg(test)]
mod research_tests;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashSet;
use std::io::{self, Read};
use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt};
use sixfold_analysis::Reason;
use sixfold_text::Flaw;
use tokio_stream::wrappers::ReceiverStream;

pub use self::columns::Keep;
use self::columns::{ColumnFilter, MOST_NAMED};
pub use self::defaults::Defaults;
pub use self::detect::Format;
use self::games::Games;
use self::lines::{Line, Lines, trim};
pub use self::source::Source;
use self::table::Table;
use crate::Error;
use crate::chunk::{Chunk, Cut};
use crate::item::Item;

const ITEMS_READ_AHEAD: usize = 256;
const PIPE_LINGER: Duration = Duration::from_millis(50);

/// A source, and how to read it.
#[derive(Clone)]
pub struct Input {
    pub source: Source,
    pub format: Option<Format>,
    pub defaults: Defaults,
    pub keep: Keep,
    pub chunk_size: usize,
}

impl Input {
    /// Reads the input from its start, on a thread of its own.
    pub fn chunks(&self) -> BoxStream<'static, Result<Chunk, Error>> {
        let linger = self.source.is_pipe().then_some(PIPE_LINGER);
        Cut { most_items: self.chunk_size, linger }.chunks(self.items()).boxed()
    }

    fn items(&self) -> impl Stream<Item = Result<Item, Error>> + use<> {
        let (sender, receiver) = tokio::sync::mpsc::channel(ITEMS_READ_AHEAD);
        let input = self.clone();
        // Not one of the runtime's threads, whose shutdown would wait for a silent pipe.
        std::thread::spawn(move || {
            let read = input.for_each(|item| sender.blocking_send(Ok(item)).is_ok());
            if let Err(error) = read {
                let _ = sender.blocking_send(Err(error));
            }
        });
        ReceiverStream::new(receiver)
    }

    /// The kept columns of a whole file, in order, since any row of JSON or EPD may bring a new one.
    /// A pipe's are not known beforehand.
    pub fn column_names(&self) -> Result<Option<Vec<String>>, Error> {
        if self.source.is_pipe() || matches!(self.keep, Keep::Nothing) {
            return Ok(None);
        }
        let (mut seen, mut names) = (HashSet::new(), Vec::new());
        self.for_each(|item| {
            let new = item.columns.into_iter().filter(|(name, _)| seen.insert(name.clone()));
            names.extend(new.map(|(name, _)| name.to_string()));
            names.len() < MOST_NAMED
        })?;
        Ok(Some(names))
    }

    /// Hands over each item for as long as `take` returns true.
    pub fn for_each(&self, take: impl FnMut(Item) -> bool) -> Result<(), Error> {
        let reading = || read(self.source.reader(), self.format, &self.defaults, &self.keep, take);
        // A reader that died must not look like the end of the input.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(reading))
            .unwrap_or_else(|_| {
                Err(io::Error::other("the reader failed, which is a bug in Sixfold"))
            })
            .map_err(|error| Error::unreadable(&self.source.name, error))
    }
}

fn read(
    bytes: impl Read + 'static,
    format: Option<Format>,
    defaults: &Defaults,
    keep: &Keep,
    mut take: impl FnMut(Item) -> bool,
) -> io::Result<()> {
    let mut lines = Lines::new(bytes)?;
    let mut filter = ColumnFilter::new(keep);
    let mut take = |item| take(defaults.complete(filter.sift(item)));
    let mut rows = match format.map_or_else(|| detect::format(&mut lines), Ok)? {
        Format::Text => Rows::Text,
        Format::JsonLines => Rows::Json(keep),
        Format::Table => Rows::Table(Table::open(&mut lines, keep)?),
        Format::Pgn => return Games::new(&defaults.setup, keep, take)?.read_pgn(&mut lines),
        Format::AbstractPlay => {
            return Games::new(&defaults.setup, keep, take)?.read_json(&mut lines);
        }
    };
    while rows.next(&mut lines)?.is_some_and(&mut take) {}
    Ok(())
}

/// The formats in which a line begins at most one item.
enum Rows<'a> {
    Text,
    Json(&'a Keep),
    Table(Table<'a>),
}

impl Rows<'_> {
    fn next(&mut self, lines: &mut Lines) -> io::Result<Option<Item>> {
        while let Some(Line { number, text }) = lines.next()? {
            let item = match (&mut *self, text) {
                (_, Err(flaw)) => Some(flawed(number, flaw)),
                (Self::Table(table), Ok(line)) => table.item(number, &line, lines)?,
                (_, Ok(line)) if text::is_blank_or_comment(&line) => None,
                (Self::Text, Ok(line)) => Some(text::item(number, &line)),
                (Self::Json(keep), Ok(line)) => Some(json::item(number, trim(&line), keep)),
            };
            if item.is_some() {
                return Ok(item);
            }
        }
        Ok(None)
    }
}

fn flawed(number: u64, flaw: Flaw) -> Item {
    let reason =
        if matches!(flaw, Flaw::TooLong(_)) { Reason::OverLimit } else { Reason::BadNotation };
    Item::new(number, String::new(), Default::default()).refused(reason, flaw)
}
