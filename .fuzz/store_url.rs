//! No value of `--store` makes its parser panic, and none names a store of another kind than its
//! scheme. Parsing connects to nothing.
#![no_main]

use number_baseball::fuzzing::Location;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Location::parse(text) {
        Ok(Location::Memory) => assert_eq!(text, "memory"),
        Ok(Location::Sqlite(path)) => {
            let path = path.to_str().unwrap();
            assert!(text.starts_with("sqlite:") && text.ends_with(path) && !path.is_empty());
        }
        Ok(Location::Redis(topology)) => {
            assert!(!text.starts_with("sqlite:"));
            // A URL's parser skips tabs and line breaks.
            let asks_for_it = text.replace(['\t', '\n', '\r'], "").contains("#insecure");
            assert!(asks_for_it || !topology.trusts_any_certificate());
        }
        Err(_) => {}
    }
});
