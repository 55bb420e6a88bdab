//! The stored format of a game.

use serde_json::json;

use crate::harness::sample::SampleServer;

/// Every release must read this file as it is.
pub const SAMPLE_V1: &str = include_str!("../samples/record-v1.json");
const ID: &str = "0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c";

#[test]
fn a_game_that_could_not_have_happened_is_told_from_a_later_version() {
    let of_version_1 = [
        ("/version", json!(0)),
        ("/secret", json!("0123")),
        ("/guesses", json!(["1123", "4567"])),
        ("/guesses", json!(["12", "4567"])),
        ("/max_attempts", json!(1)),
        ("/max_attempts", json!(10_001)),
        ("/hints_used", json!(4)),
        ("/hints_used", json!(0)),
        ("/last_hinted_turn", json!(4)),
        ("/expires_at_ms", json!(u64::MAX)),
        ("/unknown", json!(1)),
        ("/rules/hard", json!(true)),
    ];
    let of_a_hard_game = [("/guesses", json!(["134", "156"]))];
    let of_a_round = [("/daily", json!("2026-12-29")), ("/league/round", json!(0))];
    let samples = SampleServer::start();
    for (sample, faults) in [
        (SAMPLE_V1, &of_version_1[..]),
        (include_str!("../samples/record-v3-hard.json"), &of_a_hard_game),
        (include_str!("../samples/record-v3-round.json"), &of_a_round),
    ] {
        samples.expect_damaged(&format!("game:{ID}"), sample, faults, |api| api.game(ID).get(""));
    }
}

#[test]
fn the_samples_of_a_daily_game_and_its_puzzle_are_served() {
    let samples = SampleServer::start();
    samples.store(&format!("game:{ID}"), include_str!("../samples/record-v2.json"));
    samples.store("puzzle:2026-12-25", include_str!("../samples/puzzle-v1.json"));
    assert_eq!(samples.server.game(ID).read()["daily"], "2026-12-25");
    assert_eq!(samples.server.get("/daily/2026-12-25").expect(200)["histogram"][1], 1);
    let game = samples.server.post("/daily/2026-12-25/games", "").expect(201);
    let guess = samples.server.game(game["id"].as_str().unwrap()).guess("2801");
    assert_eq!(guess.expect(200)["solved"], true);
}
