//! Between JSON and binary messages, for those who know an RPC only by its path. It goes through
//! the messages' own serde forms, so a server reads and writes what every other program does.

mod lenient;

use prost::encoding::{DecodeContext, decode_key, skip_field};
use prost::{DecodeError, Message};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::lenient::{Base64, Field, Number};
use crate::generated::{grpc, sixfold};

const TRANSCODERS: &[(&str, Transcoder)] = &include!("../generated/transcoders.rs");

/// Why a message has no other form.
#[derive(Debug)]
pub struct Error {
    /// A path into the message, such as `limits.nodes`. Empty for the whole.
    pub field: String,
    /// What is wrong there.
    pub problem: String,
}

/// Translates the messages of one RPC.
#[derive(Clone, Copy)]
pub struct Transcoder {
    /// From a request in JSON to its binary form.
    pub read_request: fn(&[u8]) -> Result<Vec<u8>, Error>,
    /// Whether a binary request can be decoded.
    pub check_request: fn(&[u8]) -> Result<(), Error>,
    /// From a binary reply, as prost has encoded it, to its JSON.
    pub write_reply: fn(&[u8]) -> Result<Vec<u8>, Error>,
}

impl Transcoder {
    /// That of a path such as `/sixfold.v1.RulesService/Describe`.
    pub fn find(path: &str) -> Option<Self> {
        TRANSCODERS.iter().find(|(known, _)| *known == path).map(|&(_, transcoder)| transcoder)
    }

    const fn of<Request, Reply>() -> Self
    where
        Request: Message + Default + DeserializeOwned,
        Reply: Message + Default + Serialize,
    {
        let check_request = |binary: &[u8]| Request::decode(binary).map(drop).map_err(of_the_whole);
        Self { read_request: read::<Request>, check_request, write_reply: write::<Reply> }
    }
}

fn read<M: Message + DeserializeOwned>(json: &[u8]) -> Result<Vec<u8>, Error> {
    let mut json = serde_json::Deserializer::from_slice(json);
    let message: M = serde_path_to_error::deserialize(&mut json).map_err(|error| Error {
        field: error.path().to_string().trim_end_matches(['.', '?']).to_owned(),
        problem: error.inner().to_string(),
    })?;
    json.end().map_err(of_the_whole)?;
    Ok(message.encode_to_vec())
}

/// A list of games takes ten times its bytes once it is decoded, so each entry is decoded alone, as
/// a message that has nothing else. prost writes the entries of a list one after another.
fn write<M: Message + Default + Serialize>(mut binary: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut json, mut previous) = (b"{".to_vec(), None);
    while !binary.is_empty() {
        let (number, field) = take_field(&mut binary).map_err(of_the_whole)?;
        let alone = M::decode(field).map_err(of_the_whole)?;
        let object = serde_json::to_vec(&alone).map_err(of_the_whole)?;
        let mut member = &object[1..object.len() - 1];
        if previous == Some(number) {
            // `"name":[a]` and `"name":[b]` make `"name":[a,b]`, and likewise for a map.
            let colon = member.iter().position(|&byte| byte == b':').unwrap_or_default();
            member = &member[colon + ":[".len()..];
            json.pop();
        }
        json.extend(previous.replace(number).map(|_| b','));
        json.extend_from_slice(member);
    }
    json.push(b'}');
    Ok(json)
}

/// The number and the bytes of a message's first field.
fn take_field<'a>(binary: &mut &'a [u8]) -> Result<(u32, &'a [u8]), DecodeError> {
    let all = *binary;
    let (number, wire_type) = decode_key(binary)?;
    skip_field(wire_type, number, binary, DecodeContext::default())?;
    Ok((number, &all[..all.len() - binary.len()]))
}

fn of_the_whole(problem: impl ToString) -> Error {
    Error { field: String::new(), problem: problem.to_string() }
}

#[test]
fn a_reply_is_written_as_serde_writes_it() {
    use serde_json::{Value, from_slice, from_value, json};

    fn check<M: Message + Default + Serialize + DeserializeOwned>(expected: Value) {
        let binary = from_value::<M>(expected.clone()).unwrap().encode_to_vec();
        assert_eq!(from_slice::<Value>(&write::<M>(&binary).unwrap()).unwrap(), expected);
    }
    check::<crate::v1::ListGamesResponse>(json!({}));
    check::<crate::v1::ListGamesResponse>(
        json!({"games": [{"name": ":["}, {}, {"sizes": [1, 2]}], "caps": {}, "maxLevel": 3}),
    );
    check::<crate::health::HealthListResponse>(json!({"statuses": {"": {}, "a": {}}}));
}
