//! Whatever is read as a code holds exactly the text's digits, and reads back as itself.
#![no_main]

use number_baseball::fuzzing::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let draft = text.into();
    for rules in Rules::all() {
        if let Ok(code) = rules.read(&draft) {
            assert_eq!(text.chars().filter(|c| c.is_numeric()).count(), rules.length.get());
            assert_eq!(rules.read(&code.to_string().as_str().into()), Ok(code));
        }
    }
});
