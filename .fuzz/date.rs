//! A date has one spelling, and the times of its puzzle can be written.
#![no_main]

use number_baseball::fuzzing::{Date, Puzzle};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(date) = Date::parse(text) else { return };
    assert_eq!(date.to_string(), text);
    assert_eq!(Date::in_utc_at(date.midnight()), Some(date));
    assert!(Puzzle::opens_at(date).to_string() < Puzzle::closes_at(date).to_string());
});
