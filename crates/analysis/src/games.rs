//! `ListGames`: what a setup may choose.

use sixfold_proto::v1;
use sixfold_rules::{Balance, Blocked, Family, Game, Layout, Penalty, Position, Setup, Side};
use sixfold_search::{ENGINE, Level, Limits};

use crate::{Caps, wire};

/// The games with their options, and `caps`.
pub fn list_games(caps: &Caps) -> v1::ListGamesResponse {
    v1::ListGamesResponse {
        games: Game::ALL.iter().copied().map(game).collect(),
        caps: Some((*caps).into()),
        engine: ENGINE.to_owned(),
        max_level: Level::MAX.number(),
    }
}

fn game(game: Game) -> v1::Game {
    let player = |side| {
        let (letter, name) = (game.letter(side).to_string(), game.side_name(side).to_owned());
        Some(v1::Player { letter, name })
    };
    let (initial, rest) = game.name().split_at(1);
    let either_family = v1::Game {
        name: game.to_string(),
        title: initial.to_uppercase() + rest,
        family: wire::family(game).into(),
        geometry: wire::geometry(game).into(),
        first: player(Side::First),
        second: player(Side::Second),
        start: Position::start(game).to_string(),
        sizes: game.sizes().map(u32::from).collect(),
        default_size: game.default_shape().size().into(),
        default_nodes: Limits::default_nodes(game),
        ..v1::Game::default()
    };
    match game.family() {
        Family::Flip => v1::Game {
            layouts: game.layouts().iter().map(|&name| layout(game, name)).collect(),
            default_layout: wire::names(game.layouts().first()).concat(),
            blocked_options: wire::names(Blocked::ALL),
            default_blocked: Blocked::default().to_string(),
            ..either_family
        },
        Family::Grow => v1::Game {
            penalties: Penalty::ALL.iter().map(|penalty| penalty.points() as u32).collect(),
            default_penalty: Penalty::default().points() as u32,
            balance_options: wire::names(Balance::ALL),
            default_balance: wire::names(game.default_balance()).concat(),
            ..either_family
        },
    }
}

fn layout(game: Game, layout: Layout) -> v1::Layout {
    let setup = Setup { game: game.to_string(), layout: layout.to_string(), ..Setup::default() };
    let start = setup.start().expect("a game takes its own layouts");
    v1::Layout { name: setup.layout, position: start.to_string() }
}
