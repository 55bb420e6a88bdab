//! What happens to a game when time runs out, and nobody is there.

use serde_json::{Value, json};

use super::{DAY, HOUR};
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{KeepIn, TestClock, TestServer, eventually, on_local_stores};

const PUZZLE: &str = "/daily/2026-12-25/games";

on_every_store![
    whatever_the_clock_decides_counts_for_all,
    a_round_waits_for_its_player,
    a_daily_game_lasts_until_its_puzzle_closes_and_then_counts_as_unsolved,
    a_challenge_that_nobody_finishes_has_a_winner,
];

fn outcomes([won, drawn, lost]: [u8; 3]) -> Value {
    json!({"won": won, "drawn": drawn, "lost": lost})
}

fn whatever_the_clock_decides_counts_for_all(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, other] = deploy(clock.config().fixed_secret("280"));
    let [mina, jun] = ["Mina", "Jun"].map(|name| server.create_player(name));
    let [duel, race] =
        [json!({"mode": "duel"}), json!({})].map(|options| server.create_room(options));
    let [in_duel, in_race] = [&duel, &race].map(|room| (mina.join(room), jun.join(room)).0);
    in_duel.guess("134").expect(200);
    race.as_host("/start").expect(200);
    in_race.guess("280").expect(200);
    jun.join(&server.create_room(json!({"mode": "duel", "computer": "easy", "time_limit": 60})));

    clock.advance(2 * DAY);
    let [mina, jun] = [mina, jun].map(|player| other.player(&player.key));
    mina.comes_to_have("/duels", outcomes([1, 0, 0]));
    mina.comes_to_have("/races", json!({"played": 1, "won": 1}));
    jun.comes_to_have("/duels", outcomes([0, 0, 1]));
    jun.comes_to_have("/races", json!({"played": 1, "won": 0}));
    jun.comes_to_have("/computer/easy", outcomes([0, 0, 1]));
    assert_eq!(jun.listed("results", "status"), json!(vec!["timed_out"; 3]));
    let times = ["09:10:00", "09:02:00", "09:01:00"].map(|time| format!("2026-12-25T{time}Z"));
    assert_eq!(
        (jun.listed("results", "finished_at"), &jun.me()["open"]),
        (json!(times), &json!([]))
    );
}

fn a_round_waits_for_its_player(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, _] = deploy(clock.config().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let pupils = ["Mina", "Jun"].map(|name| league.new_member(name));
    let games = [league.play(&pupils[0], &[]), league.play(&pupils[1], &["134"])];
    // The league lives on for longer than 400 days, since its host looks after it.
    for name in ["Spring", "Autumn"] {
        let expiries = games.each_ref().map(|game| game.read()["expires_at"].clone());
        clock.advance(300 * DAY);
        league.change(json!({"name": name})).expect(200);
        for ((pupil, game), expiry) in pupils.iter().zip(&games).zip(expiries) {
            eventually("the round was renewed", || game.read()["expires_at"] != expiry);
            assert_eq!(pupil.listed("open", "game"), json!([game.id]));
        }
    }
    assert_eq!(league.column("played"), json!([0, 0]));
    for (pupil, game) in pupils.iter().zip(games) {
        assert_eq!(league.try_start(pupil).expect(200)["id"], game.id);
        game.guess("280").expect(200);
    }
    assert_eq!(league.column("points"), json!([12, 11]));
}

fn a_daily_game_lasts_until_its_puzzle_closes_and_then_counts_as_unsolved(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, _] = deploy(clock.config().fixed_secret("2801"));
    let league = server.create_daily_league();
    let [mina, jun, sol] = ["Mina", "Jun", "Sol"].map(|name| league.new_member(name));
    let game = mina.play(PUZZLE, &["1234"; 8]);
    jun.start(PUZZLE, "").delete().expect(204);
    let untouched = jun.start(PUZZLE, "");
    sol.play(PUZZLE, &["2801"]);

    clock.advance(DAY + 3 * HOUR - 1);
    let again = mina.post(PUZZLE, "").expect(200);
    assert_eq!(json!([again["id"], again["attempts"]]), json!([game.id, 8]));
    assert_eq!(sol.post(PUZZLE, "").expect(200)["status"], "solved");

    clock.advance(1);
    mina.post(PUZZLE, "").expect_problem(409, "puzzle_closed");
    assert_eq!([game, untouched].map(|game| game.get("").status), [404, 404]);
    mina.comes_to_have("/daily/days", json!([{"date": "2026-12-25", "attempts": 0}]));
    eventually("it was entered", || league.column("played") == json!([1, 1, 0]));
    assert_eq!(league.column("points"), json!([9, 0, 0]));
    assert_eq!(json!([jun.me()["daily"]["played"], jun.me()["open"]]), json!([0, []]));
}

fn a_challenge_that_nobody_finishes_has_a_winner(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, _] = deploy(clock.config());
    let [sender, mina, jun] = ["Sol", "Mina", "Jun"].map(|name| server.create_player(name));
    let room = sender.create_room(json!({"start": "now", "secret": "280"}));
    let (slow, quick) = (mina.join(&room), jun.join(&room));
    for (game, guess) in [(&slow, "134"), (&slow, "280"), (&quick, "280")] {
        game.guess(guess).expect(200);
    }

    clock.advance(31 * DAY - 1);
    jun.comes_to_have("/races", json!({"played": 1, "won": 1}));
    mina.comes_to_have("/results/0/outcome", json!("lost"));
    assert_eq!(sender.listed("hosting", "room"), json!([room.code]));
    assert_eq!(room.column("rank"), json!([2, 1]));
    assert_eq!(room.read()["expires_at"], "2027-01-25T09:00:00Z");
}

#[test]
fn a_race_finishes_when_it_would_have_expired_and_then_lasts_for_its_maker() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store));
        let challenge = json!({"start": "now"});
        let anonymous = server.create_room(challenge.clone());
        let first = server.create_player("Sol").create_room(challenge);
        first.as_host("/finish").expect(200);
        let (rematch, never_begun) =
            (first.rematch(&first.host_key), server.create_room(json!({})));
        let game = anonymous.join("Mina");

        clock.advance(DAY - 1);
        assert_eq!(anonymous.read()["status"], "playing");
        clock.advance(1);
        game.guess("123").expect_problem(409, "game_over");
        assert_eq!(anonymous.column("status"), json!(["timed_out"]));
        never_begun.get().expect(404);
        for (seconds, statuses) in [(DAY - 1, [200, 200]), (1, [404, 200]), (29 * DAY, [404, 404])]
        {
            clock.advance(seconds);
            assert_eq!([&anonymous, &rematch].map(|room| room.get().status), statuses);
        }
    });
}

#[test]
fn a_round_that_can_no_longer_be_entered_expires_like_any_game() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store));
        let [closed, deleted] = [(); 2].map(|()| server.create_series(json!({})));
        let games = [&closed, &deleted].map(|league| league.start(&league.new_member("Mina")));
        closed.change(json!({"closed": true})).expect(200);
        deleted.as_host("DELETE", "", "").expect(204);
        clock.advance(DAY);
        eventually("they had expired", || games.iter().all(|game| game.get("").status == 404));
        assert_eq!(closed.column("played"), json!([0]));
    });
}
