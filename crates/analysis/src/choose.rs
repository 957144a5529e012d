//! A request for one move to play: checked once, then run.

use sixfold_proto::v1::{self, ChooseMoveRequest, ChooseMoveResponse};
use sixfold_rules::Notation;
use sixfold_search::{Clock, ENGINE, Level, MoveRequest, Observer};

use crate::search::refusal;
use crate::{Caps, Refusal, duration, report, resolve};

/// A request for a move that will not be refused.
pub struct MoveSearch {
    request: MoveRequest,
    notation: Notation,
}

impl MoveSearch {
    pub fn new(request: ChooseMoveRequest, caps: &Caps) -> Result<Self, Refusal> {
        let resolved = resolve(request.setup.unwrap_or_default(), caps)?;
        let request = MoveRequest {
            position: resolved.position,
            pending: resolved.pending,
            level: match request.level {
                0 => Level::MAX,
                number => Level::new(number).map_err(refusal)?,
            },
            // 53 bits pass unharmed through a caller that keeps numbers as doubles.
            seed: request.seed.unwrap_or_else(|| fastrand::u64(..1 << 53)),
            limits: caps.check_limits(request.limits)?,
            clock: request.clock.map(clock).transpose()?,
        };
        request.check().map_err(refusal)?;
        Ok(Self { request, notation: resolved.notation })
    }

    /// The reply, and the nodes that it took.
    pub fn run(&self, observer: &mut dyn Observer) -> Result<(ChooseMoveResponse, u64), Refusal> {
        let choice = sixfold_search::choose_move(&self.request, observer).map_err(refusal)?;
        let response = ChooseMoveResponse {
            r#move: self.notation.write_move(&self.request.position, &choice.chosen),
            evaluation: Some(report::evaluation(choice.evaluation)),
            seed: Some(self.request.seed),
            engine: ENGINE.to_owned(),
        };
        Ok((response, choice.nodes))
    }
}

fn clock(clock: v1::Clock) -> Result<Clock, Refusal> {
    Ok(Clock {
        remaining: duration::check("clock.remaining", clock.remaining)?,
        increment: duration::check("clock.increment", clock.increment)?,
    })
}
