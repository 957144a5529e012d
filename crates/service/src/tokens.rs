//! The file of bearer tokens: one a line, optionally followed by how many calls it may have open.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use ring::digest::{Digest, SHA256, digest};
use sixfold_queue::Caller;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use tokio::sync::Semaphore;

use crate::Error;

const MOST_FILE_BYTES: usize = 64 << 20;

/// One caller. Only a hash of its token is kept, so no log or dump can show it.
pub struct Token {
    hash: Digest,
    /// Its line in the file, which stands for it in logs.
    pub line: usize,
    pub most_calls: usize,
    pub calls: Arc<Semaphore>,
}

impl Token {
    /// Its jobs follow the token itself, wherever in the file it stands.
    pub fn caller(&self) -> Caller {
        Caller::Token(sixfold_queue::Digest::of(self.hash.as_ref()))
    }
}

pub struct Tokens(Vec<Token>);

impl Tokens {
    pub fn read(path: &Path, most_calls: usize) -> Result<Self, Error> {
        let read = |file| sixfold_text::read(file, MOST_FILE_BYTES, "one token a line");
        let text = File::open(path).and_then(read).map_err(|error| Error::file(path, error))?;
        Self::parse(&text, most_calls).map_err(|problem| Error::file(path, problem))
    }

    fn parse(text: &str, most_calls: usize) -> Result<Self, String> {
        let mut tokens = Self(Vec::new());
        for (line, text) in (1..).zip(text.lines()) {
            tokens
                .add(line, text, most_calls)
                .map_err(|problem| format!("line {line}: {problem}"))?;
        }
        if tokens.0.is_empty() {
            return Err("holds no token: expected one a line".to_owned());
        }
        Ok(tokens)
    }

    /// Its messages never quote the line, any part of which may be a secret.
    fn add(&mut self, line: usize, text: &str, most_calls: usize) -> Result<(), String> {
        let words: Vec<_> =
            text.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        let (secret, most_calls) = match words[..] {
            [] => return Ok(()),
            [secret] => (secret, Some(most_calls)),
            [secret, calls] => (secret, calls.parse().ok().filter(|&calls| calls > 0)),
            [secret, ..] => (secret, None),
        };
        let most_calls = most_calls
            .ok_or("expected a token, and after it at most a number of calls from 1 up")?;
        if !secret.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err("a token has to be printable ASCII".to_owned());
        }
        if let Some(earlier) = self.find(secret.as_bytes()) {
            return Err(format!("repeats the token of line {}", earlier.line));
        }
        let calls = Arc::new(Semaphore::new(most_calls.min(Semaphore::MAX_PERMITS)));
        self.0.push(Token { hash: digest(&SHA256, secret.as_bytes()), line, most_calls, calls });
        Ok(())
    }

    /// The token that was `presented`, in a time that tells nothing about the known ones.
    pub fn find(&self, presented: &[u8]) -> Option<&Token> {
        let hash = digest(&SHA256, presented);
        let mut found = u32::MAX;
        for (index, token) in (0..).zip(&self.0) {
            let same: Choice = token.hash.as_ref().ct_eq(hash.as_ref());
            found.conditional_assign(&index, same);
        }
        self.0.get(found as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_may_have_comments_limits_and_windows_habits() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "\u{feff}# staff\r\n\r\n alpha \r\nbeta\t2 # a bot").unwrap();
        let tokens = Tokens::read(file.path(), 64).unwrap();
        let found =
            |secret: &str| tokens.find(secret.as_bytes()).map(|it| (it.line, it.most_calls));
        assert_eq!(found("alpha"), Some((3, 64)));
        assert_eq!(found("beta"), Some((4, 2)));
        assert_eq!(["alph", "alphaa", "ALPHA", "", "#", "2"].map(found), [None; 6]);
    }

    #[test]
    fn a_bad_file_is_refused_without_quoting_it() {
        let cases = [
            ("# nobody\n", "no token"),
            ("good\nname s3cret", "line 2: expected a token"),
            ("s3cret 0", "line 1: expected a token"),
            ("s3cret 1 2", "line 1: expected a token"),
            ("s3creté", "ASCII"),
            ("s3cret\ns3cret 4", "line 2: repeats the token of line 1"),
        ];
        for (text, expected) in cases {
            let problem = Tokens::parse(text, 64).err().unwrap();
            assert!(problem.contains(expected) && !problem.contains("s3cret"), "{problem}");
        }
    }
}
