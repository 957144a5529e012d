//! Keeping a terminal from obeying users' text.

/// Control characters, and those that reorder or break the text around them.
fn is_command(c: char) -> bool {
    let reorders = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}');
    c.is_control() || reorders || matches!(c, '\u{2028}'..='\u{202e}')
}

fn escaped(text: &str, escape: fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_command(c) { safe += &escape(c) } else { safe.push(c) }
    }
    safe
}

/// One line of text, with what a terminal would obey spelt out, as in `\u{202e}`.
pub fn printable(text: &str) -> String {
    escaped(text, |c| c.escape_default().to_string())
}

/// Compact JSON with the same value, and nothing in it that a terminal would obey.
pub fn printable_json(json: &str) -> String {
    escaped(json, |c| format!("\\u{:04x}", u32::from(c)))
}
