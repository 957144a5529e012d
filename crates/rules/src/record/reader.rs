//! Finding where each game of a text begins and ends.

use super::token::{Lexer, Located, Token, without_move_number};
use super::{MAX_GAME_BYTES, MAX_TAGS, Record, assemble};
use crate::moves::{is_pass, parse_cells, parse_hop};
use crate::text::trim;
use crate::{Error, Setup};

/// One game of a text, or why it was refused. A bad game does not spoil those after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which the game begins, from 1.
    pub line: usize,
    /// The game, or an error whose message begins with the line at fault.
    pub record: Result<Record, Error>,
}

/// Reads every game of a text. `defaults` supplies what a game leaves out.
pub fn read<'a>(text: &'a str, defaults: &Setup) -> impl Iterator<Item = Entry> + use<'a> {
    let mut reader = Some(Reader::new(defaults));
    let lines = text.split(if text.contains('\n') { '\n' } else { '\r' });
    lines.map(Some).chain([None]).flat_map(move |line| match line {
        Some(line) => reader.as_mut().map_or_else(Vec::new, |reader| reader.read_line(line)),
        None => reader.take().and_then(Reader::finish).into_iter().collect(),
    })
}

/// Whether a text, or its first few lines, is a record rather than a position or a diagram.
pub fn is_record(text: &str) -> bool {
    let lines = text.split(['\n', '\r']).map(trim).filter(|line| !line.starts_with(['%', '#']));
    let words = lines.flat_map(str::split_whitespace).map(without_move_number);
    let is_number = |word: &str| !is_pass(word) && word.bytes().all(|byte| byte.is_ascii_digit());
    words
        .map(|word| word.trim_end_matches([',', '!', '?']))
        .find(|word| !is_number(word))
        .is_some_and(|word| {
            word.starts_with(['[', '{', ';'])
                || ["start", "resign"].iter().any(|known| known.eq_ignore_ascii_case(word))
                || is_pass(word)
                || parse_hop(word).is_ok()
                || parse_cells(word).is_ok()
        })
}

/// Reads games from lines as they arrive, holding one game at a time.
#[derive(Debug)]
pub struct Reader {
    defaults: Setup,
    lexer: Lexer,
    line: usize,
    game: Draft,
}

impl Reader {
    /// A reader before the first line. `defaults` supplies what a game leaves out.
    pub fn new(defaults: &Setup) -> Self {
        Self {
            defaults: defaults.clone(),
            lexer: Lexer::default(),
            line: 0,
            game: Draft::default(),
        }
    }

    /// Takes the next line, and returns the games that it shows to have ended. A line longer than
    /// [`MAX_GAME_BYTES`] is refused unread, so a caller need not hold all of it.
    pub fn read_line(&mut self, line: &str) -> Vec<Entry> {
        self.line += 1;
        let tokens = match line.len() {
            0..=MAX_GAME_BYTES => self.lexer.read_line(self.line, line),
            _ => vec![(self.line, too_long())],
        };
        let mut ended = Vec::new();
        for token in tokens {
            if self.game.ends_before(&token) {
                ended.extend(self.take_game());
            }
            self.game.add(token);
        }
        self.game.grow_by(line.len(), self.line);
        ended
    }

    /// Returns the last game.
    pub fn finish(mut self) -> Option<Entry> {
        if let Some(mistake) = self.lexer.finish() {
            self.game.add(mistake);
        }
        self.take_game()
    }

    fn take_game(&mut self) -> Option<Entry> {
        let Draft { tokens, .. } = std::mem::take(&mut self.game);
        let (line, _) = *tokens.iter().find(|(_, token)| !matches!(token, Token::Comment(_)))?;
        Some(Entry { line, record: assemble::record(line, tokens, &self.defaults) })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Tags,
    Moves,
    Resigned,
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
}

impl Draft {
    fn ends_before(&self, (line, token): &Located) -> bool {
        match (self.stage, token) {
            // A game may be nothing but tags. Then a gap and a repeated name begin the next.
            (Stage::Tags, Token::Tag { name, .. }) => *line > self.line + 1 && self.has_tag(name),
            (_, Token::Tag { .. }) => true,
            (Stage::Tags | Stage::Moves, _) | (Stage::Resigned, Token::Result(_)) => false,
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
            Token::Resign => Stage::Resigned,
            Token::Result(_) => Stage::Over,
        });
        self.line = line;
        if self.bytes <= MAX_GAME_BYTES {
            self.tokens.push((line, token));
        }
    }

    /// Counts a line. Past the limit, the rest of the game is skipped rather than kept.
    fn grow_by(&mut self, bytes: usize, line: usize) {
        if self.bytes <= MAX_GAME_BYTES && !self.tokens.is_empty() {
            self.bytes += bytes;
            if self.bytes > MAX_GAME_BYTES {
                self.tokens.push((line, too_long()));
            }
        }
    }
}

fn too_long() -> Token {
    Token::Mistake(format!("a game takes at most {MAX_GAME_BYTES} bytes"))
}
