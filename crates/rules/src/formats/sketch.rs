//! A board as it was written, before it is known which game it belongs to.

use super::dialect::Dialect;
use crate::error::{Quoted, one_of};
use crate::flip::Counters;
use crate::{Content, Error, Family, Game, Penalty, Shape, Side};

/// The characters that stand for a cell, in lower case.
pub(super) const SYMBOLS: &str = ".-xowb";

/// What position text and diagrams have in common.
#[derive(Debug, Default)]
pub(crate) struct Sketch<'a> {
    /// One of [`SYMBOLS`] for each cell.
    pub rows: Vec<String>,
    /// A diagram's line number for each row; empty for position text.
    pub lines: Vec<usize>,
    pub side: Option<&'a str>,
    /// What the names of the sides mean.
    pub dialect: Dialect,
    /// Position text's fields after the side.
    pub numbers: Vec<&'a str>,
    /// The same fields as a diagram's prose gives them, by name.
    pub stated_penalty: Option<&'a str>,
    pub stated_counters: (Option<&'a str>, Option<&'a str>),
}

/// A sketch's cells, in reading order, on a board that the game allows.
pub(crate) struct DrawnBoard {
    pub shape: Shape,
    pub contents: Vec<Content>,
}

impl<'a> Sketch<'a> {
    pub fn is_diagram(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn side(&self) -> Option<&'a str> {
        self.side.map(|name| self.dialect.side(name))
    }

    /// The game that the shape and the letters tell, or failing that the `hint` from the options.
    pub fn guess_game(&self, hint: Option<Family>) -> Result<Game, Error> {
        let mut symbols = self.rows.iter().flat_map(|row| row.chars());
        let family = (symbols.find_map(|symbol| family_of_side(symbol.encode_utf8(&mut [0; 4]))))
            .or(self.side().and_then(family_of_side))
            .or(self.rows.iter().any(|row| row.contains('-')).then_some(Family::Flip));
        let hex = self.looks_hex();
        let (flip, grow) = (Game::of(Family::Flip, hex), Game::of(Family::Grow, hex));
        let fits_flip = flip.default_shape().rows() == self.rows.len();
        let family = family.or(if fits_flip { hint } else { Some(Family::Grow) });
        family.map(|family| Game::of(family, hex)).ok_or_else(|| {
            let message = format!("this empty board could be {flip} or {grow}: name the game");
            Error::setup(message).in_field("game")
        })
    }

    /// Whether more rows fit a hexagon than a square, so that one bad row is reported as such.
    fn looks_hex(&self) -> bool {
        let vote = |(index, pair): (usize, &[String])| {
            let (outer, inner) = if index < self.rows.len() / 2 { (0, 1) } else { (1, 0) };
            i32::from(pair[outer].len() + 1 == pair[inner].len())
                - i32::from(pair[0].len() == pair[1].len())
        };
        self.rows.windows(2).enumerate().map(vote).sum::<i32>() > 0
    }

    /// Checks the rows against `game`.
    pub fn board(&self, game: Game) -> Result<DrawnBoard, Error> {
        let shapes = game.sizes().map(|size| Shape::new(game.is_hex(), size));
        let shape = shapes.clone().find(|shape| shape.rows() == self.rows.len());
        let shape = shape.ok_or_else(|| self.wrong_row_count(game))?;
        let mut contents = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let expected = shape.columns(index).len();
            if row.len() != expected {
                let (place, found) = (self.row_place(shape, index), row.len());
                let cells = if found == 1 { "cell" } else { "cells" };
                return Err(Error::notation(format!(
                    "{place} has {found} {cells}, but needs {expected} on a {shape} {game} board"
                )));
            }
            for symbol in row.chars() {
                let foreign = || foreign_symbol(game, &self.row_place(shape, index), symbol);
                contents.push(content(game, symbol).ok_or_else(foreign)?);
            }
        }
        Ok(DrawnBoard { shape, contents })
    }

    fn row_place(&self, shape: Shape, row: usize) -> String {
        let name = shape.row_name(row);
        match self.lines.get(row) {
            Some(line) => format!("row {name} (line {line})"),
            None if shape.is_hex() => format!("row {name}"),
            None => format!("row {name} (number {} from the top)", row + 1),
        }
    }

    fn wrong_row_count(&self, game: Game) -> Error {
        let needed = match game {
            Game::Hexxagon | Game::Ataxx => game.default_shape().rows().to_string(),
            Game::Hexsymple => "an odd number from 3 to 25".to_owned(),
            Game::Symple => "2 to 19".to_owned(),
        };
        Error::notation(format!(
            "the board has {} rows, but {game} needs {needed}",
            self.rows.len()
        ))
    }

    /// The fields that follow the side in a flip game.
    pub fn counters(&self) -> Result<Counters, Error> {
        self.allow_numbers(2, "the move number")?;
        let (usual, (quiet_plies, move_number)) = (Counters::default(), self.stated_counters);
        let quiet_plies =
            number(self.field(0).or(quiet_plies), "the count of plies since a clone")?;
        let move_number = number(self.field(1).or(move_number), "the move number")?;
        Ok(Counters {
            quiet_plies: quiet_plies.unwrap_or(usual.quiet_plies),
            move_number: move_number.unwrap_or(usual.move_number),
        })
    }

    /// The field that follows the side in a grow game.
    pub fn penalty(&self) -> Result<Option<Penalty>, Error> {
        self.allow_numbers(1, "the penalty (for Ataxx written with b and w, name the game)")?;
        number(self.field(0).or(self.stated_penalty), "the penalty")?.map(Penalty::new).transpose()
    }

    fn allow_numbers(&self, count: usize, last: &str) -> Result<(), Error> {
        self.numbers.get(count).map_or(Ok(()), |extra| {
            Err(Error::notation(format!("unexpected {} after {last}", Quoted(extra))))
        })
    }

    fn field(&self, index: usize) -> Option<&'a str> {
        self.numbers.get(index).copied()
    }
}

fn number(text: Option<&str>, what: &str) -> Result<Option<u32>, Error> {
    let parse = |text: &str| {
        let expected = format!("{what} must be a whole number from 0 to {}", u32::MAX);
        text.parse().map_err(|_| Error::notation(format!("{expected}, not {}", Quoted(text))))
    };
    text.map(parse).transpose()
}

fn content(game: Game, symbol: char) -> Option<Content> {
    match symbol {
        '.' => Some(Content::Vacant),
        '-' => (game.family() == Family::Flip).then_some(Content::Hole),
        letter => game.side(letter.encode_utf8(&mut [0; 4])).map(Content::Stone),
    }
}

fn foreign_symbol(game: Game, place: &str, symbol: char) -> Error {
    let stones = one_of(Side::BOTH.map(|side| game.letter(side)));
    Error::notation(match symbol {
        '-' => format!("{place} has a hole, but {game} has no holes"),
        _ => format!("{place} has the stone {symbol}, but a stone in {game} is {stones}"),
    })
}

/// The family in which `name` names a side.
pub(crate) fn family_of_side(name: &str) -> Option<Family> {
    let mut games = [Game::Hexxagon, Game::Hexsymple].into_iter();
    games.find(|game| game.side(name).is_some()).map(Game::family)
}

/// The sizes of a game, for a message.
pub(crate) fn sizes(game: Game) -> String {
    match game.sizes().into_inner() {
        (least, most) if least == most => format!("size {least}"),
        (least, most) => format!("sizes {least} to {most}"),
    }
}
