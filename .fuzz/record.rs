//! A record that is read can be shown, played on, and stored again without loss.
#![no_main]

use number_baseball::internal::{Record, StoredGame};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut stored) = StoredGame::decode(bytes) else { return };
    assert!(
        stored.created_at.to_string().ends_with('Z')
            && stored.expires_at.to_string().ends_with('Z')
    );
    let _ = stored.game.count_hint(stored.game.board().attempts() + 1);
    let _ = stored.game.guess(&"1234".into(), None);
    assert_eq!(StoredGame::decode(stored.encode().as_bytes()), Ok(stored));
});
