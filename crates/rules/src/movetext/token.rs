//! The words of a record, read one line at a time.

use std::collections::VecDeque;

use crate::error::Quoted;
use crate::text::trim;
use crate::{Outcome, Side};

/// The most text that one game may take, its tags and comments included.
pub const MAX_GAME_BYTES: usize = 1 << 20;

/// The marks that PGN allows behind a move, in the order of their glyphs from 1.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The signs that judge a position, with their glyphs. Each comes before those that end it.
const VERDICTS: [(&str, u8); 14] = [
    ("+/-", 16),
    ("-/+", 17),
    ("+/=", 14),
    ("=/+", 15),
    ("+=", 14),
    ("=+", 15),
    ("+-", 18),
    ("-+", 19),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
];

/// A word that ends a game before the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Resign,
    Timeout,
    Draw,
    Abandoned,
}

impl Stop {
    pub fn named(word: &str) -> Option<Self> {
        let words = [
            ("resign", Self::Resign),
            ("resigns", Self::Resign),
            ("timeout", Self::Timeout),
            ("draw", Self::Draw),
            ("abandoned", Self::Abandoned),
        ];
        words.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, stop)| stop)
    }

    /// For the tag of that name.
    pub fn termination(self) -> &'static str {
        match self {
            Self::Resign => "resignation",
            Self::Timeout => "time forfeit",
            Self::Draw => "agreement",
            Self::Abandoned => "abandoned",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Tag {
        name: String,
        value: String,
    },
    /// Whatever may be a move. Only a position can tell.
    Word(String),
    Comment(String),
    Glyph(u8),
    Open,
    Close,
    Stop(Stop),
    Result(Option<Outcome>),
    /// Text that cannot be read, and why.
    Mistake(String),
}

impl Token {
    pub fn tag(name: &str, value: impl Into<String>) -> Self {
        Self::Tag { name: name.to_owned(), value: value.into() }
    }

    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

/// A token and the number of the line on which it begins.
pub(crate) type Located = (usize, Token);

/// Gives the tokens of the latest line one by one, since a line may hold any number of games.
#[derive(Debug, Default)]
pub(crate) struct Lexer {
    number: usize,
    line: String,
    /// How many bytes at the end of `line` are still to be read.
    unread: usize,
    /// One word can make several tokens.
    ready: VecDeque<Located>,
    /// A comment that an earlier line opened: that line's number, and the text so far.
    open_comment: Option<(usize, String)>,
}

impl Iterator for Lexer {
    type Item = Located;

    fn next(&mut self) -> Option<Located> {
        let line = std::mem::take(&mut self.line);
        while self.ready.is_empty() && self.unread > 0 {
            let rest = &line[line.len() - self.unread..];
            let rest = match self.open_comment.take() {
                Some(comment) => self.continue_comment(comment, rest),
                None => self.read_token(rest),
            };
            self.unread = trim(rest).len();
        }
        self.line = line;
        self.ready.pop_front()
    }
}

impl Lexer {
    pub fn begin_line(&mut self, number: usize, line: &str) {
        let line = trim(line);
        // A comment that is never closed must not swallow the games after it.
        if matches!(split_tag(line), Some((_, ""))) {
            let mistake = self.finish();
            self.ready.extend(mistake);
        }
        let is_remark = self.open_comment.is_none() && line.starts_with(['%', '#']);
        line.clone_into(&mut self.line);
        (self.number, self.unread) = (number, if is_remark { 0 } else { line.len() });
    }

    /// Takes the place of a line that could not be read.
    pub fn refuse_line(&mut self, number: usize, problem: &str) {
        self.ready.push_back((number, Token::Mistake(problem.to_owned())));
    }

    pub fn is_in_comment(&self) -> bool {
        self.open_comment.is_some()
    }

    /// The mistake of ending here, if a comment is open.
    pub fn finish(&mut self) -> Option<Located> {
        let (line, _) = self.open_comment.take()?;
        Some((line, Token::Mistake("this comment is never closed with }".to_owned())))
    }

    fn continue_comment<'a>(
        &mut self,
        (line, mut text): (usize, String),
        rest: &'a str,
    ) -> &'a str {
        let closed = rest.split_once('}');
        if text.len() <= MAX_GAME_BYTES {
            append_words(&mut text, closed.map_or(rest, |(inside, _)| inside));
        }
        match closed {
            Some(_) => self.ready.push_back((line, Token::Comment(text))),
            None => self.open_comment = Some((line, text)),
        }
        closed.map_or("", |(_, after)| after)
    }

    fn read_token<'a>(&mut self, text: &'a str) -> &'a str {
        let line = self.number;
        let (token, rest) = match text.as_bytes()[0] {
            b'{' => return self.continue_comment((line, String::new()), &text[1..]),
            b'}' => (Token::Mistake("} closes no comment".to_owned()), &text[1..]),
            b'(' => (Token::Open, &text[1..]),
            b')' => (Token::Close, &text[1..]),
            b';' => (Token::Comment(text[1..].to_owned()), ""),
            b'[' => split_tag(text).unwrap_or_else(|| (bad_tag(text), "")),
            _ => {
                let end = text.find(|c: char| c.is_whitespace() || "{}()".contains(c));
                let (word, rest) = text.split_at(end.unwrap_or(text.len()));
                self.ready.extend(read_word(word).map(|token| (line, token)));
                return rest;
            }
        };
        self.ready.push_back((line, token));
        rest
    }
}

/// Adds text to a comment, in which line breaks and runs of spaces carry no meaning.
pub(crate) fn append_words(comment: &mut String, text: &str) {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    for word in words.filter(|word| !word.is_empty()) {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(word);
    }
}

/// A word's move and its marks. Move numbers are dropped: programs disagree on how to count them.
pub(super) fn read_word(word: &str) -> impl Iterator<Item = Token> + use<> {
    // A word processor turns hyphens into these.
    let word = without_move_number(word).replace(['–', '−'], "-");
    let judged = VERDICTS.iter().find_map(|&(sign, glyph)| Some((word.strip_suffix(sign)?, glyph)));
    let word = judged.map_or(&*word, |(rest, _)| rest);
    let bare = word.trim_end_matches(['!', '?']);
    let mark = (1..).zip(MARKS).find(|(_, mark)| *mark == &word[bare.len()..]);
    let word = if mark.is_some() { bare } else { word };
    let token = match (parse_result(word), word.strip_prefix('$').map(str::parse)) {
        _ if word.is_empty() => None,
        (Some(outcome), _) => Some(Token::Result(outcome)),
        (_, Some(Ok(glyph))) => Some(Token::Glyph(glyph)),
        _ => Some(Stop::named(word).map_or_else(|| Token::Word(word.to_owned()), Token::Stop)),
    };
    let glyphs = [mark.map(|(glyph, _)| glyph), judged.map(|(_, glyph)| glyph)];
    token.into_iter().chain(glyphs.into_iter().flatten().map(Token::Glyph))
}

pub(super) fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    if after_dots.len() < after_digits.len() { after_dots } else { word }
}

/// Reads `[Name "value"]` from the front of `text`. Some programs do not escape the quotes in a
/// value, so only a quote before the bracket ends it.
fn split_tag(text: &str) -> Option<(Token, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c| !is_name_character(c))?);
    let mut rest = rest.trim_start().strip_prefix('"').filter(|_| !name.is_empty())?.chars();
    let mut value = String::new();
    loop {
        let next = rest.next()?;
        if next == '"'
            && let Some(after) = rest.as_str().trim_start().strip_prefix(']')
        {
            return Some((Token::tag(name, value), after));
        }
        let escapes = next == '\\' && rest.as_str().starts_with(['"', '\\']);
        value.push(if escapes { rest.next()? } else { next });
    }
}

pub(super) fn is_tag(line: &str) -> bool {
    split_tag(line).is_some()
}

fn bad_tag(text: &str) -> Token {
    Token::Mistake(format!("{} is not a tag: expected [Name \"value\"]", Quoted(text)))
}

pub(crate) fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Reads a result; `*` is one that leaves the outcome open.
pub(crate) fn parse_result(text: &str) -> Option<Option<Outcome>> {
    match text {
        "1-0" => Some(Some(Outcome::Win(Side::First))),
        "0-1" => Some(Some(Outcome::Win(Side::Second))),
        "1/2-1/2" | "½-½" => Some(Some(Outcome::Draw)),
        "*" => Some(None),
        _ => None,
    }
}

pub(crate) fn too_long() -> String {
    format!("a game takes at most {MAX_GAME_BYTES} bytes")
}
