//! Whatever is read as a room's code has ten letters or digits, and reads back as itself.
#![no_main]

use number_baseball::fuzzing::RoomCode;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(code) = RoomCode::parse(text) else { return };
    assert_eq!(text.chars().filter(|c| c.is_alphanumeric()).count(), 10);
    assert_eq!(RoomCode::parse(&code.expose()), Some(code));
});
