//! From raw input to a valid position.

use std::fmt::Display;
use std::str::FromStr;

use crate::error::{Quoted, one_of};
use crate::formats::{self, Sketch};
use crate::notation::{ASSUMED_SIXFOLD, are_spelt_as_clones};
use crate::{Cell, Content, Error, Family, Game, Layout, Move, Penalty, Position, Shape, Side};
use crate::{Notation, flip, grow, holes, text};

/// A position and how it was reached, as a user gave it. Empty and zero fields take their defaults.
///
/// ```
/// use sixfold_rules::Setup;
///
/// let moves = vec!["c3".into()];
/// let setup = Setup { game: "hexsymple".into(), size: 3, moves, ..Setup::default() };
/// assert_eq!(setup.resolve()?.position.to_string(), "3/4/2w2/4/3 b 6");
/// # Ok::<(), sixfold_rules::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The game's name, needed only where the position does not tell it.
    pub game: String,
    /// Position text or a diagram. Empty or `startpos` for the start.
    pub position: String,
    /// The moves played from that position.
    pub moves: Vec<String>,
    /// The side to move, for a position that does not say.
    pub turn: String,
    /// The length of the board's edge.
    pub size: u32,
    /// Grow games: the [`Penalty`].
    pub penalty: u32,
    /// Hexxagon: the name of a [`Layout`].
    pub layout: String,
    /// Flip games: the name of a [`Blocked`](crate::Blocked) rule.
    pub blocked: String,
    /// Grow games: the name of a [`Balance`](crate::Balance) rule.
    pub balance: String,
    /// Grow games: the cells of a turn in progress, growth first.
    pub pending: Vec<String>,
    /// The name of the [`Notation`] that the moves and cells are in.
    pub notation: String,
    /// Flip games: cells of the start that are out of play, beside those of the layout.
    pub holes: Vec<String>,
}

/// A [`Setup`] that has been checked and played out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resolved {
    /// The position before the moves.
    pub start: Position,
    /// The moves in canonical form.
    pub moves: Vec<Move>,
    /// The position after the moves, without the pending stones.
    pub position: Position,
    /// The legal first steps of a turn in `position`.
    pub pending: Vec<Cell>,
    /// How the user writes cells and moves.
    pub notation: Notation,
}

impl Setup {
    /// Checks every field and plays the moves.
    pub fn resolve(&self) -> Result<Resolved, Error> {
        let (start, notation) = (self.start()?, self.notation()?);
        let mut position = start.clone();
        let mut moves = Vec::with_capacity(self.moves.len());
        for (index, text) in self.moves.iter().enumerate() {
            let locate = |error: Error| error.at_move(index, text).in_field("moves");
            let chosen = notation.parse_move(&position, text).map_err(locate)?;
            position.play(&chosen).map_err(locate)?;
            moves.push(chosen);
        }
        let pending = self.pending_cells(&position, notation);
        let pending = pending.map_err(|error| error.in_field("pending"))?;
        Ok(Resolved { start, moves, position, pending, notation })
    }

    /// What to tell the user if no notation is named, and the moves would be legal in either.
    pub fn assumption(&self) -> Option<&'static str> {
        if is_set(&self.notation) || !are_spelt_as_clones(self.moves.iter().map(String::as_str)) {
            return None;
        }
        let theirs = Self { notation: Notation::AbstractPlay.to_string(), ..self.clone() };
        let (ours, theirs) = (self.resolve().ok()?, theirs.resolve().ok()?);
        let are_clones = theirs.moves.iter().all(|it| matches!(it, Move::Clone(_) | Move::Pass));
        (are_clones && ours.position != theirs.position).then_some(ASSUMED_SIXFOLD)
    }

    pub(crate) fn chosen_notation(&self) -> Result<Option<Notation>, Error> {
        optional(&self.notation)
    }

    fn notation(&self) -> Result<Notation, Error> {
        Ok(self.chosen_notation()?.unwrap_or_default())
    }

    /// The position before the moves.
    pub fn start(&self) -> Result<Position, Error> {
        let (named, _) = (optional::<Game>(&self.game)?, self.notation()?);
        let in_position = |error: Error| error.in_field("position");
        let written = text::uncoloured(&self.position);
        // The word comes from the Ataxx protocol, so that is its game unless another is named.
        let is_startpos = text::trim(&written).eq_ignore_ascii_case("startpos");
        let sketch =
            if is_startpos { None } else { formats::read_sketch(&written).map_err(in_position)? };
        let game = match (named, &sketch) {
            (Some(game), _) => game,
            (None, Some(sketch)) => sketch.guess_game(self.family_hint()).map_err(in_position)?,
            (None, None) if is_startpos => Game::Ataxx,
            (None, None) => Game::Hexxagon,
        };
        self.refuse_foreign_options(game)?;
        let sketch = sketch.as_ref();
        let drawn = sketch.map(|sketch| sketch.board(game)).transpose().map_err(in_position)?;
        let shape = self.shape(game, drawn.as_ref().map(|board| board.shape))?;
        let turn = self.side_to_move(game, sketch)?;
        let contents = drawn.map(|board| board.contents);
        match game.family() {
            Family::Flip => self.flip_start(shape, turn, contents, sketch),
            Family::Grow => self.grow_start(shape, turn, contents, sketch),
        }
        .map_err(in_position)
    }

    /// The family that the options imply, for a board without stones.
    fn family_hint(&self) -> Option<Family> {
        if is_set(&self.layout) || is_set(&self.blocked) || !self.holes.is_empty() {
            Some(Family::Flip)
        } else if self.penalty != 0 || is_set(&self.balance) {
            Some(Family::Grow)
        } else {
            formats::family_of_side(text::trim(&self.turn))
        }
    }

    fn refuse_foreign_options(&self, game: Game) -> Result<(), Error> {
        let flips = game.family() == Family::Flip;
        let foreign = [
            ("penalty", self.penalty != 0 && flips, "hexsymple and symple"),
            ("balance", is_set(&self.balance) && flips, "hexsymple and symple"),
            ("blocked", is_set(&self.blocked) && !flips, "hexxagon and ataxx"),
            ("holes", !self.holes.is_empty() && !flips, "hexxagon and ataxx"),
            ("layout", is_set(&self.layout) && game.layouts().is_empty(), "hexxagon"),
        ];
        match foreign.into_iter().find(|&(_, is_foreign, _)| is_foreign) {
            Some((field, _, owners)) => {
                let message = format!("{field} is an option of {owners}, but the game is {game}");
                Err(Error::setup(message).in_field(field))
            }
            None => Ok(()),
        }
    }

    fn shape(&self, game: Game, drawn: Option<Shape>) -> Result<Shape, Error> {
        let size = u8::try_from(self.size).ok().filter(|size| game.sizes().contains(size));
        if self.size != 0 && size.is_none() {
            let message =
                format!("{game} is played on {}, not size {}", formats::sizes(game), self.size);
            return Err(Error::setup(message).in_field("size"));
        }
        let asked = size.map(|size| Shape::new(game.is_hex(), size));
        Ok(agree("size", asked, drawn)?.unwrap_or(game.default_shape()))
    }

    fn side_to_move(&self, game: Game, sketch: Option<&Sketch>) -> Result<Side, Error> {
        let letter = |name: &str| {
            game.side(name).map(|side| game.letter(side)).ok_or_else(|| {
                let known = one_of(Side::BOTH.map(|side| game.letter(side)));
                format!("the side to move in {game} must be {known}, not {}", Quoted(name))
            })
        };
        let dialect = sketch.map(|sketch| sketch.dialect).unwrap_or_default();
        let asked = is_set(&self.turn).then(|| letter(dialect.side(text::trim(&self.turn))));
        let asked = asked.transpose();
        let asked = asked.map_err(|message| Error::setup(message).in_field("turn"))?;
        let written = sketch.and_then(Sketch::side).map(letter).transpose();
        let written = written.map_err(|message| Error::notation(message).in_field("position"))?;
        match agree("turn", asked, written)? {
            None if sketch.is_some_and(Sketch::is_diagram) => {
                let first = game.letter(Side::First);
                let message = format!(
                    "the diagram does not say whose turn it is: give the turn, or add a line such as \"{first} to move\""
                );
                Err(Error::setup(message).in_field("turn"))
            }
            Some(letter) if letter == game.letter(Side::Second) => Ok(Side::Second),
            _ => Ok(Side::First),
        }
    }

    fn flip_start(
        &self,
        shape: Shape,
        turn: Side,
        contents: Option<Vec<Content>>,
        sketch: Option<&Sketch>,
    ) -> Result<Position, Error> {
        let layout = optional::<Layout>(&self.layout)?;
        let contents = holes::contents(shape, layout, &self.holes, self.notation()?, contents)?;
        let counters = sketch.map(Sketch::counters).transpose()?.unwrap_or_default();
        let blocked = optional(&self.blocked)?.unwrap_or_default();
        Ok(Position::Flip(flip::Position::new(shape, &contents, turn, counters, blocked)))
    }

    fn grow_start(
        &self,
        shape: Shape,
        turn: Side,
        contents: Option<Vec<Content>>,
        sketch: Option<&Sketch>,
    ) -> Result<Position, Error> {
        let asked = (self.penalty != 0).then(|| Penalty::new(self.penalty)).transpose();
        let asked = asked.map_err(|error| error.in_field("penalty"))?;
        let written = sketch.map(Sketch::penalty).transpose()?.flatten();
        let penalty = agree("penalty", asked, written)?.unwrap_or_default();
        let (contents, balance) = (contents.unwrap_or_default(), optional(&self.balance)?);
        Ok(Position::Grow(grow::Position::new(shape, &contents, turn, penalty, balance)))
    }

    fn pending_cells(&self, position: &Position, notation: Notation) -> Result<Vec<Cell>, Error> {
        match position {
            _ if self.pending.is_empty() => Ok(Vec::new()),
            Position::Flip(_) => Err(Error::setup(format!(
                "pending is for hexsymple and symple, but the game is {}",
                position.game()
            ))),
            Position::Grow(position) => {
                let (mut turn, shape) = (position.begin_turn(), position.shape());
                let mut step = |text: &str| {
                    let cell = notation.parse_cell(shape, text)?;
                    turn.add(cell).map(|()| cell).map_err(|error| notation.reword(shape, error))
                };
                let steps = self.pending.iter().enumerate();
                steps
                    .map(|(index, text)| {
                        step(text).map_err(|error| Error { index: Some(index), ..error })
                    })
                    .collect()
            }
        }
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Setup { position: text.to_owned(), ..Setup::default() }.start()
    }
}

/// Whether a text is one board, with or without its game and its side to move.
pub fn is_a_board(text: &str) -> bool {
    let start = Setup { position: text.to_owned(), ..Setup::default() }.start();
    start.err().is_none_or(|error| error.field != Some("position"))
}

fn is_set(field: &str) -> bool {
    !text::trim(field).is_empty()
}

fn optional<T: FromStr<Err = Error>>(field: &str) -> Result<Option<T>, Error> {
    is_set(field).then(|| field.parse()).transpose()
}

/// The value that an option and the position give, provided that they give the same one.
fn agree<T: PartialEq + Display>(
    field: &'static str,
    option: Option<T>,
    written: Option<T>,
) -> Result<Option<T>, Error> {
    match (option, written) {
        (Some(option), Some(written)) if option != written => {
            let message =
                format!("the {field} option says {option}, but the position says {written}");
            Err(Error::setup(message).in_field(field))
        }
        (option, written) => Ok(option.or(written)),
    }
}
