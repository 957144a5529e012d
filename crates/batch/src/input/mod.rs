//! From a file or a pipe to a stream of items, holding little of it at a time.

mod cells;
mod defaults;
mod detect;
mod fields;
mod games;
mod json;
mod lines;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::io::{self, Read};
use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt};
use sixfold_analysis::Reason;
use tokio_stream::wrappers::ReceiverStream;

pub use self::defaults::Defaults;
pub use self::detect::Format;
use self::games::Games;
use self::lines::{Line, Lines, MAX_LINE_BYTES, trim};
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

    /// Hands over each item for as long as `take` returns true.
    pub fn for_each(&self, take: impl FnMut(Item) -> bool) -> Result<(), Error> {
        let reading = || read(self.source.reader(), self.format, &self.defaults, take);
        // A reader that died must not look like the end of the input.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(reading))
            .unwrap_or_else(|_| {
                Err(io::Error::other("the reader failed, which is a bug in Sixfold"))
            })
            .map_err(|error| Error::unreadable(&self.source.name, error))
    }
}

fn read(
    bytes: impl Read + Send + 'static,
    format: Option<Format>,
    defaults: &Defaults,
    mut take: impl FnMut(Item) -> bool,
) -> io::Result<()> {
    let mut lines = Lines::new(bytes)?;
    let mut reader = match format.map_or_else(|| detect::format(&mut lines), Ok)? {
        Format::Text => Reader::Rows(Rows::Text),
        Format::JsonLines => Reader::Rows(Rows::Json),
        Format::Table => Reader::Rows(Rows::Table(detect::header(&mut lines)?)),
        Format::Pgn => Reader::Games(Box::new(Games::new(&defaults.setup))),
    };
    while reader.next(&mut lines)?.is_some_and(|item| take(defaults.complete(item))) {}
    Ok(())
}

enum Reader {
    Rows(Rows),
    Games(Box<Games>),
}

/// The formats in which a line begins at most one item.
enum Rows {
    Text,
    Json,
    Table(Table),
}

impl Reader {
    fn next(&mut self, lines: &mut Lines) -> io::Result<Option<Item>> {
        let rows = match self {
            Self::Games(games) => return games.next(lines),
            Self::Rows(rows) => rows,
        };
        while let Some(Line { number, text }) = lines.next()? {
            let item = match (&mut *rows, text) {
                (_, None) => Some(overlong(number)),
                (Rows::Table(table), Some(line)) => table.item(number, &line, lines)?,
                (_, Some(line)) if text::is_blank_or_comment(&line) => None,
                (Rows::Text, Some(line)) => Some(text::item(number, &line)),
                (Rows::Json, Some(line)) => Some(json::item(number, trim(&line))),
            };
            if item.is_some() {
                return Ok(item);
            }
        }
        Ok(None)
    }
}

fn overlong(number: u64) -> Item {
    let problem = format!("a line takes at most {MAX_LINE_BYTES} bytes");
    Item::new(number, String::new(), Default::default()).refused(Reason::OverLimit, problem)
}
