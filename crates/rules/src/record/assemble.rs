//! From one game's tokens to a record, checking every move on the way.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::start::Stated;
use super::tags::result_text;
use super::token::{Located, Token, append_words};
use super::tree::{nested_too_deep, play, too_many_moves};
use super::{MAX_MOVES, MAX_NESTING, Node, Record};
use crate::error::Quoted;
use crate::{Error, ErrorKind, Family, Outcome, Position, Setup};

type Tokens = Peekable<IntoIter<Located>>;

pub(super) fn record(line: usize, tokens: Vec<Located>, defaults: &Setup) -> Result<Record, Error> {
    let mut tokens = tokens.into_iter().peekable();
    let head = Head::read(&mut tokens)?;
    let start = head.stated.position(defaults);
    let start =
        start.map_err(|error| at(head.stated.line_of(error.field).unwrap_or(line), error))?;
    let mut record = Record { comment: head.comment, ..Record::new(start.clone()) };
    for (line, name, value) in head.tags {
        if record.tag(&name).is_some_and(|earlier| earlier != value) {
            return Err(at(line, given_twice(&name)));
        }
        record.set_tag(&name, &value).map_err(|error| at(line, error))?;
    }

    let guessed = head.stated.guesses_game(defaults);
    let mut game = Assembly { record, line: Line::new(line, None, start, 0), outer: Vec::new() };
    for (line, token) in tokens {
        game.add(line, token).map_err(|error| at(line, hint_at_game(error, guessed)))?;
    }
    game.expect_main_line().map_err(|error| at(game.line.opened_on, error))?;
    Ok(game.record)
}

fn at(line: usize, error: Error) -> Error {
    Error { message: format!("line {line}: {}", error.message), ..error }
}

fn given_twice(name: &str) -> Error {
    Error::notation(format!("the tag {} is given twice, with different values", Quoted(name)))
}

/// A move that fails early in a game of no name is likely to belong to another game.
fn hint_at_game(mut error: Error, guessed: bool) -> Error {
    if guessed && error.index.is_some_and(|ply| ply < 4) {
        error.message += " (no game is named, so the record is read as ataxx)";
    }
    error
}

/// What comes before the first move.
#[derive(Default)]
struct Head {
    stated: Stated,
    tags: Vec<(usize, String, String)>,
    comment: String,
}

impl Head {
    fn read(tokens: &mut Tokens) -> Result<Self, Error> {
        let mut head = Self::default();
        let belongs = |(_, token): &Located| {
            matches!(token, Token::Tag { .. } | Token::Comment(_) | Token::Mistake(_))
        };
        while let Some((line, token)) = tokens.next_if(belongs) {
            head.add(line, token).map_err(|error| at(line, error))?;
        }
        if head.tags.is_empty()
            && let Some((_, Token::Word(word))) = tokens.peek()
            && let Ok(penalty @ 2..) = word.parse()
        {
            head.stated.codecup_penalty = Some(penalty);
            tokens.next();
        }
        Ok(head)
    }

    fn add(&mut self, line: usize, token: Token) -> Result<(), Error> {
        match token {
            Token::Tag { name, value } => match self.stated.slot(&name) {
                Some(Some((_, earlier))) if *earlier != value => return Err(given_twice(&name)),
                Some(slot) => *slot = Some((line, value)),
                None => self.tags.push((line, name, value)),
            },
            Token::Comment(text) => append_words(&mut self.comment, &text),
            Token::Mistake(message) => return Err(Error::notation(message)),
            _ => {}
        }
        Ok(())
    }
}

/// The main line or a variation, as far as it has been read.
struct Line {
    opened_on: usize,
    /// The move that the next one will follow, and the position and count of plies after it.
    parent: Option<usize>,
    position: Position,
    ply: usize,
    /// This line's latest move, and the position before it, where a variation would begin.
    latest: Option<(usize, Position)>,
    /// A comment that waits for the first move of a variation.
    preface: String,
}

impl Line {
    fn new(opened_on: usize, parent: Option<usize>, position: Position, ply: usize) -> Self {
        Self { opened_on, parent, position, ply, latest: None, preface: String::new() }
    }
}

struct Assembly {
    record: Record,
    line: Line,
    /// The lines that the current one is nested in.
    outer: Vec<Line>,
}

impl Assembly {
    fn add(&mut self, line: usize, token: Token) -> Result<(), Error> {
        match token {
            Token::Word(word) => self.add_word(&word)?,
            Token::Comment(text) => append_words(self.comment(), &text),
            Token::Glyph(glyph) => self.latest("a glyph")?.glyphs.push(glyph),
            Token::Open => self.open_variation(line)?,
            Token::Close => self.close_variation()?,
            Token::Resign => self.resign()?,
            Token::Result(outcome) => self.end_with(outcome)?,
            Token::Mistake(message) => return Err(Error::notation(message)),
            Token::Tag { .. } => return Err(Error::notation("tags come before the moves")),
        }
        Ok(())
    }

    fn add_word(&mut self, word: &str) -> Result<(), Error> {
        let is = |known: &str| known.eq_ignore_ascii_case(word);
        match self.line.position.game().family() {
            // A comma is no part of a flip move, so it can only separate two.
            Family::Flip => {
                word.split(',').filter(|text| !text.is_empty()).try_for_each(|text| self.play(text))
            }
            // CodeCup's referee says these around the moves.
            Family::Grow if is("Start") || is("Quit") => Ok(()),
            Family::Grow => self.play(word),
        }
    }

    fn play(&mut self, text: &str) -> Result<(), Error> {
        let (line, index) = (&mut self.line, self.record.nodes.len());
        if index == MAX_MOVES {
            return Err(too_many_moves());
        }
        let before = line.position.clone();
        let chosen =
            play(&mut line.position, text).map_err(|error| error.at_move(line.ply, text))?;
        let comment = std::mem::take(&mut line.preface);
        self.record.nodes.push(Node { comment, ..Node::new(line.parent, chosen) });
        (line.parent, line.latest) = (Some(index), Some((index, before)));
        line.ply += 1;
        if self.outer.is_empty() {
            (self.record.last, self.record.end) = (Some(index), line.position.clone());
        }
        Ok(())
    }

    fn comment(&mut self) -> &mut String {
        match self.line.latest {
            Some((index, _)) => &mut self.record.nodes[index].comment,
            None if self.outer.is_empty() => &mut self.record.comment,
            None => &mut self.line.preface,
        }
    }

    fn latest(&mut self, follower: &str) -> Result<&mut Node, Error> {
        let (index, _) = self.line.latest.as_ref().ok_or_else(|| follows_nothing(follower))?;
        Ok(&mut self.record.nodes[*index])
    }

    fn open_variation(&mut self, line: usize) -> Result<(), Error> {
        if self.outer.len() == MAX_NESTING {
            return Err(nested_too_deep());
        }
        let (index, before) =
            self.line.latest.clone().ok_or_else(|| follows_nothing("a variation"))?;
        let variation = Line::new(line, self.record.nodes[index].parent, before, self.line.ply - 1);
        self.outer.push(std::mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), Error> {
        let outer = self.outer.pop().ok_or_else(|| Error::notation(") closes no variation"))?;
        let Line { preface, .. } = std::mem::replace(&mut self.line, outer);
        append_words(self.comment(), &preface);
        Ok(())
    }

    fn expect_main_line(&self) -> Result<(), Error> {
        if self.outer.is_empty() {
            return Ok(());
        }
        let opened_on = self.line.opened_on;
        Err(Error::notation(format!("the variation from line {opened_on} is not closed with )")))
    }

    fn resign(&mut self) -> Result<(), Error> {
        if self.line.position.ending().is_some() {
            return Err(Error::new(ErrorKind::GameOver, "nobody can resign: the game is over"));
        }
        let loser = self.line.position.turn();
        self.end_with(Some(Outcome::Win(!loser)))?;
        self.record.resign(loser);
        Ok(())
    }

    fn end_with(&mut self, outcome: Option<Outcome>) -> Result<(), Error> {
        self.expect_main_line()?;
        match (self.record.stated_outcome(), outcome) {
            (Some(stated), Some(outcome)) if stated != outcome => {
                let [stated, found] = [stated, outcome].map(|result| result_text(Some(result)));
                let message = format!("the result here is {found}, but earlier it is {stated}");
                return Err(Error::notation(message));
            }
            (None, Some(outcome)) => self.record.set_outcome(outcome),
            _ => {}
        }
        Ok(())
    }
}

fn follows_nothing(what: &str) -> Error {
    Error::notation(format!("{what} must follow a move"))
}
