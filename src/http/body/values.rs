//! The types of a body's fields. Each reads its value as raw text, so that a number keeps its
//! spelling, and fails with a message that says what it takes.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{self, MapAccessDeserializer, StrDeserializer};
use serde::de::{DeserializeOwned, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::clock::Moment;
use crate::rules::Draft;

/// The error for `null` in a required field. In an `Option`, serde takes `null` for absent.
pub const MISSING: &str = "is missing";

pub struct Whole<const MIN: u64, const MAX: u64 = { u64::MAX }>(pub u64);
pub struct Flag(pub bool);
pub struct Text(pub String);
pub struct Time(pub Moment);
/// A variant of `T`, by its name.
pub struct Choice<T>(pub T);
/// A guess or a secret, in any of its forms.
pub struct Digits(pub Draft);
pub struct DigitsList(pub Vec<Draft>);
pub struct Counts<const MAX_LENGTH: usize>(pub Vec<u32>);
/// A derived struct alone would also take its fields as a list.
pub struct Object<T>(pub T);

impl<'de, const MIN: u64, const MAX: u64> Deserialize<'de> for Whole<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        let whole = |json: &str| integer_in(json).filter(|number| (MIN..=MAX).contains(number));
        let takes = || match MAX {
            u64::MAX => format!("a whole number, {MIN} or more"),
            _ => format!("a whole number from {MIN} to {MAX}"),
        };
        read(field, whole, takes).map(Self)
    }
}

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        read(field, |json| json.parse().ok(), || "true or false".into()).map(Self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        read(field, |json| serde_json::from_str(json).ok(), || "a string".into()).map(Self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        let time = |json: &str| Moment::parse(&serde_json::from_str::<String>(json).ok()?);
        let takes = r#"a time after 1970 with its offset, such as "2027-03-02T09:00:00+09:00""#;
        read(field, time, || takes.into()).map(Self)
    }
}

/// For a field in which `null` differs from absence. It gives `Some(None)` for `null`.
pub fn nullable<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Choice<T> {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        let named = |name: &str| T::deserialize(StrDeserializer::<value::Error>::new(name));
        let choice = |json: &str| named(&serde_json::from_str::<String>(json).ok()?).ok();
        // Serde lists the variants when it meets an unknown one.
        let takes = || {
            let complaint = named("").err().map(|error| error.to_string()).unwrap_or_default();
            complaint.rsplit("expected ").take(1).collect::<String>().replace('`', "\"")
        };
        read(field, choice, takes).map(Self)
    }
}

impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        read(field, draft_in, || r#"a code, such as "123", 123 or [1, 2, 3]"#.into()).map(Self)
    }
}

impl<'de> Deserialize<'de> for DigitsList {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        let drafts = |json: &str| items_in(json)?.iter().map(|item| draft_in(item.get())).collect();
        read(field, drafts, || r#"a list of codes, such as ["123", "456"]"#.into()).map(Self)
    }
}

impl<'de, const MAX_LENGTH: usize> Deserialize<'de> for Counts<MAX_LENGTH> {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        let count = |item: &RawValue| u32::try_from(integer_in(item.get())?).ok();
        let counts = |json: &str| {
            let items = items_in(json).filter(|items| items.len() <= MAX_LENGTH)?;
            items.into_iter().map(count).collect()
        };
        read(field, counts, || format!("a list of up to {MAX_LENGTH} whole numbers")).map(Self)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        field.deserialize_map(ObjectVisitor(PhantomData)).map(Self)
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<T, M::Error> {
        T::deserialize(MapAccessDeserializer::new(map))
    }
}

fn read<'de, D: Deserializer<'de>, T>(
    field: D,
    convert: impl Fn(&str) -> Option<T>,
    takes: impl FnOnce() -> String,
) -> Result<T, D::Error> {
    let json = <&RawValue>::deserialize(field)?.get();
    if json == "null" {
        return Err(D::Error::custom(MISSING));
    }
    convert(json).ok_or_else(|| {
        let mut fault = format!("must be {}", takes());
        if json_in_quotes(json).is_some_and(|inner| inner == "null" || convert(inner).is_some()) {
            fault += ". It was sent as a string: leave out the quotes around its value";
        }
        D::Error::custom(fault)
    })
}

/// As in JSON Schema, `4.0` is an integer.
fn integer_in(json: &str) -> Option<u64> {
    let number = json.parse::<f64>().ok().filter(|n| *n >= 0.0 && n.fract() == 0.0)?;
    Some(number as u64)
}

fn draft_in(json: &str) -> Option<Draft> {
    match json.as_bytes().first()? {
        b'[' => {
            let items = items_in(json)?.into_iter().map(|item| spelling(item.get()));
            items.collect::<Option<_>>().map(Draft::List)
        }
        b'"' => spelling(json).map(Draft::Text),
        _ => spelling(json).map(Draft::Number),
    }
}

/// The text of a string, or a number as it was written.
fn spelling(json: &str) -> Option<String> {
    match json.as_bytes().first()? {
        b'-' | b'0'..=b'9' => Some(json.to_owned()),
        _ => serde_json::from_str(json).ok(),
    }
}

/// What a string would be without its quotes, if that is JSON too.
fn json_in_quotes(json: &str) -> Option<&str> {
    let inner = json.strip_prefix('"')?.strip_suffix('"')?.trim_ascii();
    serde_json::from_str::<IgnoredAny>(inner).is_ok().then_some(inner)
}

fn items_in(json: &str) -> Option<Vec<&RawValue>> {
    serde_json::from_str(json).ok()
}
