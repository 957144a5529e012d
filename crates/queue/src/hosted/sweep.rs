//! The upkeep of jobs that nobody asks about.

use super::Jobs;
use crate::Error;
use crate::layout::{self, JOBS};
use crate::record::{DesiredState, Record};

impl Jobs {
    /// Removes the jobs of the service that have expired, and looks after those that have not
    /// ended. Any number of replicas may do so at once.
    pub async fn sweep(&self) -> Result<(), Error> {
        self.queue.prepare().await?;
        let mut ending = Ok(());
        for (id, record) in self.queue.records(|_| true).await? {
            let is_running = record.hosting.as_ref().is_some_and(|it| it.expires.is_none());
            if is_running || record.has_expired() {
                ending = ending.and(self.sweep_job(&id).await);
            }
        }
        ending
    }

    /// Reads the record again, since the job may have been made anew during the sweep.
    async fn sweep_job(&self, id: &str) -> Result<(), Error> {
        match self.queue.record(id).await? {
            Some(record) if record.exists() => self.look_after(id, record).await.map(drop),
            Some(record @ Record { wish: DesiredState::Delete, .. }) if record.has_expired() => {
                // A part that was on its way at the deletion has left its items behind.
                self.queue.remove(id).await?;
                self.queue.purge(JOBS, &layout::job_subject(id)).await
            }
            Some(record) if record.has_expired() => {
                tracing::info!(job = id, "removing a job that has expired");
                self.queue.remove(id).await
            }
            _ => Ok(()),
        }
    }
}
