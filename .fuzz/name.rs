//! A name that is accepted is short, visible and harmless, and reads back as itself.
#![no_main]

use number_baseball::fuzzing::{MAX_NAME_LENGTH, Name};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let Ok(name) = Name::read_up_to(typed, MAX_NAME_LENGTH) else { return };
    assert!((1..=20).contains(&name.as_str().chars().count()));
    assert!(!name.as_str().chars().any(char::is_control));
    assert!(!name.appearance().is_empty());
    // Padding a name must not be a way to take one that looks the same.
    let padded = Name::trusted(&format!("\u{200b}{}\u{2800}", name.as_str()));
    assert_eq!(padded.appearance(), name.appearance());
    assert_eq!(Name::read_up_to(name.as_str(), MAX_NAME_LENGTH), Ok(name));
});
