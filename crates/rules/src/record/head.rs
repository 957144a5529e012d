//! What comes before a game's first move: its tags and a comment.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::start::Stated;
use super::tags::Tag;
use super::{Record, seating};
use crate::error::Quoted;
use crate::movetext::token::{Located, Token, append_words};
use crate::notation::fairy;
use crate::{Error, Setup};

#[derive(Default)]
pub(super) struct Head {
    pub stated: Stated,
    tags: Vec<Tag>,
    comment: String,
}

impl Head {
    pub fn read(tokens: &mut Peekable<IntoIter<Located>>) -> Result<Self, Error> {
        let mut head = Self::default();
        let belongs = |(_, token): &Located| {
            matches!(token, Token::Tag { .. } | Token::Comment(_) | Token::Mistake(_))
        };
        while let Some((line, token)) = tokens.next_if(belongs) {
            head.add(line, token).map_err(|error| error.at_line(line))?;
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
                None => self.tags.push(Tag { line, name, value }),
            },
            Token::Comment(text) => append_words(&mut self.comment, &text),
            Token::Mistake(message) => return Err(Error::notation(message)),
            _ => {}
        }
        Ok(())
    }

    /// The game that begins on `line`, before any of its `words` is played.
    pub fn record(
        mut self,
        line: usize,
        words: &[&str],
        defaults: &Setup,
    ) -> Result<Record, Error> {
        let locate = |error: Error| {
            let line = self.stated.line_of(error.field).unwrap_or(line);
            error.at_line(line)
        };
        let start = self.stated.position(defaults).map_err(locate)?;
        let has_fairy_moves = words.iter().any(|word| fairy::is_move(word));
        seating::seat_players(&mut self.tags, start.game(), self.stated.fen(), has_fairy_moves);
        let mut record = Record { comment: self.comment, ..Record::new(start) };
        for Tag { line, name, value } in self.tags {
            if record.tag(&name).is_some_and(|earlier| earlier != value) {
                return Err(given_twice(&name).at_line(line));
            }
            record.set_tag(&name, &value).map_err(|error| error.at_line(line))?;
        }
        Ok(record)
    }
}

fn given_twice(name: &str) -> Error {
    Error::notation(format!("the tag {} is given twice, with different values", Quoted(name)))
}
