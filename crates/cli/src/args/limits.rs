//! LIMITS: when a search stops.

use std::time::Duration;

use sixfold_proto::v1;

use super::nodes;

/// The search stops at the first limit that it reaches.
#[derive(clap::Args)]
#[command(next_help_heading = "Limits (without any, about a second's worth of nodes)", about = None)]
pub struct LimitsArgs {
    /// Stop after this many nodes: 20000, 20k or 5M
    #[arg(long, value_name = "N", value_parser = nodes)]
    pub nodes: Option<u64>,
    /// Stop after this many turns of look-ahead (flip games)
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(1..=i64::from(sixfold_search::Limits::MAX_DEPTH)))]
    pub depth: Option<u32>,
    /// Stop after this long: 500ms, 2s or 1m
    #[arg(long, value_name = "DURATION", value_parser = time)]
    pub time: Option<Duration>,
}

impl LimitsArgs {
    pub fn message(&self) -> v1::Limits {
        v1::Limits {
            nodes: self.nodes.unwrap_or_default(),
            depth: self.depth.unwrap_or_default(),
            time: self.time.map(Into::into),
        }
    }
}

fn time(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
    match humantime::parse_duration(text) {
        Ok(time) if time.is_zero() || time > YEAR => {
            Err("expected over 0s and up to a year".into())
        }
        time => time.map_err(|error| error.to_string()),
    }
}
