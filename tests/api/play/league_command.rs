//! The `league` command.

use number_baseball::Config;
use serde_json::json;

use super::home::Home;
use super::{complaint, screen};
use crate::harness::{PausedServer, TestServer};

fn code_in(shown: &str) -> &str {
    shown.trim_end().rsplit_once("#league=").expect(shown).1
}

#[test]
fn anyone_sees_a_table_and_its_csv_without_joining() {
    let (server, home) = (TestServer::with(Config::default().fixed_secret("280")), Home::new());
    let league = server.create_series(json!({"rank_by": "skill"}));
    league.play(&league.new_member("=민아"), &["280"]);
    league.skill_points();
    for place in [
        format!("{}/#league={}.", server.url, league.code),
        format!("{} --server {}", league.code.to_lowercase(), server.url),
    ] {
        let shown = home.run(&format!("league {place}"), "");
        assert!(shown.contains("1  =민아  12      8.03") && shown.contains("by skill"), "{shown}");
        assert_eq!(home.run(&format!("league {place} --csv"), ""), league.get("/table.csv").text);
        assert!(home.refusal(&format!("league {place} --month 2026-12")).contains("--month"));
        assert!(home.refusal(&format!("league {place} --leave")).contains("not logged in"));
    }
    assert!(home.key_files().is_empty() && league.column("name") == json!(["=민아"]));
    assert!(home.refusal(&format!("league {}", league.code)).contains("--server"));
    assert!(home.refusal("league nonsense").contains("ten letters"));
}

#[test]
fn a_teacher_makes_a_series_in_their_own_time_zone_and_closes_it() {
    let server = TestServer::start();
    let [teacher, pupil] =
        ["Sol", "Mina"].map(|name| Home::of(&server.create_player(name), &server));
    let flags =
        "--rounds 3 --length 4 --max-attempts 9 --rank-by skill --opens-at 2100-03-02T09:00";
    let mut create = teacher.command(&format!("league --create Class {flags}"));
    let shown = screen(create.args(["--closes-at", "2100-03-02 09:40"]).env("TZ", "KST-9"), "");
    let code = code_in(&shown);
    let made = server.get(&format!("/leagues/{code}")).expect(200);
    let options = ["rounds", "length", "max_attempts", "rank_by", "opens_at", "closes_at"]
        .map(|field| &made[field]);
    assert_eq!(
        json!(options),
        json!([3, 4, 9, "skill", "2100-03-02T00:00:00Z", "2100-03-02T00:40:00Z"])
    );

    assert!(pupil.refusal(&format!("league {code} --close")).contains("Only the player who made"));
    assert!(teacher.run(&format!("league {code} --close"), "").contains("has closed"));
    assert_eq!(server.get(&format!("/leagues/{code}")).json["closed"], true);
}

#[test]
fn a_member_leaves_a_daily_league() {
    let server = TestServer::start();
    let mina = server.create_player("Mina");
    let home = Home::of(&mina, &server);
    let shown = home.run("league --create Family", "");
    let league = server.league(code_in(&shown), "");
    let leave = format!("league {} --leave", league.code);
    assert!(home.refusal(&leave).contains("not a member"));
    league.join(&mina).expect(201);
    assert!(
        home.run(&format!("league {} --csv --month 2100-02", league.code), "")
            .contains("2100-02-28")
    );
    assert!(home.run(&leave, "").contains("You have left"));
    assert_eq!(league.column("name"), json!([]));
}

#[test]
fn options_that_cannot_work_are_named_and_make_nothing() {
    let server = TestServer::start();
    let mina = server.create_player("Mina");
    let home = Home::of(&mina, &server);
    for (flags, named) in [
        ("--length 5 --rank-by skill", "--rank-by"),
        ("--closes-at 2020-01-01T09:00", "--closes-at"),
        ("--opens-at 2100-01-02T09:00 --closes-at 2100-01-01T09:00", "--closes-at"),
    ] {
        let message = home.refusal(&format!("league --create Class --rounds 3 {flags}"));
        assert!(message.contains(named), "{message}");
    }
    assert!(complaint(home.command("league --create").arg("x".repeat(41))).contains("1 to 40"));
    for (flags, named) in [
        ("--create Class --hard", "--rounds"),
        ("--create Class --rounds 3 --opens-at soon", "--opens-at"),
        ("7KQ2MX9D4B --rounds 3", "--rounds"),
        ("7KQ2MX9D4B --closes-at 2100-01-01T09:00", "--closes-at"),
        ("7KQ2MX9D4B --leave --close", "--close"),
    ] {
        let output = home.command(&format!("league {flags}")).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{flags}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(named), "{flags}");
    }
    assert_eq!(mina.me()["leagues"], json!([]));
}

#[test]
fn a_table_by_skill_is_called_final_only_once_its_rounds_are_reviewed() {
    let server = PausedServer::with(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"rank_by": "skill"}));
    let mina = league.new_member("Mina");
    league.play(&mina, &["280"]);
    league.change(json!({"closed": true})).expect(200);
    let (home, show) = (Home::of(&mina, &server), format!("league {}", league.code));
    let shown = home.run(&show, "");
    assert!(shown.contains("0.00+") && shown.contains("final once"), "{shown}");
    server.advance(1);
    league.skill_points();
    assert!(home.run(&show, "").contains("is final"));
    assert!(home.run("me", "").contains("Class (rank 1, 8.03 skill points)"));
}
