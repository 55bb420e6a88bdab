//! A key is read only from its own spelling, in either letter case, and no text is two kinds of key.
#![no_main]

use number_baseball::fuzzing::{AdminKey, JoinKey, Key, PlayerKey};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(key) = PlayerKey::parse(text) {
        assert_eq!(key.expose(), text.to_ascii_lowercase());
        assert_eq!(Key::parse(text), None);
    }
    match Key::parse(text) {
        Some(Key::Host(key)) => assert_eq!(key.expose(), text.to_ascii_lowercase()),
        Some(Key::Seat(id)) => assert_eq!(id.expose().to_string(), text.to_ascii_lowercase()),
        Some(Key::Admin) => panic!("only a comparison makes the admin's key"),
        None => {}
    }
    if let Some(key) = JoinKey::parse(text) {
        assert_eq!(key.expose(), text);
    }
    if let Some(key) = AdminKey::parse(text) {
        assert!(key.matches(text) && !key.matches(&text[1..]));
    }
});
