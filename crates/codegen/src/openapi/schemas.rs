//! The JSON form of each message, as JSON Schema.

use prost_reflect::{DescriptorPool, EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Map, Value, json};

use crate::comments::comment;

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// By their short names, which generators turn into those of classes.
pub fn all(pool: &DescriptorPool) -> Map<String, Value> {
    let is_own = |kind: &MessageDescriptor| !kind.is_map_entry() && well_known(kind).is_none();
    let messages = pool.all_messages().filter(is_own);
    let messages = messages.map(|kind| (kind.name().to_owned(), message(&kind)));
    let enums = pool.all_enums().map(|kind| (kind.name().to_owned(), enumeration(&kind)));
    let mut schemas = Map::new();
    for (name, schema) in messages.chain(enums).chain(errors()) {
        assert!(!schemas.contains_key(&name), "two types have the name {name}");
        schemas.insert(name, schema);
    }
    schemas
}

fn message(kind: &MessageDescriptor) -> Value {
    let property = |field: FieldDescriptor| {
        let mut schema = property(&field);
        schema["description"] = comment!(field).into();
        (field.json_name().to_owned(), schema)
    };
    let properties: Map<_, _> = kind.fields().map(property).collect();
    json!({"type": "object", "description": comment!(kind), "properties": properties})
}

fn property(field: &FieldDescriptor) -> Value {
    match field.kind() {
        Kind::Message(entry) if field.is_map() => {
            let values = value(entry.map_entry_value_field().kind());
            json!({"type": "object", "additionalProperties": values})
        }
        kind if field.is_list() => json!({"type": "array", "items": value(kind)}),
        kind => value(kind),
    }
}

fn value(kind: Kind) -> Value {
    match kind {
        Kind::Bool => json!({"type": "boolean"}),
        Kind::String => json!({"type": "string"}),
        Kind::Bytes => json!({"type": "string", "contentEncoding": "base64"}),
        Kind::Double | Kind::Float => json!({"type": "number", "format": "double"}),
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => {
            json!({"type": "integer", "format": "int32"})
        }
        Kind::Uint32 | Kind::Fixed32 => {
            json!({"type": "integer", "minimum": 0, "maximum": u32::MAX})
        }
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => {
            json!({"type": ["string", "integer"], "pattern": "^-?[0-9]+$"})
        }
        Kind::Uint64 | Kind::Fixed64 => {
            json!({"type": ["string", "integer"], "pattern": "^[0-9]+$", "minimum": 0})
        }
        Kind::Enum(kind) => reference(kind.name()),
        Kind::Message(kind) => well_known(&kind).unwrap_or_else(|| reference(kind.name())),
    }
}

/// The messages that have a JSON form of their own.
fn well_known(kind: &MessageDescriptor) -> Option<Value> {
    Some(match kind.full_name().strip_prefix("google.protobuf.")? {
        "Duration" => {
            json!({"type": "string", "pattern": r"^-?[0-9]+(\.[0-9]{1,9})?s$", "examples": ["0.5s"]})
        }
        "Timestamp" => json!({"type": "string", "format": "date-time"}),
        "Any" => json!({
            "type": "object",
            "properties": {"@type": {"type": "string"}},
            "additionalProperties": true,
        }),
        other => panic!("{other} has no schema"),
    })
}

fn enumeration(kind: &EnumDescriptor) -> Value {
    let names: Vec<_> = kind.values().map(|value| value.name().to_owned()).collect();
    let meanings =
        kind.values().map(|value| format!("\n- `{}`: {}", value.name(), comment!(value)));
    let description = format!("{}\n{}", comment!(kind), meanings.collect::<String>());
    json!({"type": "string", "enum": names, "description": description})
}

/// Connect's errors, which no `.proto` file has.
fn errors() -> [(String, Value); 2] {
    let detail = json!({
        "type": "object",
        "properties": {
            "type": {"type": "string", "description": "Such as `google.rpc.ErrorInfo`."},
            "value": {"type": "string", "description": "The binary message, in base64."},
            "debug": {
                "anyOf": (["BadRequest", "ErrorInfo", "RetryInfo"].map(reference)),
                "description": "The same, readable.",
            },
        },
    });
    let error = json!({
        "type": "object",
        "description": "Why a call failed.",
        "required": ["code", "message"],
        "properties": {
            "code": {"type": "string", "description": "Such as `invalid_argument`."},
            "message": {"type": "string", "description": "What went wrong, for people."},
            "details": {"type": "array", "items": detail},
        },
    });
    let last_line = json!({
        "type": "object",
        "description": "The last line of a stream that failed.",
        "required": ["error"],
        "properties": {"error": reference("Error")},
    });
    [("Error".to_owned(), error), ("StreamError".to_owned(), last_line)]
}
