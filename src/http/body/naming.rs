//! The body that holds only the name of a player or a member.

use serde::Deserialize;

use super::{Body, Text, name_of};
use crate::api::Problem;
use crate::rules::{MAX_NAME_LENGTH, Name};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NameFields {
    name: Text,
}

impl Body for Name {
    type Fields = NameFields;
    const EXAMPLE: &str = r#"{"name":"Mina"}"#;
}

impl TryFrom<NameFields> for Name {
    type Error = Problem;

    fn try_from(fields: NameFields) -> Result<Self, Problem> {
        name_of(fields.name, MAX_NAME_LENGTH)
    }
}
