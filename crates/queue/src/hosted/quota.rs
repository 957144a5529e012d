//! How much a caller may keep on the broker, and for how long.

use std::time::Duration;

use sixfold_analysis::Refusal;
use tonic::Status;

use super::Jobs;

/// How much a caller may keep on the broker, and for how long. The default is a server's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quota {
    /// The items of one job.
    pub items: u32,
    /// The jobs of one caller.
    pub jobs: usize,
    /// What they take together: their items, and the room that their results may need.
    pub bytes: u64,
    /// For how long a job is kept, once it has ended or its parts have stopped coming.
    pub keep: Duration,
}

impl Default for Quota {
    fn default() -> Self {
        let week = Duration::from_secs(7 * 24 * 3600);
        Self { items: 10_000_000, jobs: 1000, bytes: 10 << 30, keep: week }
    }
}

impl Jobs {
    /// Refuses to let the job `id` grow to `items` items, and by `bytes`, beyond the quota.
    pub(super) async fn check_quota(&self, id: &str, items: u64, bytes: u64) -> Result<(), Status> {
        let quota = &self.quota;
        if items > quota.items.into() {
            let asked = format!("a job of {items}");
            return Err(Refusal::over_limit("items", asked, "max-job-items", quota.items).into());
        }
        let records = self.all_own().await?;
        let hosted = records.iter().filter_map(|(id, record)| Some((id, record.hosting.as_ref()?)));
        let refuse = |what: String, cap: &str, limit: u64| {
            let message = format!("{what}, and the cap is {limit} ({cap}): delete some jobs");
            Err(Refusal::exhausted(message, cap).with("limit", limit).into())
        };
        let others = hosted.clone().filter(|(other, _)| *other != id).count();
        if others >= quota.jobs {
            return refuse(format!("you have {others} jobs"), "max-jobs", quota.jobs as u64);
        }
        let stored: u64 = hosted.map(|(_, hosting)| hosting.bytes).sum();
        if stored.saturating_add(bytes) > quota.bytes {
            let what = format!("these items need {bytes} bytes beside the {stored} of your jobs");
            return refuse(what, "max-stored-size", quota.bytes);
        }
        Ok(())
    }
}
