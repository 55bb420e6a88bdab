//! What a solo game does on every store.

use std::time::Duration;

use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::socket::{Socket, post_request};
use crate::harness::{TestClock, at_once, eventually};

on_every_store![
    a_game_is_played_to_a_win,
    guesses_sent_at_once_each_get_their_own_attempt,
    of_right_guesses_sent_at_once_one_wins,
    a_retry_sent_many_times_at_once_counts_once,
    every_option_and_the_hints_are_kept,
    a_deleted_game_is_gone_for_every_move,
    only_a_change_renews_a_game,
    a_game_expires,
    a_client_that_has_finished_sending_gets_its_replies,
];

fn a_game_is_played_to_a_win(deploy: Deploy) {
    let apis = deploy(Config::default());
    let id = apis[0].create_280().id;
    let turns = [("134", 0, 0), ("238", 1, 1), ("820", 2, 1), ("028", 3, 0), ("280", 0, 3)];
    for (attempt, (guess, ball, strike)) in (1..).zip(turns) {
        assert_eq!(
            apis[attempt % 2].game(&id).guess(guess).expect(200),
            json!({"ball": ball, "strike": strike, "attempt": attempt, "solved": attempt == 5})
        );
    }
    let game = apis[0].game(&id).read();
    assert_eq!((&game["status"], &game["secret"]), (&json!("solved"), &json!("280")));
}

fn guesses_sent_at_once_each_get_their_own_attempt(deploy: Deploy) {
    let apis = deploy(Config::default());
    let id = apis[0].create_280().id;
    let guess =
        |n: usize| apis[n % 2].game(&id).guess("123").expect(200)["attempt"].as_u64().unwrap();
    let mut attempts = at_once(200, guess);
    attempts.sort_unstable();
    assert_eq!(attempts, (1..=200).collect::<Vec<_>>());
}

fn of_right_guesses_sent_at_once_one_wins(deploy: Deploy) {
    let apis = deploy(Config::default());
    let id = apis[0].create_280().id;
    let replies = at_once(20, |n| apis[n % 2].game(&id).guess("280"));
    assert_eq!(replies.iter().filter(|reply| reply.json["solved"] == true).count(), 1);
    assert_eq!(replies.iter().filter(|reply| reply.json["code"] == "game_over").count(), 19);
}

fn a_retry_sent_many_times_at_once_counts_once(deploy: Deploy) {
    let apis = deploy(Config::default());
    let id = apis[0].create_280().id;
    let replies = at_once(20, |n| apis[n % 2].game(&id).guess_as("238", 1));
    assert!(replies.iter().all(|reply| reply.expect(200)["attempt"] == 1));
    assert_eq!(
        replies.iter().filter(|reply| reply.header("idempotent-replayed").is_none()).count(),
        1
    );
    assert_eq!(apis[1].game(&id).read()["attempts"], 1);
}

fn every_option_and_the_hints_are_kept(deploy: Deploy) {
    let [one, other] = deploy(TestClock::default().config());
    let game = one.create(json!({"length": 4, "zero": "not_first", "repeats": true, "max_attempts": 9, "secret": "1123"}));
    game.guess("1011").expect(200);
    let hint = game.post("/hints", "").expect(200);
    assert_eq!(other.game(&game.id).post("/hints", "").expect(200), hint);
    game.post("/give-up", "").expect(200);
    assert_eq!(
        other.game(&game.id).get("/review").expect(200)["turns"][0]["secrets_after"],
        hint["secrets_left"]
    );
    let expected = json!({
        "id": game.id, "status": "gave_up", "length": 4, "zero": "not_first", "repeats": true,
        "hard": false, "max_attempts": 9, "attempts": 1, "hints_used": 1, "secret": "1123",
        "history": [{"attempt": 1, "guess": "1011", "ball": 1, "strike": 1}],
        "created_at": "2026-12-25T09:00:00Z", "expires_at": "2026-12-26T09:00:00Z",
    });
    assert_eq!(other.game(&game.id).read(), expected);
}

fn a_deleted_game_is_gone_for_every_move(deploy: Deploy) {
    let [one, other] = deploy(Config::default());
    let game = one.create_280();
    other.game(&game.id).delete().expect(204);
    for reply in [
        game.guess("123"),
        game.post("/give-up", ""),
        game.post("/hints", ""),
        game.delete(),
        game.get(""),
    ] {
        reply.expect_problem(404, "game_not_found");
    }
}

fn only_a_change_renews_a_game(deploy: Deploy) {
    let clock = TestClock::default();
    let game = deploy(clock.config())[0].create_280();
    let expiry_after = |action: &dyn Fn() -> u16| {
        clock.advance(1);
        (action(), game.read()["expires_at"].as_str().unwrap()[17..19].parse::<u8>().unwrap())
    };
    assert_eq!(expiry_after(&|| game.guess("123").status), (200, 1));
    assert_eq!(expiry_after(&|| game.guess_as("123", 1).status), (200, 1));
    assert_eq!(expiry_after(&|| game.guess("112").status), (422, 1));
    assert_eq!(expiry_after(&|| game.post("/hints", "").status), (200, 4));
    assert_eq!(expiry_after(&|| game.post("/hints", "").status), (200, 4));
    assert_eq!(expiry_after(&|| game.post("/give-up", "").status), (200, 6));
    assert_eq!(expiry_after(&|| game.post("/give-up", "").status), (200, 6));
}

fn a_game_expires(deploy: Deploy) {
    let game = deploy(Config::default().ttl(Duration::from_millis(300)))[0].create_280();
    eventually("the game expired", || game.get("").status == 404);
    game.guess("123").expect_problem(404, "game_not_found");
}

fn a_client_that_has_finished_sending_gets_its_replies(deploy: Deploy) {
    let [server, _] = deploy(Config::default());
    for _ in 0..20 {
        let game = server.create_280();
        let guess = post_request(&game.path("/guesses"), json!({"guess": "123"}));
        let hint = post_request(&game.path("/hints"), "");
        let mut socket = Socket::open(&server, &(guess + &hint)).finish_sending();
        assert_eq!(socket.reply().expect(200)["attempt"], 1);
        assert!(socket.reply().expect(200)["guess"].is_string());
        socket.expect_closed();
    }
}
