//! Names, repeated joins, leaving and being removed.

use serde_json::json;

use crate::harness::TestServer;

const KEY: (&str, &str) = ("idempotency-key", "c0ffee00-1234-4abc");

#[test]
fn a_name_is_trimmed_and_normalised() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    let twenty_syllables_in_jamo = "\u{1100}\u{1161}".repeat(20);
    let names = [
        ("\u{feff} Mina\r\n", "Mina".to_owned()),
        ("\u{3000}\u{1106}\u{1175}\u{11ab}\u{110b}\u{1161}", "민아".into()),
        (&twenty_syllables_in_jamo, "가".repeat(20)),
        ("👩‍👩‍👧 ❤️", "👩‍👩‍👧 ❤️".into()),
        ("<b>\"=1+1\"</b>", "<b>\"=1+1\"</b>".into()),
        ("Mi na", "Mi na".into()),
        ("\u{200e} Sora\u{200f} ", "Sora".into()),
    ];
    for (typed, _) in &names {
        room.join(typed);
    }
    assert_eq!(room.column("name"), json!(names.map(|(_, shown)| shown)));
}

#[test]
fn a_bad_name_is_refused_with_its_cause() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    for (name, cause) in [
        ("", "visible"),
        (" \t", "visible"),
        ("\u{3164}", "visible"),
        ("\u{200b}\u{2800}\u{fe0f}", "visible"),
        ("\u{fff9}\u{13430}\u{1d159}", "visible"),
        ("123456789012345678901", "21 code points"),
        ("a\nb", "U+000A"),
        ("\u{1b}[31m", "U+001B"),
        ("a\u{85}b", "U+0085"),
        ("a\u{2028}b", "U+2028"),
        ("\u{202e}anim", "U+202E"),
        ("a\u{200f}b", "U+200F"),
        ("\u{202a}a\u{202c}", "U+202A"),
        ("a\u{2066}", "U+2066"),
    ] {
        let detail = room.try_join(name).expect_problem(422, "bad_name");
        assert!(detail.contains(cause), "{name:?}: {detail}");
    }
    for body in [json!({}), json!({"name": 7}), json!({"name": "A", "secret": "280"})] {
        room.join_with(&[], body).expect_problem(422, "invalid_request");
    }
    assert_eq!(room.read()["revision"], 1);
}

#[test]
fn a_name_is_taken_whatever_its_case_width_and_invisible_characters() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    for (first, lookalikes) in [
        ("Mina Kim", &["mina KIM", "Mi\u{200b}na Kim", "Mina\u{a0} Kim", "\u{3164} Mina Kim"][..]),
        ("Straße", &["STRASSE", "STRAẞE", "Straße\u{fff9}"]),
        ("Jun 2", &["Ｊｕｎ\u{3000}２", "ｊＵＮ 2", "𝐉𝐮𝐧 ²"]),
        ("ガ", &["ｶﾞ"]),
        ("ΟΔΟΣ", &["οδοσ", "οδος"]),
        ("é", &["e\u{301}", "E\u{200d}\u{301}"]),
    ] {
        room.join(first);
        for name in lookalikes {
            room.try_join(name).expect_problem(409, "name_taken");
        }
    }
}

#[test]
fn a_join_is_refused_for_the_first_reason_that_applies() {
    let server = TestServer::start();
    let (room, mina, _) = server.begin_duel(json!({}));
    room.try_join("Mina").expect_problem(409, "room_full");
    mina.post("/give-up", "").expect(200);
    room.try_join("Mina").expect_problem(409, "room_over");
    room.try_join("").expect_problem(422, "bad_name");
}

#[test]
fn a_repeated_join_gets_the_same_game_as_it_now_stands() {
    let server = TestServer::start();
    let room = server.create_room(json!({"mode": "duel"}));
    let join = |name| room.join_with(&[KEY], json!({"name": name}));
    let first = join("Mina");
    let game = room.game_in(&first);
    assert_eq!(first.header("idempotent-replayed"), None);
    let expect_replay = |status: &str| {
        let again = join(" Mina ");
        assert_eq!(again.expect(201), game.read());
        assert_eq!(again.json["status"], status);
        assert_eq!(again.header("idempotent-replayed"), Some("true"));
        assert_eq!(again.header("location").unwrap(), game.path(""));
    };
    expect_replay("waiting");
    join("Jun").expect_problem(422, "invalid_request");
    let jun = room.join("Jun");
    expect_replay("playing");
    jun.post("/give-up", "").expect(200);
    expect_replay("stopped");
    game.delete().expect(204);
    join("Mina").expect_problem(409, "room_over");
}

#[test]
fn an_idempotency_key_has_16_to_128_visible_characters() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    let join = |key: &str| room.join_with(&[(KEY.0, key)], json!({"name": key.len().to_string()}));
    for key in ["x".repeat(15), "x".repeat(129), "with a space in the middle".into()] {
        assert!(join(&key).expect_problem(422, "invalid_request").contains("Idempotency-Key"));
    }
    for length in [16, 128] {
        join(&"~".repeat(length)).expect(201);
    }
}

#[test]
fn leaving_a_waiting_room_frees_the_name_and_the_key_but_the_seat_is_not_used_again() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    let join = || room.game_in(&room.join_with(&[KEY], json!({"name": "Mina"})));
    let first = join();
    first.delete().expect(204);
    first.get("").expect_problem(404, "game_not_found");
    assert_ne!(join().id, first.id);
    assert_eq!(room.column("seat"), json!([2]));
}

#[test]
fn a_player_who_leaves_a_running_race_stays_listed() {
    let server = TestServer::start();
    let room = server.create_room(json!({"secret": "280"}));
    let [solved, running, _] = ["A", "B", "C"].map(|name| room.join(name));
    room.as_host("/start").expect(200);
    solved.guess("280").expect(200);
    for game in [solved, running] {
        game.delete().expect(204);
        game.delete().expect_problem(404, "game_not_found");
        room.post_as(&game.id, "/start").expect_problem(403, "not_allowed");
    }
    assert_eq!(room.column("status"), json!(["solved", "gave_up", "playing"]));
    room.try_join("B").expect_problem(409, "name_taken");
}

#[test]
fn an_open_race_keeps_only_the_solved_games_of_those_who_leave_before_its_end() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280", "max_attempts": 1}));
    let [solved, lost, running, late] = ["A", "B", "C", "D"].map(|name| room.join(name));
    solved.guess("280").expect(200);
    lost.guess("123").expect(200);
    for game in [solved, lost, running] {
        game.delete().expect(204);
    }
    room.as_host("/finish").expect(200);
    late.delete().expect(204);
    assert_eq!(room.column("name"), json!(["A", "D"]));
}

#[test]
fn the_host_removes_a_player_until_the_finish() {
    let server = TestServer::start();
    let room = server.create_room(json!({"secret": "280"}));
    let [stays, goes] = ["A", "B"].map(|name| room.join(name));
    room.as_host("/start").expect(200);
    stays.guess("280").expect(200);
    room.send_as(&stays.id, "DELETE", "/players/2", "").expect_problem(403, "not_allowed");
    room.remove("B").expect_problem(422, "invalid_request");
    for seat in [7, 2, 2] {
        room.remove(seat).expect(204);
    }
    goes.get("").expect_problem(404, "game_not_found");
    assert_eq!((&room.read()["status"], room.column("name")), (&json!("finished"), json!(["A"])));
    room.remove(1).expect_problem(409, "room_over");
}

#[test]
fn the_code_is_no_key_and_a_key_opens_only_its_own_room() {
    let server = TestServer::start();
    let (room, other) = (server.create_room(json!({})), server.create_room(json!({})));
    let [player, _] = ["A", "B"].map(|name| room.join(name));
    // This id has the room's code in it, but one wrong digit among its random ones.
    let forged =
        format!("{}{}", if player.id.starts_with('0') { '1' } else { '0' }, &player.id[1..]);
    server.game(&forged).get("").expect_problem(404, "game_not_found");
    for action in ["/start", "/finish", "/rematch"] {
        server.post(&room.path(action), "").expect_problem(403, "not_allowed");
        for key in [&room.code, &other.host_key, &other.join(action).id, &forged] {
            room.post_as(key, action).expect_problem(403, "not_allowed");
        }
    }
    let lower_case = format!("bearer  {}", room.host_key);
    server.send("POST", &room.path("/start"), &[("authorization", &lower_case)], b"").expect(200);
}
