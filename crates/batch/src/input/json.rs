//! JSON Lines: an `AnalyzeBatchRequest`, or a flat object with `id` and the fields of `Setup`.

use serde_json::{Map, Value};
use sixfold_proto::v1::{AnalyzeBatchRequest, AnalyzeRequest, Setup};

use super::columns::Keep;
use super::fields::{Field, Row};
use super::{extras, near_miss};
use crate::item::{Column, Item};

const NESTED: [&str; 3] = ["setup", "limits", "options"];

pub fn item(number: u64, line: &str, keep: &Keep) -> Item {
    let parsed = serde_json::from_str(line)
        .or_else(|error| serde_json::from_str(&with_nulls(line)).map_err(|_| error));
    let object: Map<String, Value> = match parsed {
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
    let is_own = |key: &str| Field::named(key).is_none() && !NESTED.contains(&&*normal(key));
    let (own, known): (Map<_, _>, _) = object.into_iter().partition(|(key, _)| is_own(key));
    let columns: Vec<Column> = own.into_iter().map(|(key, value)| (key.into(), value)).collect();
    let item = match request(known, &columns, keep) {
        Ok(request) => Item::new(number, id, request),
        Err(problem) => Item::unreadable(number, id, problem),
    };
    Item { columns, ..item }
}

fn normal(key: &str) -> String {
    key.trim().to_ascii_lowercase()
}

/// Python writes a missing value as `NaN`, which is not JSON.
fn with_nulls(line: &str) -> String {
    let mut is_string = false;
    let piece = |piece: &str| {
        let repaired = if is_string { piece.to_owned() } else { piece.replace("NaN", "null") };
        let backslashes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        is_string ^= backslashes % 2 == 0;
        repaired
    };
    line.split_inclusive('"').map(piece).collect()
}

fn request(
    known: Map<String, Value>,
    own: &[Column],
    keep: &Keep,
) -> Result<AnalyzeRequest, String> {
    let (mut nested, mut row, mut flat) = (Map::new(), Row::default(), Vec::new());
    for (key, value) in known {
        let name = normal(&key);
        match Field::named(&name) {
            Some(Field::Position) if value.is_null() => row.lose_position(),
            _ if value.is_null() => {}
            Some(Field::Id) => {}
            Some(field) if flat.contains(&field) => return Err(format!("{name} is given twice")),
            Some(field) => {
                row.set(field, &text_of(&name, value)?)?;
                flat.push(field);
            }
            None => drop(nested.insert(name, value)),
        }
    }
    let AnalyzeBatchRequest { setup, limits, options, .. } =
        serde_json::from_value(nested.into()).map_err(|error| error.to_string())?;
    match setup {
        Some(_) if !flat.is_empty() => Err("fields of a setup stand beside \"setup\"".into()),
        Some(ref nested) => match stray_position(nested, own, keep) {
            Some(problem) => Err(format!("the row {problem}")),
            None => Ok(AnalyzeRequest { setup, limits, options }),
        },
        None => match objection(&row, &flat, own, keep) {
            Some(problem) => Err(problem),
            None => Ok(AnalyzeRequest { setup: Some(row.setup), limits, options }),
        },
    }
}

/// Why one of the user's `own` keys cannot be ignored: it has the position that `setup` lacks.
fn stray_position(setup: &Setup, own: &[Column], keep: &Keep) -> Option<String> {
    let stray = |(key, value): &Column| near_miss::stray_position(key, value.as_str()?, keep);
    own.iter().filter(|_| setup.position.is_empty()).find_map(stray)
}

/// Why the `flat` fields may not be all that the row was meant to say.
fn objection(row: &Row, flat: &[Field], columns: &[Column], keep: &Keep) -> Option<String> {
    let own = || columns.iter().filter(|(_, value)| !value.is_null());
    let is_placed = flat.contains(&Field::Position) || flat.contains(&Field::Moves);
    // The start would be a poor guess at what an unknown key was meant to say.
    let is_data = |(key, _): &&Column| {
        extras::is_extra(key) || (flat.contains(&Field::Game) && keep.keeps(key))
    };
    if let Some((key, _)) = own().rfind(|column| !is_placed && !is_data(column)) {
        return Some(format!("there is no position, fen or moves, and {key:?} is not a field"));
    }
    let is_given = |field| flat.contains(&field);
    let near_miss = own().find_map(|(key, _)| near_miss::objection(key, is_given, keep));
    let problem = near_miss
        .or_else(|| stray_position(&row.setup, columns, keep))
        .or(row.lacks_its_position().then(|| "has no position".to_owned()));
    problem.map(|problem| format!("the row {problem}"))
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
