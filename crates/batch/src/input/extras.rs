//! The columns `holes` and `notation`. People also use these names for columns of their own, such as
//! a count of holes, so each is read only where it has what the option of that name takes.

use serde_json::Value;
use sixfold_proto::v1::Setup;
use sixfold_rules::{Cell, Notation};

use super::fields::is_missing;
use super::lines::trim;

pub fn is_extra(name: &str) -> bool {
    ["holes", "notation"].iter().any(|known| known.eq_ignore_ascii_case(trim(name)))
}

/// Puts a column into the setup if it belongs there, and tells whether nothing in it is ignored.
pub fn adopt(setup: &mut Setup, name: &str, value: &Value) -> bool {
    let Some(words) = is_extra(name).then(|| words(value)).flatten() else { return false };
    let is_holes = trim(name).eq_ignore_ascii_case("holes");
    match &words[..] {
        [] => {}
        [only] if is_missing(only) => {}
        [only] if !is_holes && only.parse::<Notation>().is_ok() => setup.notation = only.clone(),
        // Position text has its own holes.
        [first, ..] if is_holes && setup.position.is_empty() && first.parse::<Cell>().is_ok() => {
            setup.holes = words;
        }
        _ => return false,
    }
    true
}

fn words(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Null => Some(Vec::new()),
        Value::String(text) => {
            Some(text.replace(',', " ").split_whitespace().map(str::to_owned).collect())
        }
        Value::Array(cells) => cells.iter().map(|cell| cell.as_str().map(str::to_owned)).collect(),
        _ => None,
    }
}
