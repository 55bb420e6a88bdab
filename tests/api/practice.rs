//! Past puzzles. The test clock starts at 09:00 UTC on 2026-12-25.

use serde_json::{Value, json};

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Api, Game, TestClock, TestServer};

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;
const PRACTICE: &str = r#"{"practice":true}"#;

on_every_store![
    every_date_from_the_first_puzzle_on_is_kept,
    practice_is_a_result_and_changes_nothing_else
];

fn start(api: &Api, date: &str, body: &str) -> Game {
    api.game(api.post(&format!("/daily/{date}/games"), body).expect(201)["id"].as_str().unwrap())
}

fn secret_of(game: Game) -> Value {
    game.post("/give-up", "").expect(200)["secret"].clone()
}

fn every_date_from_the_first_puzzle_on_is_kept(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, other] = deploy(clock.config());
    assert_eq!(server.get("/daily/today").expect(200)["first_date"], "2026-12-17");
    let game = start(&server, "today", "");
    game.guess("1234").expect(200);
    let secret = if game.read()["status"] == "solved" { json!("1234") } else { secret_of(game) };

    clock.advance(1_000 * DAY);
    let puzzle = other.get("/daily/2026-12-25").expect(200);
    assert_eq!(json!([puzzle["finished"], puzzle["first_date"]]), json!([1, "2026-12-25"]));
    assert_eq!(secret_of(start(&other, "2026-12-25", PRACTICE)), secret);
    other.get("/daily/2026-12-24").expect_problem(404, "puzzle_not_found");
    for body in ["", PRACTICE] {
        other.post("/daily/2026-12-24/games", body).expect_problem(404, "puzzle_not_found");
    }

    // Nobody played on this date. It gets one secret when it is first practised.
    assert_eq!(server.get("/daily/2027-06-01").expect(200)["finished"], 0);
    let [one, two] = [&server, &other].map(|api| secret_of(start(api, "2027-06-01", PRACTICE)));
    assert_eq!(one, two);
}

fn practice_is_a_result_and_changes_nothing_else(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, _] = deploy(clock.config().fixed_secret("2801"));
    let league = server.create_daily_league();
    let mina = league.new_member("Mina");
    clock.advance(2 * DAY);
    mina.play("/daily/2026-12-26/games", &["2801"]);
    let standing = || {
        let (me, puzzle) = (mina.me(), server.get("/daily/2026-12-25").expect(200));
        json!([me["daily"], me["solo"], puzzle, league.column("results")])
    };
    let before = standing();

    let practise = || mina.start("/daily/2026-12-25/games", PRACTICE);
    let game = practise();
    let view = game.read();
    assert_eq!(json!([view["practice"], view["daily"]]), json!([true, "2026-12-25"]));
    assert_eq!(view.get("secret"), None);
    assert_eq!(mina.listed("open", "kind"), json!(["practice"]));
    game.guess("2801").expect(200);
    let deleted = practise();
    deleted.guess("1234").expect(200);
    deleted.delete().expect(204);
    start(&server, "2026-12-25", PRACTICE).guess("2801").expect(200);

    assert_eq!(standing(), before);
    assert_eq!(mina.listed("results", "kind"), json!(["practice", "daily"]));
    assert_eq!(mina.listed("results", "daily"), json!(["2026-12-25", "2026-12-26"]));
}

#[test]
fn practice_begins_only_once_the_puzzle_has_closed() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    clock.advance(27 * HOUR - 1);
    for date in ["2026-12-25", "today", "2026-12-27"] {
        let refused = server.post(&format!("/daily/{date}/games"), PRACTICE);
        refused.expect_problem(422, "invalid_request");
        assert_eq!(refused.json["field"], "practice");
    }
    server.post("/daily/2026-12-28/games", PRACTICE).expect_problem(404, "puzzle_not_found");
    assert_eq!(start(&server, "2026-12-25", r#"{"practice":false}"#).read().get("practice"), None);
    clock.advance(1);
    start(&server, "2026-12-25", PRACTICE).post("/hints", "").expect(200);
}
