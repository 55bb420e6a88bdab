//! Converts the fields that several bodies share. Serde cannot flatten a shared struct into one
//! that refuses unknown fields, so each body lists them itself.

use std::num::NonZeroU16;

use super::{Choice, Digits, Flag, Object, Text, Whole};
use crate::api::{ErrorCode, Problem};
use crate::rules::{Code, Length, MAX_GUESSES, Name, NameError, RoomOptions, Rules, Zero};

pub type MaxAttempts = Whole<1, { MAX_GUESSES as u64 }>;
/// The `max_attempts` of a room or a series, whose games others see.
pub type SharedMaxAttempts = Whole<1, { RoomOptions::MAX_ATTEMPTS as u64 }>;

impl<const MAX: u64> Whole<1, MAX> {
    pub fn attempts(self) -> Option<NonZeroU16> {
        NonZeroU16::new(self.0.try_into().ok()?)
    }
}

pub fn rules_of(
    length: Option<Whole<3, 5>>,
    zero: Option<Choice<Zero>>,
    repeats: Option<Flag>,
    hard: Option<Flag>,
) -> Rules {
    let length = length.and_then(|Whole(digits)| Length::try_from(digits as u8).ok());
    Rules {
        length: length.unwrap_or_default(),
        zero: zero.map_or_else(Zero::default, |Choice(zero)| zero),
        repeats: matches!(repeats, Some(Flag(true))),
        hard: matches!(hard, Some(Flag(true))),
    }
}

/// Reads the `secret` of a body that also sets the rules.
pub fn secret_of(Digits(draft): Digits, rules: Rules) -> Result<Code, Problem> {
    let refuse = |fault| Problem::bad_code("secret", fault, rules).suggesting_option(fault);
    rules.read(&draft).map_err(refuse)
}

/// The entries of a list, which may be absent.
pub fn entries_of<T>(
    field: &str,
    list: Option<Vec<Object<T>>>,
    most: usize,
) -> Result<Vec<T>, Problem> {
    let entries = list.unwrap_or_default();
    if entries.len() > most {
        return Err(Problem::invalid(field, &format!("must be a list of up to {most} entries")));
    }
    Ok(entries.into_iter().map(|Object(entry)| entry).collect())
}

/// A bad name is not quoted back, since it may hold anything.
pub fn name_of(Text(typed): Text, max_length: usize) -> Result<Name, Problem> {
    Name::read_up_to(&typed, max_length).map_err(|fault| {
        let detail = match fault {
            NameError::NothingVisible => "A name needs at least one visible character.".into(),
            NameError::TooLong { found, limit } => {
                format!("The name has {found} code points. Use at most {limit}.")
            }
            NameError::Forbidden(character) => format!(
                "The name holds U+{:04X}, a control or text-direction character. Leave it out.",
                u32::from(character)
            ),
        };
        Problem::new(ErrorCode::BadName, detail).in_field("name")
    })
}
