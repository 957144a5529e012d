//! Items travel in chunks: enough work to hide the cost of a message, and little enough to redo.

use std::time::Duration;

use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, stream};
use sixfold_proto::v1::AnalyzeRequest;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_queue::chunks::{CHUNK_BYTES, CHUNK_EFFORT};

use crate::Error;
use crate::item::Item;

/// Consecutive items.
#[derive(Debug, Default)]
pub struct Chunk {
    /// Its place in the input, from 0.
    pub index: u64,
    pub items: Vec<Item>,
    /// How many requests at its front were dropped, because an earlier run has written them.
    pub dropped_requests: usize,
}

/// Chunks in input order, each with an outcome for each of its requests.
pub type Evaluated<'a> = BoxStream<'a, Result<(Chunk, Vec<Outcome>), Error>>;

impl Chunk {
    /// Its requests, which only this engine version will answer.
    pub fn requests(&self, engine: &str) -> Vec<AnalyzeRequest> {
        self.items.iter().filter_map(|item| item.request_for(engine).ok()).collect()
    }

    pub fn request_count(&self) -> usize {
        self.items.iter().filter(|item| item.request.is_ok()).count()
    }

    /// Takes up to `count` items off the front.
    pub fn drop_front(&mut self, count: usize) -> Vec<Item> {
        let before = self.request_count();
        let dropped = self.items.drain(..count.min(self.items.len())).collect();
        self.dropped_requests += before - self.request_count();
        dropped
    }
}

/// Where chunks end.
#[derive(Clone, Copy)]
pub struct Cut {
    pub most_items: usize,
    /// How long to wait for a pipe's next item. Without it, the cuts follow from the items alone.
    pub linger: Option<Duration>,
}

impl Cut {
    pub fn chunks<S>(self, items: S) -> impl Stream<Item = Result<Chunk, Error>>
    where
        S: Stream<Item = Result<Item, Error>> + Unpin,
    {
        stream::try_unfold((items.fuse(), 0), move |(mut items, index)| async move {
            let chunk = Chunk { index, items: self.take(&mut items).await?, dropped_requests: 0 };
            Ok((!chunk.items.is_empty()).then_some((chunk, (items, index + 1))))
        })
    }

    async fn take<S>(self, items: &mut S) -> Result<Vec<Item>, Error>
    where
        S: Stream<Item = Result<Item, Error>> + Unpin,
    {
        let (mut taken, mut effort, mut bytes) = (Vec::new(), Duration::ZERO, 0);
        let deadline = self.linger.map(|linger| tokio::time::Instant::now() + linger);
        while taken.len() < self.most_items && effort < CHUNK_EFFORT && bytes < CHUNK_BYTES {
            let next = match deadline.filter(|_| !taken.is_empty()) {
                Some(at) => tokio::time::timeout_at(at, items.next()).await.unwrap_or(None),
                None => items.next().await,
            };
            let Some(item) = next.transpose()? else { break };
            effort = effort.saturating_add(item.effort);
            bytes += item.bytes_to_send() + item.column_bytes();
            taken.push(item);
        }
        Ok(taken)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::TryStreamExt;

    use super::*;

    async fn sizes(count: u64, id_bytes: usize, effort: Duration) -> Vec<usize> {
        let item =
            |line| Item { effort, ..Item::new(line, "i".repeat(id_bytes), Default::default()) };
        let cut = Cut { most_items: sixfold_queue::chunks::CHUNK_ITEMS, linger: None };
        let chunks = cut.chunks(stream::iter((0..count).map(item).map(Ok)));
        chunks.map_ok(|chunk| chunk.items.len()).try_collect().await.unwrap()
    }

    #[tokio::test]
    async fn a_chunk_ends_at_its_effort_its_count_or_its_size() {
        assert_eq!(sizes(9, 1, CHUNK_EFFORT / 4).await, [4, 4, 1]);
        assert_eq!(sizes(2, 1, Duration::MAX).await, [1, 1]);
        assert_eq!(sizes(600, 1, Duration::ZERO).await, [512, 88]);
        assert_eq!(sizes(3, CHUNK_BYTES / 2, Duration::ZERO).await, [2, 1]);
    }

    #[tokio::test]
    async fn the_users_columns_count_towards_the_size() {
        let columns = vec![("note".into(), "n".repeat(CHUNK_BYTES / 3).into())];
        let item = |line| Item {
            columns: columns.clone(),
            effort: Duration::ZERO,
            ..Item::new(line, String::new(), Default::default())
        };
        let cut = Cut { most_items: usize::MAX, linger: None };
        let taken = cut.take(&mut stream::iter((0..9).map(item).map(Ok))).await.unwrap();
        assert_eq!(taken.len(), 3);
    }
}
