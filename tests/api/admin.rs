//! The operator's key.

use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Binary, TestServer, command};

const KEY: &str = "correct-horse-battery-staple";

on_every_store![it_takes_down_any_room_or_league];

fn it_takes_down_any_room_or_league(deploy: Deploy) {
    let [one, other] = deploy(Config::default().admin_key(KEY));
    let (duel, mina, _) = one.begin_duel(json!({}));
    let mut stream = duel.watch();
    duel.delete().expect_problem(403, "not_allowed");
    for wrong in [&KEY[..27], &format!("{KEY}s"), &KEY.to_uppercase()] {
        duel.send_as(wrong, "DELETE", "", "").expect_problem(403, "not_allowed");
    }
    duel.through(&other).send_as(KEY, "DELETE", "", "").expect(204);
    mina.get("").expect_problem(404, "game_not_found");
    while stream.next().is_some() {}

    let race = one.create_room(json!({"start": "host"}));
    race.join("Something rude");
    race.send_as(KEY, "DELETE", "/players/1", "").expect(204);
    let locked = race.send_as(KEY, "PATCH", "", r#"{"locked":true}"#);
    assert_eq!((&locked.expect(200)["locked"], race.column("seat")), (&json!(true), json!([])));

    let league = one.create_daily_league();
    let member = league.new_member("Mina");
    let as_admin = |rest| other.send("DELETE", &league.path(rest), &[("room-key", KEY)], b"");
    as_admin("/members/1").expect(204);
    assert_eq!(member.me()["leagues"], json!([]));
    as_admin("").expect(204);
    league.get("").expect_problem(404, "league_not_found");
}

#[test]
fn without_the_setting_no_key_is_the_admins() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    for key in [KEY, ""] {
        room.send_as(key, "DELETE", "", "").expect_problem(403, "not_allowed");
    }
}

#[test]
fn its_use_is_logged_without_it_or_the_rooms_code() {
    let variables = [("BASEBALL_ADMIN_KEY", format!("{KEY}\n")), ("RUST_LOG", "trace".into())];
    let server = Binary::spawn(command(&["--port", "0", "--access-log"]).envs(variables));
    let room = server.create_room(json!({}));
    room.set_locked(true).expect(200);
    room.send_as(KEY, "DELETE", "", "").expect(204);
    let log = server.log();
    assert_eq!(log.matches("the admin key was used").count(), 1, "{log}");
    assert!(log.contains(r#"was used method=DELETE route="/rooms/{code}""#), "{log}");
    assert!(!log.contains("horse") && !log.contains(&room.code), "{log}");
}

#[test]
fn a_weak_key_is_refused_and_not_shown() {
    for key in ["hunter2-hunter2-hun", "hunter2 hunter2 hunter2"] {
        let output = command(&["--port", "0", "--admin-key", key]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains("--admin-key must be at least 20") && !message.contains("hunter"));
        assert_eq!(output.status.code(), Some(1));
    }
    assert!(!format!("{:?}", Config::default().admin_key(KEY)).contains("horse"));
}
