//! Reads a JSON object field by field, so that each refusal names its field and what it takes.
//! Values stay raw text until asked for: nesting costs no stack, and a number keeps its spelling.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Deserializer;
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::api::{ErrorCode, Problem};
use crate::rules::Draft;

/// An error quotes an unknown field's name, cut to this many characters.
const MAX_NAME_SHOWN: usize = 40;

/// A JSON object that a route takes.
pub trait FromFields: Sized {
    /// The names of its fields. Any other field is refused.
    const FIELDS: &[&str];
    /// This is shown to a client whose body could not be read.
    const EXAMPLE: &str;

    fn from_fields(fields: &Fields) -> Result<Self, Problem>;
}

pub struct Fields<'a> {
    /// Where the object stands in the body, such as `history[2]`. Empty for the body itself.
    path: &'a str,
    example: &'static str,
    entries: Vec<(String, &'a RawValue)>,
}

pub fn read_object<T: FromFields>(json: &str, path: &str) -> Result<T, Problem> {
    let example = T::EXAMPLE;
    let Ok(entries) = serde_json::Deserializer::from_str(json).deserialize_map(Entries) else {
        let field = (!path.is_empty()).then(|| path.to_owned());
        let subject = field.as_deref().unwrap_or("The body");
        let detail = format!("{subject} must be a JSON object, such as {example}.");
        return Err(Problem { field, ..Problem::new(ErrorCode::InvalidRequest, detail) });
    };
    let fields = Fields { path, example, entries };
    for (index, (name, _)) in fields.entries.iter().enumerate() {
        if !T::FIELDS.contains(&name.as_str()) {
            let known = if T::FIELDS.is_empty() { "none".into() } else { T::FIELDS.join(", ") };
            let name: String = name.chars().take(MAX_NAME_SHOWN).collect();
            return Err(
                fields.invalid(&name, &format!("is not a field here. Known fields: {known}"))
            );
        }
        if fields.entries[..index].iter().any(|(earlier, _)| earlier == name) {
            return Err(fields.invalid(name, "is given twice. Send it once"));
        }
    }
    T::from_fields(&fields)
}

impl Fields<'_> {
    pub fn required<T>(&self, name: &str, value: Option<T>) -> Result<T, Problem> {
        value.ok_or_else(|| self.invalid(name, &format!("is missing. Send {}", self.example)))
    }

    pub fn plain<T: DeserializeOwned>(
        &self,
        name: &str,
        takes: &str,
    ) -> Result<Option<T>, Problem> {
        // serde would take `{"never": null}` for `"never"`.
        let scalar =
            |json: &str| serde_json::from_str(json).ok().filter(|_| !json.starts_with('{'));
        self.read(name, scalar, || takes.into())
    }

    pub fn integer(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Problem> {
        let whole = |json| integer_in(json).filter(|number| range.contains(number));
        self.read(name, whole, || match (range.start(), *range.end()) {
            (least, u64::MAX) => format!("a whole number, {least} or more"),
            (least, most) => format!("a whole number from {least} to {most}"),
        })
    }

    pub fn counts(&self, name: &str, most: usize) -> Result<Option<Vec<u32>>, Problem> {
        let count = |item: &RawValue| u32::try_from(integer_in(item.get())?).ok();
        let counts = |json| {
            items_in(json).filter(|items| items.len() <= most)?.into_iter().map(count).collect()
        };
        self.read(name, counts, || format!("a list of up to {most} whole numbers"))
    }

    pub fn code(&self, name: &str) -> Result<Option<Draft>, Problem> {
        self.read(name, draft_in, || r#"a code, such as "123", 123 or [1, 2, 3]"#.into())
    }

    pub fn codes(&self, name: &str) -> Result<Option<Vec<Draft>>, Problem> {
        let drafts = |json| items_in(json)?.into_iter().map(|item| draft_in(item.get())).collect();
        self.read(name, drafts, || r#"a list of codes, such as ["123", "456"]"#.into())
    }

    pub fn list<T: FromFields>(&self, name: &str, most: usize) -> Result<Vec<T>, Problem> {
        let short_list = |json| items_in(json).filter(|items| items.len() <= most);
        let takes = || format!("a list of up to {most} entries such as {}", T::EXAMPLE);
        let items = self.read(name, short_list, takes)?.unwrap_or_default();
        let entry = |(index, item): (usize, &RawValue)| {
            read_object(item.get(), &format!("{name}[{index}]"))
        };
        items.into_iter().enumerate().map(entry).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.json_of(name).is_some()
    }

    /// `null` is the same as absent.
    fn json_of(&self, name: &str) -> Option<&str> {
        let json = self.entries.iter().find(|entry| entry.0 == name).map(|entry| entry.1.get());
        json.filter(|&json| json != "null")
    }

    fn read<'a, T>(
        &'a self,
        name: &str,
        convert: impl Fn(&'a str) -> Option<T>,
        takes: impl FnOnce() -> String,
    ) -> Result<Option<T>, Problem> {
        let Some(json) = self.json_of(name) else { return Ok(None) };
        if let Some(value) = convert(json) {
            return Ok(Some(value));
        }
        let mut fault = format!("must be {}", takes());
        if json_in_quotes(json).is_some_and(|inner| inner == "null" || convert(inner).is_some()) {
            fault += ". It was sent as a string: leave out the quotes around its value";
        }
        Err(self.invalid(name, &fault))
    }

    /// `fault` continues a sentence that begins with the field's name.
    pub fn invalid(&self, name: &str, fault: &str) -> Problem {
        let field =
            if self.path.is_empty() { name.into() } else { format!("{}.{name}", self.path) };
        Problem::new(ErrorCode::InvalidRequest, format!("\"{field}\" {fault}.")).in_field(field)
    }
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

/// Keeps every entry of an object, so that a field given twice can be refused. A map would keep
/// only the last one.
struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
