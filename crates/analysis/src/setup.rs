//! From a `Setup` message to a valid position.

use sixfold_proto::v1;
use sixfold_rules::Resolved;

use crate::{Caps, Refusal};

/// Checks a request's `setup` field and plays its moves.
pub fn resolve(setup: v1::Setup, caps: &Caps) -> Result<Resolved, Refusal> {
    caps.check_moves("setup.moves", &setup.moves)?;
    caps.check_moves("setup.pending", &setup.pending)?;
    let v1::Setup { game, position, moves, turn, size, penalty, layout, blocked, balance, pending } =
        setup;
    let raw = sixfold_rules::Setup {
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
    };
    raw.resolve().map_err(|error| Refusal::from_rules("setup", error))
}
