//! The position that a record starts from: what its tags say, and the defaults for the rest.

use super::tags::START_TAGS;
use crate::text::trim;
use crate::{Error, Family, Game, Position, Setup};

/// What a record says about its start.
#[derive(Debug, Default)]
pub(super) struct Stated {
    /// The line and the value of each of [`START_TAGS`].
    tags: [Option<(usize, String)>; 4],
    /// The penalty that opens a CodeCup transcript.
    pub codecup_penalty: Option<u32>,
}

impl Stated {
    /// Where to keep a tag, if it is one that describes the start.
    pub fn slot(&mut self, name: &str) -> Option<&mut Option<(usize, String)>> {
        let index = START_TAGS.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some(&mut self.tags[index])
    }

    /// The line of the tag that gave a field of [`Setup`] its value.
    pub fn line_of(&self, field: Option<&str>) -> Option<usize> {
        let index = match field? {
            "game" => 0,
            "blocked" => 2,
            "balance" => 3,
            _ => 1,
        };
        self.tags[index].as_ref().map(|(line, _)| *line)
    }

    /// Whether nothing tells the game, so that it is taken for Ataxx.
    pub fn guesses_game(&self, defaults: &Setup) -> bool {
        let told =
            [self.value(0), self.value(1), &defaults.game, &defaults.position, &defaults.layout];
        told.into_iter().all(|text| trim(text).is_empty()) && self.codecup_penalty.is_none()
    }

    pub fn position(&self, defaults: &Setup) -> Result<Position, Error> {
        let mut setup = defaults.clone();
        if let Some(game) = self.own_game(defaults) {
            drop_foreign_options(&mut setup, game);
        }
        let fields = [&mut setup.game, &mut setup.position, &mut setup.blocked, &mut setup.balance];
        for (index, field) in fields.into_iter().enumerate() {
            if !self.value(index).is_empty() {
                self.value(index).clone_into(field);
            }
        }
        if self.guesses_game(defaults) {
            setup.game = Game::Ataxx.to_string();
        }
        if let Some(penalty) = self.codecup_penalty {
            if ![0, penalty].contains(&setup.penalty) {
                let message = format!(
                    "the penalty option says {}, but the record says {penalty}",
                    setup.penalty
                );
                return Err(Error::setup(message).in_field("penalty"));
            }
            setup.penalty = penalty;
            if trim(&setup.game).is_empty() {
                setup.game = Game::Symple.to_string();
            }
        }
        setup.start()
    }

    /// The value of the FEN tag; empty without one.
    pub fn fen(&self) -> &str {
        self.value(1)
    }

    fn value(&self, index: usize) -> &str {
        self.tags[index].as_ref().map_or("", |(_, value)| trim(value))
    }

    /// The game that the record itself names or shows.
    fn own_game(&self, defaults: &Setup) -> Option<Game> {
        let shown = || {
            let (game, position) = (defaults.game.clone(), self.value(1).to_owned());
            let setup = Setup { game, position, ..Setup::default() };
            setup.start().ok().filter(|_| !setup.position.is_empty()).map(|start| start.game())
        };
        self.value(0).parse().ok().or_else(shown)
    }
}

/// One set of defaults may serve a file that mixes games.
fn drop_foreign_options(setup: &mut Setup, game: Game) {
    match game.family() {
        Family::Flip => (setup.size, setup.penalty, setup.balance) = Default::default(),
        Family::Grow => (setup.blocked, setup.holes) = Default::default(),
    }
    if game.layouts().is_empty() {
        setup.layout.clear();
    }
}
