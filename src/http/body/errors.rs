//! Turns serde's complaint about a body into a problem that names the field and what it takes.
//! Serde gives only text, so this goes by its wording, which `tests/api/input.rs` pins down.

use serde_path_to_error::{Error, Segment};

use super::values::MISSING;
use crate::api::{ErrorCode, Problem};

/// An unknown field's name is quoted, cut to this many characters.
const MAX_NAME_SHOWN: usize = 40;

pub fn explain(error: &Error<serde_json::Error>, example: &str) -> Problem {
    let message = error.inner().to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let path = error.path().iter().map(|segment| match segment {
        Segment::Seq { index } => format!("[{index}]"),
        Segment::Map { key } => {
            format!(".{}", key.chars().take(MAX_NAME_SHOWN).collect::<String>())
        }
        _ => String::new(),
    });
    let path: String = path.collect();
    // For a missing or a repeated field, the path ends at the object and the message has the name.
    let with_name = |name: &str| format!("{path}.{}", name.trim_matches('`'));
    let is_missing = || format!("is missing. Send {example}");
    let (field, fault) = if let Some(name) = message.strip_prefix("missing field ") {
        (with_name(name), is_missing())
    } else if let Some(name) = message.strip_prefix("duplicate field ") {
        (with_name(name), "is given twice. Send it once".into())
    } else if message.starts_with("unknown field ") {
        (path, format!("is not a field here. Known fields: {}", known_fields_in(message)))
    } else if message == MISSING {
        (path, is_missing())
    } else if message.starts_with("must be ") {
        (path, message.into())
    } else if message.ends_with("expected a sequence") {
        (path, format!("must be a list, as in {example}"))
    } else {
        (path, format!("must be a JSON object, as in {example}"))
    };
    match field.strip_prefix('.') {
        Some(field) => Problem::invalid(field, &fault),
        None => Problem::new(ErrorCode::InvalidRequest, format!("The body {fault}.")),
    }
}

fn known_fields_in(message: &str) -> String {
    match message.rsplit_once(", expected ") {
        Some((_, list)) if !message.ends_with("there are no fields") => {
            list.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ")
        }
        _ => "none".into(),
    }
}
