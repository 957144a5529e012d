//! What a request would take once it is decoded, found without decoding it.
//!
//! Two bytes on the wire make an empty entry of a list, which takes hundreds in memory. So a cap on
//! a message's size is not enough, and caps on lists come too late if they wait for the list.

use std::collections::BTreeMap;
use std::fmt;

use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};
use prost_reflect::{FieldDescriptor, MessageDescriptor};
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use sixfold_analysis::{Caps, Refusal};

/// A message of this size or less is harmless, whatever is in it.
pub const LIGHT_BYTES: usize = 16 << 10;
/// How many times the cap on its size a message may take. Games and batch items stay below it.
const MOST_GROWTH: usize = 24;
/// A string's or a list's, which are the largest.
const FIELD_BYTES: usize = size_of::<String>();

/// Refuses a binary message that is too heavy. One that is malformed is left to its decoder.
pub fn check_binary(kind: &MessageDescriptor, message: &[u8], caps: &Caps) -> Result<(), Refusal> {
    weigh(message, caps, |estimate| _ = estimate.binary(kind, message))
}

/// The same for JSON.
pub fn check_json(kind: &MessageDescriptor, json: &[u8], caps: &Caps) -> Result<(), Refusal> {
    let mut reader = serde_json::Deserializer::from_slice(json);
    weigh(json, caps, |estimate| {
        _ = Json(Shape::Message(kind.clone()), estimate).deserialize(&mut reader)
    })
}

fn weigh(message: &[u8], caps: &Caps, walk: impl FnOnce(&mut Estimate)) -> Result<(), Refusal> {
    let most = MOST_GROWTH.saturating_mul(caps.message_bytes.max(Caps::default().message_bytes));
    let mut estimate = Estimate { caps, most, weight: 0, path: Vec::new(), refusal: None };
    if message.len() > LIGHT_BYTES {
        walk(&mut estimate);
    }
    estimate.refusal.map_or(Ok(()), Err)
}

struct Estimate<'a> {
    caps: &'a Caps,
    most: usize,
    weight: usize,
    /// The fields that lead to the message being read, each with its index if it is a list.
    path: Vec<(FieldDescriptor, usize)>,
    refusal: Option<Refusal>,
}

impl Estimate<'_> {
    /// Counts entry `index` of a list. `None` ends the walk.
    fn add(&mut self, list: &FieldDescriptor, index: usize) -> Option<()> {
        self.weight += bytes_of_one(list);
        let cap = self.caps.of_list(list.full_name()).filter(|&(_, most)| index >= most);
        let (asked, cap, most) = match cap {
            Some((cap, most)) => ("the list's length", cap, most),
            None if self.weight <= self.most => return Some(()),
            None => ("the memory for the request's lists, in bytes,", "decoded-size", self.most),
        };
        let step = |(field, index): &(FieldDescriptor, usize)| match field.is_list() {
            true => format!("{}[{index}].", field.name()),
            false => format!("{}.", field.name()),
        };
        let field = self.path.iter().map(step).collect::<String>() + list.name();
        self.refusal = Some(Refusal::over_limit(&field, asked, cap, most));
        None
    }

    fn within<T>(
        &mut self,
        field: &FieldDescriptor,
        index: usize,
        walk: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.path.push((field.clone(), index));
        let walked = walk(self);
        self.path.pop();
        walked
    }

    fn binary(&mut self, kind: &MessageDescriptor, mut message: &[u8]) -> Option<()> {
        let mut counts = BTreeMap::new();
        while !message.is_empty() {
            let (number, wire_type) = decode_key(&mut message).ok()?;
            let mut value = message;
            skip_field(wire_type, number, &mut message, DecodeContext::default()).ok()?;
            let Some(field) = kind.get_field(number) else { continue };
            let index = *counts.entry(number).and_modify(|index| *index += 1).or_default();
            if field.is_list() {
                self.add(&field, index)?;
            }
            if let (Some(inner), WireType::LengthDelimited) = (field.kind().as_message(), wire_type)
            {
                let length = decode_varint(&mut value).ok()? as usize;
                self.within(&field, index, |estimate| estimate.binary(inner, &value[..length]))?;
            }
        }
        Some(())
    }
}

/// The memory of one value of a field. A message holds its own messages in place, set or not.
fn bytes_of_one(field: &FieldDescriptor) -> usize {
    let in_place = |inner: FieldDescriptor| match inner.is_list() || inner.is_map() {
        true => FIELD_BYTES,
        false => bytes_of_one(&inner),
    };
    field.kind().as_message().map_or(FIELD_BYTES, |kind| kind.fields().map(in_place).sum())
}

/// What a value in JSON is meant to be. Where it is something else, its decoder fails too.
enum Shape {
    Message(MessageDescriptor),
    List(FieldDescriptor),
    Plain,
}

impl Shape {
    fn of_one(field: &FieldDescriptor) -> Self {
        let is_object = |kind: &MessageDescriptor| {
            !kind.is_map_entry() && kind.package_name() != "google.protobuf"
        };
        field.kind().as_message().cloned().filter(is_object).map_or(Self::Plain, Self::Message)
    }
}

struct Json<'a, 'caps>(Shape, &'a mut Estimate<'caps>);

impl<'de> DeserializeSeed<'de> for Json<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        match self.0 {
            Shape::Plain => reader.deserialize_ignored_any(IgnoredAny).map(drop),
            _ => reader.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Json<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a message or a list")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let Self(Shape::Message(kind), estimate) = self else {
            return Err(Error::custom("no list"));
        };
        while let Some(name) = fields.next_key::<String>()? {
            let field =
                kind.get_field_by_json_name(&name).or_else(|| kind.get_field_by_name(&name));
            let field = field.ok_or_else(|| Error::custom("no such field"))?;
            if field.is_list() {
                fields.next_value_seed(Json(Shape::List(field), estimate))?;
            } else {
                let shape = Shape::of_one(&field);
                estimate
                    .within(&field, 0, |estimate| fields.next_value_seed(Json(shape, estimate)))?;
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let Self(Shape::List(list), estimate) = self else {
            return Err(Error::custom("no message"));
        };
        for index in 0.. {
            let next = |estimate: &mut Estimate| {
                entries.next_element_seed(Json(Shape::of_one(&list), estimate))
            };
            if estimate.within(&list, index, next)?.is_none() {
                break;
            }
            estimate.add(&list, index).ok_or_else(|| Error::custom("too heavy"))?;
        }
        Ok(())
    }
}
