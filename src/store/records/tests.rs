//! A released sample is read with nothing lost: it is written again as it was. The kinds whose
//! format has changed shape are tested through the API, in `tests/api`.

use serde_json::Value;

use super::*;
use crate::rules::Puzzle;

fn rewritten<R: Record>(sample: &[u8]) -> String {
    R::decode(sample).unwrap().encode()
}

#[test]
fn a_sample_is_read_whole_and_written_in_the_newest_version() {
    let mut count = 0;
    for entry in std::fs::read_dir("tests/samples").unwrap().map(Result::unwrap) {
        let sample = std::fs::read(entry.path()).unwrap();
        let (written, newest) = match entry.file_name().to_str().unwrap().split('-').next() {
            Some("record") => (StoredGame::decode_with_version(&sample).unwrap().1.encode(), 4),
            Some("room") => (rewritten::<StoredRoom>(&sample), 3),
            Some("signpost") => (rewritten::<MatchOffer>(&sample), 1),
            Some("puzzle") => (rewritten::<Puzzle>(&sample), 2),
            _ => continue,
        };
        let mut expected: Value = serde_json::from_slice(&sample).unwrap();
        expected["version"] = newest.into();
        assert_eq!(written.parse::<Value>().unwrap(), expected, "{entry:?}");
        count += 1;
    }
    assert_eq!(count, 14);
}
