//! Learning from self-play. This serves `sixfold-lab`, and is not a stable interface.

mod arena;
mod episode;
mod optimizer;
mod sampler;
mod trainer;
mod turn;

use fastrand::Rng;
use sixfold_rules::{Balance, Game, Penalty, Position, Setup, grow};

pub use self::arena::{Arena, Numbers, Teaching};
pub use self::trainer::{Lesson, Trainer};

/// Mostly the usual size, and otherwise any from 4 up.
fn random_size(game: Game, random: &mut Rng) -> u8 {
    let usual = game.default_shape().size();
    if random.u8(..10) < 7 { usual } else { random.u8(4..=*game.sizes().end()) }
}

fn start(game: Game, size: u8, penalty: Penalty, balance: Balance) -> grow::Position {
    let (size, penalty) = (size.into(), penalty.points().cast_unsigned());
    let (game, balance) = (game.to_string(), balance.to_string());
    match (Setup { game, size, penalty, balance, ..Setup::default() }).start() {
        Ok(Position::Grow(position)) => position,
        _ => unreachable!("training has a grow game, and asks only for its sizes"),
    }
}
