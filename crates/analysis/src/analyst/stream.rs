//! One search, with its snapshots.

use std::time::{Duration, Instant};

use futures_util::{Stream, stream};
use sixfold_proto::v1::{Analysis, AnalyzeRequest};
use tokio::sync::mpsc;

use crate::search::Search;
use crate::{Analyst, Deadline, Priority, Refusal};

const BUFFERED_SNAPSHOTS: usize = 4;
/// How long a caller may leave snapshots unread before its search is stopped.
const PATIENCE: Duration = Duration::from_secs(3);

impl Analyst {
    /// Snapshots of an interactive search as it deepens, then its result. A slow reader misses
    /// some snapshots, and one that stops reading loses its worker.
    ///
    /// It passes the cache by, since the progress is what the caller asks for.
    pub fn stream(
        &self,
        request: AnalyzeRequest,
        deadline: Deadline,
    ) -> Result<impl Stream<Item = Result<Analysis, Refusal>> + use<>, Refusal> {
        let search = Search::new(request, self.caps())?;
        let (outbox, snapshots) = Outbox::new();
        let result = self.start_search(search, Priority::Interactive, deadline, Some(outbox))?;
        Ok(stream::unfold(Some((snapshots, Box::pin(result))), |running| async {
            let (mut snapshots, mut result) = running?;
            tokio::select! {
                biased;
                Some(snapshot) = snapshots.recv() => Some((Ok(snapshot), Some((snapshots, result)))),
                last = &mut result => Some((last, None)),
            }
        }))
    }
}

/// The worker's end of a stream. It never blocks the search.
pub struct Outbox {
    sender: mpsc::Sender<Analysis>,
    /// The newest of the snapshots that found the channel full.
    held: Option<Analysis>,
    /// The room in the channel after the last look or send. More room means that the caller reads.
    room: usize,
    attended: Instant,
}

impl Outbox {
    fn new() -> (Self, mpsc::Receiver<Analysis>) {
        let (sender, receiver) = mpsc::channel(BUFFERED_SNAPSHOTS);
        (Self { sender, held: None, room: BUFFERED_SNAPSHOTS, attended: Instant::now() }, receiver)
    }

    pub fn send(&mut self, snapshot: Analysis) {
        self.held = Some(snapshot);
        self.flush(Instant::now());
    }

    /// Whether snapshots have lain unread for too long.
    pub fn is_neglected(&mut self, now: Instant) -> bool {
        self.flush(now);
        now - self.attended > PATIENCE
    }

    fn flush(&mut self, now: Instant) {
        let room = self.sender.capacity();
        if room > self.room || room == BUFFERED_SNAPSHOTS {
            self.attended = now;
        }
        if self.held.is_some()
            && let Ok(place) = self.sender.try_reserve()
            && let Some(snapshot) = self.held.take()
        {
            place.send(snapshot);
        }
        self.room = self.sender.capacity();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_reader_gets_the_newest_snapshot_and_a_stopped_one_is_noticed() {
        let (mut outbox, mut snapshots) = Outbox::new();
        let later = |periods: u32| Instant::now() + PATIENCE * 2 * periods;
        (1..=10).for_each(|depth| outbox.send(Analysis { depth, ..Analysis::default() }));
        assert!(outbox.is_neglected(later(1)));

        assert_eq!(snapshots.try_recv().unwrap().depth, 1);
        assert!(!outbox.is_neglected(later(2)));
        let rest: Vec<_> =
            std::iter::from_fn(|| snapshots.try_recv().ok()).map(|it| it.depth).collect();
        assert_eq!(rest, [2, 3, 4, 10]);
        assert!(!outbox.is_neglected(later(3)));
        assert!(!outbox.is_neglected(later(4)), "there is nothing to read");
    }
}
