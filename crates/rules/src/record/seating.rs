//! Who played which side in other programs' PGN. In Sixfold's, as in cuteataxx's, x is `Black`.

use super::tags::{Tag, colour};
use crate::formats::Dialect;
use crate::{Game, Side};

/// Gives the players' tags Sixfold's meaning. `fen` is the value of the FEN tag.
///
/// What Sixfold writes keeps `Site` and `Event`, and must not be turned round again. It always has
/// `SetUp`, which cutegames never writes, and a FEN in other letters than pychess's.
pub(super) fn seat_players(tags: &mut [Tag], game: Game, fen: &str, has_fairy_moves: bool) {
    let says = |name: &str, word: &str| {
        find(tags, name).is_some_and(|at| tags[at].value.to_ascii_lowercase().contains(word))
    };
    let is_white_first = match fen {
        "" | "startpos" => has_fairy_moves || says("Event", "pychess") || says("Site", "pychess"),
        fen => Dialect::of(fen) == Dialect::Fairy,
    };
    if says("Site", "cutegames") && find(tags, "SetUp").is_none() {
        seat_in_order(tags, game);
    } else if game == Game::Ataxx && is_white_first {
        tags.iter_mut().for_each(swap_colour);
    }
}

fn find(tags: &[Tag], name: &str) -> Option<usize> {
    tags.iter().position(|tag| tag.name.eq_ignore_ascii_case(name))
}

/// cutegames names the sides in their order, between `Round` and `Result`, in tags of any name.
fn seat_in_order(tags: &mut [Tag], game: Game) {
    let places = ["White", "Black", "Round", "Result"].map(|name| find(tags, name));
    let (first, second) = match places {
        [Some(white), Some(black), ..] => (white.min(black), white.max(black)),
        [.., Some(round), Some(result)] if result == round + 3 => (round + 1, round + 2),
        _ => return,
    };
    for (at, side) in [first, second].into_iter().zip(Side::BOTH) {
        colour(game, side).clone_into(&mut tags[at].name);
    }
}

/// `WhiteElo` and the like go with their player.
fn swap_colour(tag: &mut Tag) {
    for (from, to) in [("White", "Black"), ("Black", "White")] {
        if tag.name.get(..from.len()).is_some_and(|start| start.eq_ignore_ascii_case(from)) {
            return tag.name.replace_range(..from.len(), to);
        }
    }
}
