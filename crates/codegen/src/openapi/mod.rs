//! The API over plain HTTP, as an OpenAPI 3.1 document.

mod schemas;

use prost_reflect::{DescriptorPool, MethodDescriptor};
use serde_json::{Map, Value, json};

use self::schemas::reference;
use crate::comments::comment;

const JSON: &str = "application/json";
const LINES: &str = "application/x-ndjson";
const INTRODUCTION: &str = "Engines for Hexxagon, Hexsymple, Ataxx and Symple. Bodies are in \
    proto3's JSON form: 64-bit numbers come back as strings, and plain fields with their default \
    value are left out. The same paths serve gRPC, gRPC-Web and Connect.";

pub fn document(pool: &DescriptorPool) -> Value {
    let mut paths = Map::from_iter(pages());
    let mut tags = Vec::new();
    for service in pool.services() {
        tags.push(json!({"name": service.name(), "description": comment!(service)}));
        for rpc in service.methods() {
            let path = format!("/{}/{}", service.full_name(), rpc.name());
            paths.insert(path, json!({"post": operation(&rpc)}));
        }
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Sixfold",
            "version": env!("CARGO_PKG_VERSION"),
            "description": INTRODUCTION,
        },
        "servers": [{"url": "/"}],
        // Only some servers ask for a token.
        "security": [{}, {"token": []}],
        "tags": tags,
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "parameters": {"timeout": {
                "name": "connect-timeout-ms",
                "in": "header",
                "description": "A search ends just before this many milliseconds have passed.",
                "schema": {"type": "integer", "minimum": 1},
            }},
            "responses": {"error": {
                "description": "The call failed. With a `retry-after` header, it may succeed later.",
                "content": {JSON: {"schema": reference("Error")}},
            }},
            "schemas": schemas::all(pool),
        },
    })
}

fn operation(rpc: &MethodDescriptor) -> Value {
    let [input, output] = [rpc.input(), rpc.output()].map(|kind| reference(kind.name()));
    let request = if rpc.is_client_streaming() {
        json!({"description": "One message a line.", "content": {LINES: {"schema": input}}})
    } else {
        json!({"required": true, "content": {JSON: {"schema": input}}})
    };
    let reply = if rpc.is_server_streaming() {
        json!({
            "description": format!(
                "With the header `accept: {LINES}`, one message a line. A failure after the first is the last line."
            ),
            "content": {LINES: {"schema": {"anyOf": [output, reference("StreamError")]}}},
        })
    } else {
        json!({"description": comment!(rpc.output()), "content": {JSON: {"schema": output}}})
    };
    json!({
        "operationId": rpc.name(),
        "tags": [rpc.parent_service().name()],
        "description": comment!(rpc),
        "parameters": [{"$ref": "#/components/parameters/timeout"}],
        "requestBody": request,
        "responses": {"200": reply, "default": {"$ref": "#/components/responses/error"}},
    })
}

/// The routes that are not RPCs.
fn pages() -> [(String, Value); 4] {
    let pages = [
        ("/", "Board", "text/html", "The web board."),
        ("/healthz", "Healthz", "text/plain", "`SERVING`, or status 503 during a shutdown."),
        ("/metrics", "Metrics", "application/openmetrics-text", "This replica's metrics."),
        ("/openapi.json", "OpenApi", JSON, "This document."),
    ];
    pages.map(|(path, name, media_type, description)| {
        let responses = json!({
            "200": {"description": description, "content": {media_type: {}}},
            "default": {"description": "A failure, as plain text."},
        });
        let operation = json!({"operationId": name, "tags": ["Pages"], "responses": responses});
        (path.to_owned(), json!({"get": operation}))
    })
}
