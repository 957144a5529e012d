//! What proto3 allows in JSON and pbjson's readers refuse: `null` for any field, and a whole number
//! with a fraction or an exponent, such as `"1e3"`. The generator points those readers here.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use pbjson::private::BytesDeserialize;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

/// The value of the field whose name has just been read.
pub struct Field<'a, A>(pub &'a mut A);

impl<'de, A: MapAccess<'de>> Field<'_, A> {
    pub fn or_default<T: Deserialize<'de> + Default>(self) -> Result<T, A::Error> {
        Ok(self.0.next_value::<Option<T>>()?.unwrap_or_default())
    }
}

/// pbjson's own reader, but with a default.
#[derive(Default)]
pub struct Base64<T>(pub T);

impl<'de, T: From<Vec<u8>>> Deserialize<'de> for Base64<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BytesDeserialize::deserialize(deserializer).map(|bytes| Self(bytes.0))
    }
}

/// A number, or a string that holds one.
#[derive(Default)]
pub struct Number<T>(pub T);

impl<'de, T: FromStr> Deserialize<'de> for Number<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberVisitor(PhantomData)).map(Self)
    }
}

struct NumberVisitor<T>(PhantomData<T>);

impl<T: FromStr> NumberVisitor<T> {
    fn parse<E: Error>(self, text: &str, found: Unexpected) -> Result<T, E> {
        let number = text.parse().ok().or_else(|| plain_digits(text)?.parse().ok());
        number.ok_or_else(|| E::invalid_value(found, &self))
    }
}

impl<T: FromStr> Visitor<'_> for NumberVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = std::any::type_name::<T>();
        let (kind, bits) = name.split_at(1);
        match kind {
            "u" => write!(f, "a whole number from 0, of at most {bits} bits"),
            "i" => write!(f, "a whole number of at most {bits} bits"),
            _ => write!(f, "a number"),
        }
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        self.parse(&number.to_string(), Unexpected::Unsigned(number))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        self.parse(&number.to_string(), Unexpected::Signed(number))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        self.parse(&number.to_string(), Unexpected::Float(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        self.parse(text, Unexpected::Str(text))
    }
}

/// `1.5e3` as `1500`, if it is whole. A double would lose the last digits of a 64-bit seed.
fn plain_digits(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    let shift = exponent.parse::<i32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    let scale = 10_i128.checked_pow(shift.unsigned_abs())?;
    let number = if shift < 0 {
        (digits % scale == 0).then(|| digits / scale)
    } else {
        digits.checked_mul(scale)
    };
    number.map(|number| number.to_string())
}

#[cfg(test)]
mod tests {
    use serde_json::{from_str, from_value, json};

    use crate::v1::{Evaluation, Game, Limits, ReadTextRequest, Record};

    fn nodes(json: &str) -> Option<u64> {
        from_str::<Limits>(&format!(r#"{{"nodes": {json}}}"#)).ok().map(|limits| limits.nodes)
    }

    #[test]
    fn a_whole_number_is_read_in_any_spelling() {
        for number in ["1000", "1e3", "1E+3", "1000.0", "0.1e4", "10000e-1"] {
            assert_eq!([nodes(number), nodes(&format!("{number:?}"))], [Some(1000); 2], "{number}");
        }
        assert_eq!(nodes(r#""1.8446744073709551615e19""#), Some(u64::MAX));
        for number in ["1.5", "15e-1", "-1", "2e19", "1e99", "true", "e3", "", "NaN"] {
            assert_eq!([nodes(number), nodes(&format!("{number:?}"))], [None; 2], "{number}");
        }
    }

    #[test]
    fn null_is_the_default_of_every_kind_of_field() {
        let record = json!({"tags": null, "start": null, "comment": null, "result": null});
        assert_eq!(from_value::<Record>(record).unwrap(), Record::default());
        let game = json!({"sizes": null, "defaultSize": null});
        assert_eq!(from_value::<Game>(game).unwrap(), Game::default());
        let evaluation = json!({"firstWin": null, "exactLead": null});
        assert_eq!(from_value::<Evaluation>(evaluation).unwrap(), Evaluation::default());
        assert_eq!(from_str::<ReadTextRequest>(r#"{"content": null}"#).unwrap().content, b"");
        assert!(from_str::<Game>(r#"{"sizes": [null]}"#).is_err());
    }
}
