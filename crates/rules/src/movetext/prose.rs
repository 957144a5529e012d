//! Telling a game from what people write around it.

use super::token::{Stop, Token, is_tag, read_word, without_move_number};
use crate::moves::{is_pass, parse_cells, parse_hop};
use crate::notation::fairy;
use crate::text::{lines, trim};

pub(crate) fn has_a_tag(text: &str) -> bool {
    lines(text).any(|(_, line)| is_tag(trim(line)))
}

/// Whether the first line that is not prose begins as a game does.
pub(crate) fn holds_a_game(text: &str) -> bool {
    let lines = lines(text).map(|(_, line)| trim(line));
    let lines = lines.filter(|line| !line.starts_with(['%', '#']) && !is_prose(line));
    let first = lines.flat_map(words).find(|word| !is_number(word));
    first.is_some_and(|word| word.starts_with(['[', '{', ';']) || is_movetext(word))
}

/// Whether a line outside any game is a title, a remark or an underline.
///
/// A mistyped move, a position or a row of a diagram never counts as prose. To pass over one of
/// them would be to read the moves after it from the wrong position.
pub(crate) fn is_prose(line: &str) -> bool {
    let is_board = |word: &str| word.matches('/').count() > 2 && !word.contains("://");
    let uncommented = line.split(['{', ';']).next().unwrap_or_default();
    let Some(first) = words(uncommented).find(|word| !is_number(word)) else { return false };
    if first.starts_with('[')
        || (is_move(first) && !first.chars().all(char::is_alphabetic))
        || words(line).any(is_board)
    {
        return false;
    }
    let is_decoration = !line.contains(char::is_alphabetic) && !is_movetext(first);
    let count = |is_one: fn(&str) -> bool| words(uncommented).filter(|word| is_one(word)).count();
    count(is_plain_word) > count(may_be_a_move) || is_decoration
}

/// Whether a word could stand among the moves of some game.
pub(crate) fn is_movetext(word: &str) -> bool {
    let is_sign = |token: Token| token.word().is_none_or(is_referees_word);
    is_move(word) || first_token(word).is_some_and(is_sign)
}

/// Whether a word is spelt as a move of some game, with or without its number and marks.
pub(crate) fn is_move(word: &str) -> bool {
    let is_one = |text: &str| {
        is_pass(text)
            || parse_hop(&text.replace('^', "-")).is_ok()
            || parse_cells(text).is_ok()
            || fairy::is_move(text)
    };
    matches!(first_token(word), Some(Token::Word(word)) if word.split(',').all(is_one))
}

fn first_token(word: &str) -> Option<Token> {
    read_word(word.trim_end_matches(',')).next()
}

/// CodeCup's referee says these around the moves.
pub(crate) fn is_referees_word(word: &str) -> bool {
    word.eq_ignore_ascii_case("Start") || word.eq_ignore_ascii_case("Quit")
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().map(without_move_number)
}

fn is_number(word: &str) -> bool {
    !is_pass(word) && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_plain_word(word: &str) -> bool {
    let letters = || word.chars().filter(|c| c.is_alphabetic());
    let is_keyword = is_pass(word) || is_referees_word(word) || Stop::named(word).is_some();
    let is_stones = letters().all(|c| "xowbXOWB".contains(c));
    letters().count() > 1 && !is_stones && !is_keyword && !may_be_a_move(word)
}

fn may_be_a_move(word: &str) -> bool {
    let has = |kind: fn(&u8) -> bool| word.as_bytes().iter().any(kind);
    has(u8::is_ascii_alphabetic) && has(u8::is_ascii_digit) && !word.contains("://")
}
