//! Telling the user who meant to collect a job, and changed a flag, that this is another job.

use std::collections::BTreeMap;

use serde_json::Value;
use sixfold_queue::chunks::Record;

use crate::input::Input;
use crate::{Error, Queue};

/// Everything beside the input that a job's id follows from.
pub fn settings(mut defaults: Value, input: &Input) -> Value {
    defaults["chunkSize"] = input.chunk_size.into();
    defaults["format"] = input.format.map(|format| format!("{format:?}")).into();
    defaults
}

/// What to say, if the queue has a job that seems to be of the same input as the `new` one.
pub async fn find(queue: &Queue, new: &Record) -> Result<Option<String>, Error> {
    let records = queue.records(|_| true).await?;
    let similar = records.iter().rfind(|(_, old)| {
        let is_alike = old.name == new.name || old.items_digest == new.items_digest;
        old.exists() && old.items == new.items && is_alike
    });
    Ok(similar.map(|(id, old)| {
        let changes = changes(&old.settings, &new.settings);
        let difference = match old.settings.is_null() || changes.is_empty() {
            true => "other positions or settings".to_owned(),
            false => changes.join(", "),
        };
        format!(
            "This is a second job: job {id} is of {:?} too, with {difference}. For that one's \
             results, repeat its command or use: sixfold jobs fetch {id}",
            old.name
        )
    }))
}

/// Such as `limits.nodes 1000 (now 2000)`.
fn changes(old: &Value, new: &Value) -> Vec<String> {
    let mut pairs = BTreeMap::new();
    for (side, settings) in [old, new].into_iter().enumerate() {
        for (path, value) in leaves("", settings) {
            pairs.entry(path).or_insert_with(|| ["unset"; 2].map(String::from))[side] = value;
        }
    }
    let changed = pairs.into_iter().filter(|(_, [old, new])| old != new);
    changed.map(|(path, [old, new])| format!("{path} {old} (now {new})")).collect()
}

fn leaves(path: &str, value: &Value) -> Vec<(String, String)> {
    let dot = if path.is_empty() { "" } else { "." };
    match value {
        Value::Object(members) => (members.iter())
            .flat_map(|(name, member)| leaves(&format!("{path}{dot}{name}"), member))
            .collect(),
        Value::Null => Vec::new(),
        Value::String(text) => vec![(path.to_owned(), text.escape_debug().to_string())],
        other => vec![(path.to_owned(), other.to_string())],
    }
}

#[test]
fn changes_are_named_by_their_paths() {
    let old = serde_json::json!({"limits": {"nodes": 1000, "depth": 3}, "format": null});
    let new = serde_json::json!({"limits": {"nodes": 2000, "depth": 3}, "format": "Pgn"});
    assert_eq!(changes(&old, &new), ["format unset (now Pgn)", "limits.nodes 1000 (now 2000)"]);
}
