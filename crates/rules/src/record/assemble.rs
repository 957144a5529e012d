//! From one game's tokens to a record, checking every move on the way.

use super::head::Head;
use super::naming::{Evidence, Noted};
use super::tags::result_text;
use super::tree::{nested_too_deep, too_many_moves};
use super::{MAX_MOVES, MAX_NESTING, Node, Record};
use crate::movetext::prose::is_referees_word;
use crate::movetext::token::{Located, Stop, Token, append_words};
use crate::{Error, ErrorKind, Family, Notation, Outcome, Position, Setup, Side};

/// One game of a text, or why it was refused. A bad game does not spoil those after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which the game begins, from 1.
    pub line: usize,
    /// The game, or an error whose message begins with the line at fault.
    pub record: Result<Record, Error>,
    /// What had to be assumed or skipped to read it, for the user to see.
    pub notes: Vec<String>,
}

/// The game that begins on `line`. `known` is the notation of a format that has only one.
pub(super) fn entry(
    line: usize,
    tokens: Vec<Located>,
    defaults: &Setup,
    known: Option<Notation>,
) -> Entry {
    let (record, note) =
        read(line, tokens, defaults, known).unwrap_or_else(|error| (Err(error), None));
    let notes = record.iter().flat_map(|record| note.into_iter().chain(doubt_about_winner(record)));
    Entry { line, notes: notes.map(str::to_owned).collect(), record }
}

fn read(
    line: usize,
    tokens: Vec<Located>,
    defaults: &Setup,
    known: Option<Notation>,
) -> Result<Noted, Error> {
    let mut tokens = tokens.into_iter().peekable();
    let head = Head::read(&mut tokens)?;
    let tokens: Vec<Located> = tokens.collect();
    let words: Vec<&str> = tokens.iter().filter_map(|(_, token)| token.word()).collect();
    let (guessed, has_fen) = (head.stated.guesses_game(defaults), !head.stated.fen().is_empty());
    let record = head.record(line, &words, defaults)?;
    let read_as = |notation| {
        let main_line = Line::new(line, None, record.start.clone(), 0);
        let mut game =
            Assembly { record: record.clone(), line: main_line, outer: Vec::new(), notation };
        for (line, token) in &tokens {
            game.add(*line, token).map_err(|error| hint_at_game(error, guessed).at_line(*line))?;
        }
        game.expect_main_line().map_err(|error| error.at_line(game.line.opened_on))?;
        Ok(game.record)
    };
    let asked = defaults.chosen_notation()?;
    Ok(match known {
        Some(notation) => (read_as(notation), None),
        None => Evidence { start: &record.start, words: &words, has_fen, asked }.read(read_as),
    })
}

/// Programs disagree on which tag names x, and this is the only sign of a wrong guess.
fn doubt_about_winner(record: &Record) -> Option<&'static str> {
    let Some(Outcome::Win(winner)) = record.outcome() else { return None };
    let names = Side::BOTH.map(|side| record.player(side));
    let is_swapped = names[0] != names[1] && record.tag("Winner")? == record.player(!winner)?;
    is_swapped.then_some("the Winner tag names the loser, so White and Black may be swapped")
}

/// A move that fails early in a game of no name is likely to belong to another game.
fn hint_at_game(mut error: Error, guessed: bool) -> Error {
    if guessed && error.index.is_some_and(|ply| ply < 4) {
        error.message += " (no game is named, so the record is read as ataxx)";
    }
    error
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
    notation: Notation,
}

impl Assembly {
    fn add(&mut self, line: usize, token: &Token) -> Result<(), Error> {
        match token {
            Token::Word(word) => self.add_word(word)?,
            Token::Comment(text) => append_words(self.comment(), text),
            Token::Glyph(glyph) => self.latest("a glyph")?.glyphs.push(*glyph),
            Token::Open => self.open_variation(line)?,
            Token::Close => self.close_variation()?,
            Token::Stop(stop) => self.stop(*stop)?,
            Token::Result(outcome) => self.end_with(*outcome)?,
            Token::Mistake(message) => return Err(Error::notation(message)),
            Token::Tag { .. } => return Err(Error::notation("tags come before the moves")),
        }
        Ok(())
    }

    fn add_word(&mut self, word: &str) -> Result<(), Error> {
        match self.line.position.game().family() {
            // A comma is no part of a flip move, so it can only separate two.
            Family::Flip => {
                word.split(',').filter(|text| !text.is_empty()).try_for_each(|text| self.play(text))
            }
            Family::Grow if is_referees_word(word) => Ok(()),
            Family::Grow => self.play(word),
        }
    }

    fn play(&mut self, text: &str) -> Result<(), Error> {
        let (line, index) = (&mut self.line, self.record.nodes.len());
        if index == MAX_MOVES {
            return Err(too_many_moves());
        }
        let before = line.position.clone();
        let chosen = self.notation.parse_move(&before, text);
        let chosen = chosen.map_err(|error| error.at_move(line.ply, text))?;
        line.position.play(&chosen)?;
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

    fn stop(&mut self, stop: Stop) -> Result<(), Error> {
        if self.line.position.ending().is_some() {
            let problem =
                if stop == Stop::Resign { "nobody can resign" } else { "it cannot end early" };
            return Err(Error::new(ErrorKind::GameOver, format!("{problem}: the game is over")));
        }
        self.end_with(match stop {
            Stop::Resign | Stop::Timeout => Some(Outcome::Win(!self.line.position.turn())),
            Stop::Draw => Some(Outcome::Draw),
            Stop::Abandoned => None,
        })?;
        self.record.put_tag("Termination", stop.termination());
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
