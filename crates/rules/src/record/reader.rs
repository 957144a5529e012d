//! Finding where each game of a text begins and ends.

use std::ops::RangeInclusive;

use super::{Entry, MAX_GAME_BYTES, MAX_TAGS, MAX_TOKENS, abstractplay, assemble, positions};
use crate::formats::Format;
use crate::movetext::prose;
use crate::movetext::token::{Lexer, Located, Token, too_long};
use crate::{Setup, text};

/// Reads every game of a text. `defaults` supplies what a game leaves out.
pub fn read<'a>(text: &'a str, defaults: &Setup) -> impl Iterator<Item = Entry> + use<'a> {
    let (mut json, mut list, mut pgn, mut unread) = (None, None, None, None);
    match Format::of(text) {
        Ok(Format::AbstractPlay) => json = Some(abstractplay::Games::new(text, defaults)),
        Ok(Format::Positions) => list = Some(positions::read(text, defaults)),
        Ok(_) => pgn = Some(read_lines(text, defaults)),
        Err(error) => {
            unread = Some(Entry { line: 1, record: Err(error.at_line(1)), notes: Vec::new() });
        }
    }
    let listed = json.into_iter().flatten().chain(list.into_iter().flatten());
    listed.chain(pgn.into_iter().flatten()).chain(unread)
}

fn read_lines<'a>(text: &'a str, defaults: &Setup) -> impl Iterator<Item = Entry> + use<'a> {
    let (mut reader, mut lines) = (Some(Reader::new(defaults)), text::lines(text));
    std::iter::from_fn(move || {
        loop {
            if let Some(entry) = reader.as_mut()?.next_game() {
                return Some(entry);
            }
            match lines.next() {
                Some((_, line)) => reader.as_mut()?.begin_line(line),
                None => return reader.take()?.finish(),
            }
        }
    })
}

/// Whether a text, or its first few lines, is a record rather than a position or a diagram.
pub fn is_record(text: &str) -> bool {
    Format::of(text).is_ok_and(Format::is_record)
}

/// Reads games from lines as they arrive, holding one game at a time.
#[derive(Debug)]
pub struct Reader {
    defaults: Setup,
    lexer: Lexer,
    line: usize,
    /// Those of the latest line, until they are counted towards the game that it ends in.
    line_bytes: usize,
    game: Draft,
    /// The prose that has been passed over since the latest game began.
    skipped: Option<RangeInclusive<usize>>,
    has_read_a_game: bool,
}

impl Reader {
    /// A reader before the first line. `defaults` supplies what a game leaves out.
    pub fn new(defaults: &Setup) -> Self {
        let (lexer, line, line_bytes, game, skipped, has_read_a_game) = Default::default();
        Self { defaults: defaults.clone(), lexer, line, line_bytes, game, skipped, has_read_a_game }
    }

    /// Takes the next line, and returns the games that it shows to have ended. A line longer than
    /// [`MAX_GAME_BYTES`] is refused unread, so a caller need not hold all of it.
    ///
    /// One line can hold a great many games. [`games_of`](Self::games_of) holds only one at a time.
    pub fn read_line(&mut self, line: &str) -> Vec<Entry> {
        self.games_of(Ok(line)).collect()
    }

    /// Takes the place of a line that could not be read. Its game is refused for that `problem`.
    pub fn refuse_line(&mut self, problem: &str) -> Vec<Entry> {
        self.games_of(Err(problem)).collect()
    }

    /// Takes the next line, or the problem with it. Its games are read as they are asked for, and
    /// all have to be before the next line is given.
    pub fn games_of(&mut self, line: Result<&str, &str>) -> impl Iterator<Item = Entry> + use<'_> {
        match line {
            Ok(line) => self.begin_line(line),
            Err(problem) => self.begin_unreadable_line(problem),
        }
        std::iter::from_fn(|| self.next_game())
    }

    /// Returns the last game.
    pub fn finish(mut self) -> Option<Entry> {
        if let Some(mistake) = self.lexer.finish() {
            self.game.add(mistake);
        }
        self.take_game(false)
    }

    fn begin_line(&mut self, line: &str) {
        if line.len() > MAX_GAME_BYTES {
            return self.begin_unreadable_line(&too_long());
        }
        self.line += 1;
        let line = text::uncoloured(line);
        let is_outside = !self.game.has_begun || self.game.stage >= Stage::Stopped;
        let is_remark = line.trim_start().starts_with(['%', '#']);
        if is_outside && !is_remark && !self.lexer.is_in_comment() && prose::is_prose(&line) {
            let first = self.skipped.as_ref().map_or(self.line, |lines| *lines.start());
            self.skipped = Some(first..=self.line);
        } else {
            self.lexer.begin_line(self.line, &line);
            self.line_bytes = line.len();
        }
    }

    fn begin_unreadable_line(&mut self, problem: &str) {
        self.line += 1;
        self.lexer.refuse_line(self.line, problem);
        self.line_bytes = problem.len();
    }

    /// Reads on in the latest line, until a game has ended.
    fn next_game(&mut self) -> Option<Entry> {
        while let Some(token) = self.lexer.next() {
            let is_tag = matches!(token.1, Token::Tag { .. });
            let ended = self.game.ends_before(&token).then(|| self.take_game(is_tag)).flatten();
            if !self.game.has_begun {
                self.game.note_prose(self.skipped.take(), &token.1);
            }
            self.game.add(token);
            if ended.is_some() {
                return ended;
            }
        }
        self.game.grow_by(std::mem::take(&mut self.line_bytes), self.line);
        None
    }

    fn take_game(&mut self, before_a_tag: bool) -> Option<Entry> {
        let game = std::mem::take(&mut self.game);
        let (line, _) =
            *game.tokens.iter().find(|(_, token)| !matches!(token, Token::Comment(_)))?;
        let is_first = !std::mem::replace(&mut self.has_read_a_game, true);
        let may_be_a_preface = is_first && before_a_tag && game.may_be_prose();
        let has_moves = game.words().any(prose::is_move);
        let mut entry = assemble::entry(line, game.tokens, &self.defaults, None);
        if may_be_a_preface && (entry.record.is_err() || !has_moves) {
            self.game.note = Some(skipped_as_prose(line..=game.line));
            return None;
        }
        entry.notes.extend(game.note.filter(|_| entry.record.is_ok()));
        Some(entry)
    }
}

fn skipped_as_prose(lines: RangeInclusive<usize>) -> String {
    match lines.into_inner() {
        (first, last) if first == last => format!("line {first} was skipped as prose"),
        (first, last) => format!("lines {first} to {last} were skipped as prose"),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Tags,
    Moves,
    Stopped,
    Over,
}

/// The tokens of the game being read.
#[derive(Debug, Default)]
struct Draft {
    tokens: Vec<Located>,
    stage: Stage,
    bytes: usize,
    /// The line of the latest token.
    line: usize,
    /// It has more than comments.
    has_begun: bool,
    note: Option<String>,
}

impl Draft {
    /// Tags say all that there is to know of a game, but a bare list's title may have named it.
    fn note_prose(&mut self, skipped: Option<RangeInclusive<usize>>, first: &Token) {
        if !matches!(first, Token::Tag { .. }) {
            self.note = self.note.take().or(skipped.map(skipped_as_prose));
        }
    }

    /// Whether it has no tags, and either no move, or no end and a word that is no move.
    fn may_be_prose(&self) -> bool {
        let is_muddled =
            self.stage == Stage::Moves && self.words().any(|word| !prose::is_movetext(word));
        !self.tokens.iter().any(|(_, token)| matches!(token, Token::Tag { .. }))
            && (is_muddled || !self.words().any(prose::is_move))
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|(_, token)| token.word())
    }

    fn ends_before(&self, (line, token): &Located) -> bool {
        match (self.stage, token) {
            // A game may be nothing but tags. Then a gap and a repeated name begin the next.
            (Stage::Tags, Token::Tag { name, .. }) => *line > self.line + 1 && self.has_tag(name),
            (_, Token::Tag { .. }) => true,
            (Stage::Tags | Stage::Moves, _) | (Stage::Stopped, Token::Result(_)) => false,
            (_, Token::Comment(_) | Token::Close) => *line > self.line,
            _ => true,
        }
    }

    fn has_tag(&self, wanted: &str) -> bool {
        let mut tokens = self.tokens.iter().take(MAX_TAGS);
        tokens.any(|(_, token)| matches!(token, Token::Tag { name, .. } if name == wanted))
    }

    fn add(&mut self, (line, token): Located) {
        self.stage = self.stage.max(match token {
            Token::Tag { .. } | Token::Comment(_) | Token::Mistake(_) => Stage::Tags,
            Token::Word(_) | Token::Glyph(_) | Token::Open | Token::Close => Stage::Moves,
            Token::Stop(_) => Stage::Stopped,
            Token::Result(_) => Stage::Over,
        });
        self.has_begun |= !matches!(token, Token::Comment(_));
        self.line = line;
        if self.bytes <= MAX_GAME_BYTES && self.tokens.len() <= MAX_TOKENS {
            let is_over = self.tokens.len() == MAX_TOKENS;
            self.tokens
                .push((line, if is_over { Token::Mistake(too_many_tokens()) } else { token }));
        }
    }

    /// Counts a line. Past the limit, the rest of the game is skipped rather than kept.
    fn grow_by(&mut self, bytes: usize, line: usize) {
        if self.bytes <= MAX_GAME_BYTES && !self.tokens.is_empty() {
            self.bytes += bytes;
            if self.bytes > MAX_GAME_BYTES {
                self.tokens.push((line, Token::Mistake(too_long())));
            }
        }
    }
}

fn too_many_tokens() -> String {
    format!("a game has at most {MAX_TOKENS} tags, moves, marks, comments and brackets")
}
