//! A released sample is read with nothing lost: it is written again as it was. The kinds whose
//! format has changed shape are tested through the API, in `tests/api`.

use serde_json::Value;

use super::*;
use crate::rules::{FirstPuzzle, League, Player, Puzzle, Scorecard, Scoresheet};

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

#[test]
fn every_kind_of_record_in_the_file_of_release_2_0_is_read_whole() {
    let sample =
        rusqlite::Connection::open("file:tests/samples/file-2.0.sqlite?immutable=1").unwrap();
    let sql = "SELECT key, record FROM records UNION ALL SELECT 'entry', entry FROM entries";
    let mut rows = sample.prepare(sql).unwrap();
    let mut kinds = std::collections::BTreeSet::new();
    for row in rows.query_map([], |row| <(String, String)>::try_from(row)).unwrap() {
        let (key, text) = row.unwrap();
        let (kind, bytes) = (key.split(':').next().unwrap(), text.as_bytes());
        let written = match kind {
            "entry" => encode_entry(&decode_entry(&text).unwrap()),
            "first-puzzle" => rewritten::<FirstPuzzle>(bytes),
            "game" => rewritten::<StoredGame>(bytes),
            "league" => rewritten::<League>(bytes),
            "match" => rewritten::<MatchOffer>(bytes),
            "player" => rewritten::<Player>(bytes),
            "puzzle" => rewritten::<Puzzle>(bytes),
            "receipt" => rewritten::<Receipt>(bytes),
            "room" => rewritten::<StoredRoom>(bytes),
            "scorecard" => rewritten::<Scorecard>(bytes),
            "scoresheet" => rewritten::<Scoresheet>(bytes),
            _ => panic!("{key}"),
        };
        assert_eq!(written.parse::<Value>().unwrap(), text.parse::<Value>().unwrap(), "{key}");
        kinds.insert(kind.to_owned());
    }
    assert_eq!(kinds.len(), 11);
}
