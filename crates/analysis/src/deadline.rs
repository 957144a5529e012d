//! When a caller will stop waiting.

use std::time::{Duration, Instant};

const LEAST_MARGIN: Duration = Duration::from_millis(10);
const MOST_MARGIN: Duration = Duration::from_millis(250);

/// When a caller will stop waiting, if ever. The default is never.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deadline {
    near: Option<Instant>,
    past: Option<Instant>,
}

impl Deadline {
    /// The deadline of a caller who waits for `timeout` from now. Searches end a tenth of it
    /// earlier, so that the reply has time to travel.
    pub fn after(timeout: Duration) -> Self {
        let margin = (timeout / 10).clamp(LEAST_MARGIN, MOST_MARGIN).min(timeout / 2);
        let now = Instant::now();
        Self { near: now.checked_add(timeout - margin), past: now.checked_add(timeout) }
    }

    /// Whether a search has to end.
    pub(crate) fn is_near(&self, now: Instant) -> bool {
        self.near.is_some_and(|near| now >= near)
    }

    /// Waits until a search has to end.
    pub(crate) async fn near(self) {
        sleep_until(self.near).await;
    }

    /// Waits until the caller has given up.
    pub(crate) async fn past(self) {
        sleep_until(self.past).await;
    }
}

async fn sleep_until(instant: Option<Instant>) {
    match instant {
        Some(instant) => tokio::time::sleep_until(instant.into()).await,
        None => std::future::pending().await,
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_margin_is_a_tenth_within_its_bounds_and_never_more_than_half() {
        let margin = |millis| {
            let Deadline { near, past } = Deadline::after(Duration::from_millis(millis));
            (past.unwrap() - near.unwrap()).as_millis()
        };
        assert_eq!([6, 50, 1000, 60_000].map(margin), [3, 10, 100, 250]);
    }

    #[tokio::test]
    async fn only_a_deadline_that_has_come_ends_the_wait() {
        for far in [Deadline::default(), Deadline::after(Duration::from_secs(3600))] {
            assert_eq!((far.near().now_or_never(), far.past().now_or_never()), (None, None));
        }
        Deadline::after(Duration::ZERO).past().await;
    }
}
