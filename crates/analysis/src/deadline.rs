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
