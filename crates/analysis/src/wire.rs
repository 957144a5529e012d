//! The rules' small values as the API spells them.

use sixfold_proto::v1;
use sixfold_rules::{Content, Family, Game, Move, Outcome, Position, Side};

pub fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// The `blocked` and `balance` options in force. Each family has one of them.
pub fn rule_options(position: &Position) -> (String, String) {
    match position {
        Position::Flip(position) => (position.blocked().to_string(), String::new()),
        Position::Grow(position) => (String::new(), position.balance().to_string()),
    }
}

pub fn side(side: Side) -> v1::Side {
    match side {
        Side::First => v1::Side::First,
        Side::Second => v1::Side::Second,
    }
}

pub fn outcome(outcome: Option<Outcome>) -> v1::Outcome {
    match outcome {
        None => v1::Outcome::Unspecified,
        Some(Outcome::Win(Side::First)) => v1::Outcome::FirstWins,
        Some(Outcome::Win(Side::Second)) => v1::Outcome::SecondWins,
        Some(Outcome::Draw) => v1::Outcome::Draw,
    }
}

pub fn content(content: Content) -> v1::Content {
    match content {
        Content::Vacant => v1::Content::Vacant,
        Content::Stone(Side::First) => v1::Content::First,
        Content::Stone(Side::Second) => v1::Content::Second,
        Content::Hole => v1::Content::Hole,
    }
}

pub fn family(game: Game) -> v1::Family {
    match game.family() {
        Family::Flip => v1::Family::Flip,
        Family::Grow => v1::Family::Grow,
    }
}

pub fn geometry(game: Game) -> v1::Geometry {
    if game.is_hex() { v1::Geometry::Hex } else { v1::Geometry::Square }
}

pub fn turn_kind(turn: &Move) -> v1::TurnKind {
    match turn {
        Move::Place(_) => v1::TurnKind::Place,
        Move::Grow(_) => v1::TurnKind::Grow,
        Move::Balance { .. } => v1::TurnKind::Balance,
        Move::Pass | Move::Clone(_) | Move::Jump { .. } => v1::TurnKind::Unspecified,
    }
}
