//! From a `Setup` message to a valid position.

use sixfold_proto::v1;
use sixfold_rules::{Position, Resolved};

use crate::{Caps, Refusal, wire};

/// Checks a request's `setup` field and plays its moves.
pub fn resolve(setup: v1::Setup, caps: &Caps) -> Result<Resolved, Refusal> {
    caps.check_setup(&setup)?;
    raw(setup).resolve().map_err(|error| Refusal::from_rules("setup", error))
}

/// The setup that stands for `position` under its rule options.
pub fn at(position: &Position) -> v1::Setup {
    let (blocked, balance) = wire::rule_options(position);
    let (game, position) = (position.game().to_string(), position.to_string());
    v1::Setup { game, position, blocked, balance, ..v1::Setup::default() }
}

/// The message as the rules take it, not yet checked.
pub fn raw(setup: v1::Setup) -> sixfold_rules::Setup {
    let v1::Setup {
        game,
        position,
        moves,
        turn,
        size,
        penalty,
        layout,
        blocked,
        balance,
        pending,
        notation,
        holes,
    } = setup;
    sixfold_rules::Setup {
        game,
        position,
        moves,
        turn,
        size,
        penalty,
        layout,
        blocked,
        balance,
        pending,
        notation,
        holes,
    }
}
