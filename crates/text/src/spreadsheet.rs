//! Keeping a spreadsheet from running a user's text as a formula.

use std::borrow::Cow;

/// Where a cell begins for a spreadsheet that is set to another separator than the file's. Quotes
/// are then no help, except around the first cell of a row.
pub const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\r', '\n'];

fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c == '"' || c.is_whitespace());
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// For a row's first cell, which is quoted if it has any of [`OTHER_SEPARATORS`].
pub fn first_cell(text: &str) -> Cow<'_, str> {
    let needs_guard = text.starts_with(['\t', '\r', '\n']) || is_formula(text);
    if needs_guard { format!("'{text}").into() } else { text.into() }
}

/// Puts an apostrophe before each part of the text that could be taken for a formula.
pub fn later_cell(text: &str) -> Cow<'_, str> {
    if text.contains(OTHER_SEPARATORS) {
        text.split_inclusive(OTHER_SEPARATORS).map(first_cell).collect::<String>().into()
    } else {
        first_cell(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_become_text() {
        for formula in ["=1+1", " +1", "-5o/7", "@A1", "\t1", "\"=1"] {
            assert_eq!(first_cell(formula), format!("'{formula}"));
        }
        assert_eq!([first_cell("a=1"), later_cell("a; b")], ["a=1", "a; b"]);
        assert_eq!(later_cell("=1;=2\n\"@3"), "'=1;'=2\n'\"@3");
    }
}
