//! JSON Lines: an `AnalyzeBatchRequest`, or a flat object with `id` and the fields of `Setup`.

use serde_json::{Map, Value};
use sixfold_proto::v1::{AnalyzeBatchRequest, AnalyzeRequest};

use super::fields::{Field, Row};
use crate::item::Item;

pub fn item(number: u64, line: &str) -> Item {
    let object: Map<String, Value> = match serde_json::from_str(line) {
        Ok(object) => object,
        Err(error) => {
            // Every line is line 1 to the parser.
            let problem = error.to_string().replace(" at line 1 column", " at column");
            return Item::unreadable(
                number,
                String::new(),
                format!("not a JSON object: {problem}"),
            );
        }
    };
    let id = object.iter().find(|(key, _)| Field::named(key) == Some(Field::Id));
    let id = match id.map(|(_, id)| id) {
        Some(Value::String(id)) => id.clone(),
        None | Some(Value::Null) => String::new(),
        Some(other) => other.to_string(),
    };
    match request(object) {
        Ok(request) => Item::new(number, id, request),
        Err(problem) => Item::unreadable(number, id, problem),
    }
}

fn request(object: Map<String, Value>) -> Result<AnalyzeRequest, String> {
    let (mut nested, mut row) = (Map::new(), Row::default());
    let (mut flat, mut unknown) = (Vec::new(), None);
    for (key, value) in object.into_iter().filter(|(_, value)| !value.is_null()) {
        let name = key.trim().to_ascii_lowercase();
        match Field::named(&name) {
            Some(Field::Id) => {}
            Some(field) if flat.contains(&field) => return Err(format!("{name} is given twice")),
            Some(field) => {
                row.set(field, &text_of(&name, value)?)?;
                flat.push(field);
            }
            None if matches!(name.as_str(), "setup" | "limits" | "options") => {
                nested.insert(name, canonical(value));
            }
            None => unknown = Some(key),
        }
    }
    let AnalyzeBatchRequest { setup, limits, options, .. } =
        serde_json::from_value(nested.into()).map_err(|error| error.to_string())?;
    let is_placed = flat.contains(&Field::Position) || flat.contains(&Field::Moves);
    match (setup, unknown) {
        (Some(_), _) if !flat.is_empty() => Err("fields of a setup stand beside \"setup\"".into()),
        // The start would be a poor guess at what an unknown key was meant to say.
        (None, Some(key)) if !is_placed => {
            Err(format!("there is no position, fen or moves, and {key:?} is not a field"))
        }
        (setup, _) => Ok(AnalyzeRequest { setup: setup.or(Some(row.setup)), limits, options }),
    }
}

/// Proto3 JSON allows `null` for a default and `1e6` for an integer. The generated readers do not.
fn canonical(value: Value) -> Value {
    match value {
        Value::Object(members) => {
            let given = members.into_iter().filter(|(_, value)| !value.is_null());
            given.map(|(key, value)| (key, canonical(value))).collect()
        }
        Value::Number(ref number) if number.is_f64() => {
            let whole = number.as_f64().and_then(|float| float.to_string().parse::<u64>().ok());
            whole.map_or(value, Value::from)
        }
        other => other,
    }
}

/// A flat value as a cell of a table would hold it.
fn text_of(name: &str, value: Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text),
        Value::Number(number) => Ok(number.to_string()),
        Value::Array(words) if matches!(name, "moves" | "pending") => {
            // A move in a list may have spaces of its own: "c3, d5".
            let word = |word: &Value| Some(word.as_str()?.split_whitespace().collect::<String>());
            let words: Option<Vec<String>> = words.iter().map(word).collect();
            words.map(|words| words.join(" ")).ok_or_else(|| format!("{name} must hold strings"))
        }
        _ => Err(format!("{name} must be a string or a number")),
    }
}
