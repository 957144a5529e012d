//! The limits of a review's searches, as multiples of those that were asked for.

use std::time::Duration;

use sixfold_proto::v1;
use sixfold_rules::Game;
use sixfold_search::Limits;

use crate::{Caps, Refusal, duration};

#[derive(Clone, Copy)]
pub struct Effort {
    asked: Limits,
    scale: f64,
    most_nodes: u64,
    most_time: Duration,
}

impl Effort {
    pub fn new(asked: Option<v1::Limits>, game: Game, caps: &Caps) -> Result<Self, Refusal> {
        let mut asked = caps.check_limits(asked)?;
        if asked == Limits::default() {
            asked = Limits::nodes(Limits::default_nodes(game));
        }
        let most_time = caps.time.min(duration::LONGEST);
        Ok(Self { asked, scale: 1.0, most_nodes: caps.nodes, most_time })
    }

    pub fn doubled(self) -> Self {
        Self { scale: 2.0 * self.scale, ..self }
    }

    /// Never nothing, and never past a cap. A depth goes up by one for a factor above 1.
    pub fn times(self, factor: f64) -> v1::Limits {
        let (Limits { nodes, depth, time }, factor) = (self.asked, self.scale * factor);
        let nodes = nodes.map(|nodes| ((nodes as f64 * factor).ceil() as u64).min(self.most_nodes));
        let depth = depth.map(|depth| (depth + u32::from(factor > 1.0)).min(Limits::MAX_DEPTH));
        let time = time.map(|time| time.mul_f64(factor).max(Duration::from_nanos(1)));
        v1::Limits {
            nodes: nodes.unwrap_or_default(),
            depth: depth.unwrap_or_default(),
            time: time.map(|time| time.min(self.most_time).into()),
        }
    }
}
