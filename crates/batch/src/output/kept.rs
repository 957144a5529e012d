//! The user's own columns, as cells of a table or members of a JSON object.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use serde::{Serialize, Serializer};
use serde_json::Value;
use sixfold_text::spreadsheet::later_cell;

use crate::item::{Column, Item};

/// The names of the items' columns, each once, in order.
pub fn names(items: &[Item]) -> Vec<String> {
    let mut seen = HashSet::new();
    let all = items.iter().flat_map(|item| &item.columns).map(|(name, _)| name);
    all.filter(|&name| seen.insert(name)).map(ToString::to_string).collect()
}

/// The cells under `names`.
pub fn cells<'a>(names: &[String], columns: &'a [Column]) -> Vec<Cow<'a, str>> {
    let values: HashMap<&str, _> = columns.iter().map(|(name, value)| (&**name, value)).collect();
    let cell = |name: &String| match values.get(name.as_str()).copied() {
        None | Some(Value::Null) => "".into(),
        // A negative number is no formula, and must stay a number.
        Some(Value::String(text)) if is_number(text) => text.into(),
        Some(Value::String(text)) => later_cell(text),
        Some(Value::Number(number)) => number.to_string().into(),
        Some(other) => later_cell(&other.to_string()).into_owned().into(),
    };
    names.iter().map(cell).collect()
}

fn is_number(text: &str) -> bool {
    text.replacen(',', ".", 1).parse().is_ok_and(f64::is_finite)
}

/// Serializes as an object, in the input's order.
pub struct Members<'a>(pub &'a [Column]);

impl Members<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for Members<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (&**name, value)))
    }
}
