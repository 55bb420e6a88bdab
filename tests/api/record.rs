use number_baseball::internal::{Puzzle, Record, StoredGame};
use serde_json::{Value, json};

/// Every release must read this file as it is.
pub const SAMPLE_V1: &str = include_str!("../samples/record-v1.json");

fn verdict_on_sample_with(field: &str, value: Value) -> String {
    let mut record: Value = serde_json::from_str(SAMPLE_V1).unwrap();
    record[field] = value;
    format!("{:?}", StoredGame::decode(record.to_string().as_bytes()).err())
}

#[test]
fn the_version_1_sample_is_read_whole() {
    let stored = StoredGame::decode(SAMPLE_V1.as_bytes()).unwrap();
    assert_eq!((stored.game.board().attempts(), stored.game.hints_used()), (2, 1));
    assert_eq!(stored.expires_at.to_string(), "2026-12-26T09:00:07Z");
    assert_eq!(stored.encode(), SAMPLE_V1.trim());
}

#[test]
fn a_game_that_could_not_have_happened_is_damaged() {
    for (field, value) in [
        ("version", json!(0)),
        ("version", json!(2)),
        ("version", json!(3)),
        ("player", json!("9f3c2a7d51e08b64")),
        ("daily", json!("2026-12-25")),
        ("secret", json!("0123")),
        ("guesses", json!(["1123", "4567"])),
        ("guesses", json!(["12", "4567"])),
        ("max_attempts", json!(1)),
        ("max_attempts", json!(10_001)),
        ("hints_used", json!(4)),
        ("hints_used", json!(0)),
        ("last_hinted_turn", json!(4)),
        ("expires_at_ms", json!(u64::MAX)),
        ("unknown", json!(1)),
        ("rules", json!({"length": 4, "zero": "not_first", "repeats": true, "hard": true})),
    ] {
        assert_eq!(verdict_on_sample_with(field, value), "Some(Damaged)", "{field}");
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(verdict_on_sample_with("version", json!(4)), "Some(TooNew)");
}

#[test]
fn the_samples_of_a_daily_game_and_its_puzzle_are_read_whole() {
    let sample = include_str!("../samples/record-v2.json");
    let stored = StoredGame::decode(sample.as_bytes()).unwrap();
    assert_eq!(stored.game.puzzle_date().unwrap().to_string(), "2026-12-25");
    assert_eq!(stored.encode(), sample.trim());

    let sample = include_str!("../samples/puzzle-v1.json");
    let puzzle = Puzzle::decode(sample.as_bytes()).unwrap();
    assert_eq!((puzzle.secret.to_string(), puzzle.results.histogram[1]), ("2801".into(), 1));
    assert_eq!(puzzle.encode(), sample.trim());
}
