//! Formats that hold these games, and that Sixfold does not read.

use super::json::json_body;
use crate::text::{head, trim};

/// Each of them shows what it is within this many bytes.
const HEAD_BYTES: usize = 4096;

pub(super) fn seeming_kind(text: &str) -> Option<&'static str> {
    let text = trim(text);
    let head = head(text, HEAD_BYTES);
    let has = |marks: &[&str]| marks.iter().any(|mark| head.contains(mark));
    if is_sgf(head) {
        Some("an SGF record")
    } else if head.lines().any(is_ludii) {
        Some("a Ludii trial")
    } else if head.starts_with("Hex2agon") {
        Some("a game saved by Debian's hexxagon")
    } else if ["<!", "<?xml", "<html", "<svg"].iter().any(|start| head.starts_with(start)) {
        Some("a web page, a picture or XML")
    } else if json_body(text).is_none() {
        None
    } else if has(&["\"requests\"", "\"responses\"", "\"x0\"", "\"initdata\""]) {
        Some("Botzone's JSON")
    } else {
        Some("JSON that is not an AbstractPlay record")
    }
}

fn is_ludii(line: &str) -> bool {
    let is_header = line.starts_with("game=") && line.contains(".lud");
    is_header || line.starts_with("START GAME OPTIONS") || line.starts_with("Move=[")
}

/// SGF opens with `(;` and a property such as `FF[4]`.
fn is_sgf(head: &str) -> bool {
    let node = head.strip_prefix('(').and_then(|rest| rest.trim_start().strip_prefix(';'));
    let after_name = |node| str::trim_start_matches(node, |c: char| c.is_ascii_alphabetic());
    node.is_some_and(|node| after_name(node.trim_start()).starts_with('['))
}
