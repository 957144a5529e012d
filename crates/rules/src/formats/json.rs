//! Finding JSON in a text.

use crate::movetext::prose;
use crate::text::{lines, trim};

pub(super) fn is_abstractplay(text: &str) -> bool {
    json_body(text).is_some_and(|body| body.contains("\"header\""))
}

/// The text from its first JSON object on, if only a title, a code fence or a list comes before that.
pub(crate) fn json_body(text: &str) -> Option<&str> {
    let (preface, _) = text.split_once('{')?;
    let titles = preface.trim_end_matches(|c: char| c.is_whitespace() || "[\u{feff}".contains(c));
    let is_own_line = titles.is_empty() || preface[titles.len()..].contains(['\n', '\r']);
    let is_title = |line: &str| line.is_empty() || line.starts_with('#') || prose::is_prose(line);
    if !is_own_line || !lines(titles).all(|(_, line)| is_title(trim(line))) {
        return None;
    }
    let body = &text[preface.len()..];
    // A PGN comment opens with a brace too, but not with a key and a colon.
    let (_key, rest) = body.strip_prefix('{')?.trim_start().strip_prefix('"')?.split_once('"')?;
    rest.trim_start().starts_with(':').then_some(body)
}
