//! What a league leaves in files and logs, and how it gets past a damaged record.

use number_baseball::Config;
use rusqlite::Connection;
use serde_json::json;

use crate::harness::{
    Api, Binary, Database, Reply, TestClock, TestServer, command, eventually, free_port,
};

fn stored_keys(database: &Database) -> Vec<String> {
    let db = Connection::open(database.path()).unwrap();
    let mut select = db.prepare("SELECT key FROM records ORDER BY key").unwrap();
    select.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_damaged_league_does_not_keep_its_member_from_being_deleted() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()));
    let league = server.create_series(json!({}));
    let mina = league.new_member("Mina");
    league.start(&mina);
    server.stop();
    let damage = "UPDATE records SET record = '{}' WHERE key GLOB 'league:*'";
    assert_eq!(Connection::open(database.path()).unwrap().execute(damage, []), Ok(1));

    let server = TestServer::with(Config::default().store(database.url()));
    server.player(&mina.key).send("DELETE", "/me", "").expect(204);
    server.stop();
    let is_minas = |key: &String| key.starts_with("player:") || key.starts_with("scorecard:");
    assert_eq!(stored_keys(&database).into_iter().find(is_minas), None);
}

#[test]
fn scorecards_go_with_their_player_or_league() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()));
    let (deleted, kept) = (server.create_daily_league(), server.create_daily_league());
    deleted.new_member("Mina");
    deleted.as_host("DELETE", "", "").expect(204);
    kept.new_member("Jun").send("DELETE", "/me", "").expect(204);
    for member in 2..5 {
        kept.new_member("Sol");
        kept.remove(member).expect(204);
    }
    server.stop();
    let scorecards = stored_keys(&database).into_iter().filter(|key| key.starts_with("scorecard:"));
    assert_eq!(scorecards.inspect(|key| assert!(key.contains(&kept.code))).count(), 3);
}

#[test]
fn scoresheets_go_with_their_player_their_league_or_a_retake() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()).fixed_secret("280"));
    let [deleted, kept] = [(); 2].map(|()| server.create_series(json!({"rounds": 101})));
    let [mina, jun] = ["Mina", "Jun"].map(|name| kept.new_member(name));
    (0..101).for_each(|_| drop(kept.play(&jun, &["280"])));
    kept.play(&mina, &["280"]);
    deleted.play(&deleted.new_member("Sol"), &["280"]);
    let sheets =
        || stored_keys(&database).iter().filter(|key| key.starts_with("scoresheet:")).count();
    assert_eq!(sheets(), 4);
    deleted.as_host("DELETE", "", "").expect(204);
    jun.send("DELETE", "/me", "").expect(204);
    assert_eq!(sheets(), 1);
    assert_eq!(kept.rounds(1, "secret"), json!(["280"]));
    kept.retake(1).expect(204);
    assert_eq!(sheets(), 0);
}

#[test]
fn a_damaged_scoresheet_costs_no_result() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()).fixed_secret("280"));
    let league = server.create_series(json!({}));
    let mina = league.new_member("Mina");
    league.play(&mina, &["280"]);
    let damage = "UPDATE records SET record = '{}' WHERE key GLOB 'scoresheet:*'";
    assert_eq!(Connection::open(database.path()).unwrap().execute(damage, []), Ok(1));
    league.play(&mina, &["238", "280"]);
    assert_eq!(league.rounds(1, "points"), json!([11, 12]));
}

#[test]
fn no_code_key_token_or_name_is_in_a_log_or_a_metric() {
    let metrics_port = free_port().to_string();
    let flags = ["--port", "0", "--access-log", "--metrics-port", &metrics_port];
    let server = Binary::spawn(command(&flags).env("RUST_LOG", "trace"));
    let league = server.create_league(json!({"name": "Featherstone", "kind": "series"}));
    league.start(&league.new_member("Philomena"));
    let token_in = |reply: Reply| reply.expect(201)["token"].as_str().unwrap().to_owned();
    let (heir, handover) =
        (server.create_player("Jun"), token_in(league.as_host("POST", "/members/1/handover", "")));
    heir.post(&league.path("/members"), json!({"handover": handover})).expect(200);
    let device = token_in(heir.post("/me/device-tokens", ""));
    server.post("/me/devices", json!({"token": device})).expect(200);
    heir.send("PUT", "/page/key", "").expect(204);
    eventually("the last request was logged", || server.log().contains("/page/key"));

    let metrics = Api::new(&format!("http://127.0.0.1:{metrics_port}")).get("/metrics").text;
    assert!(metrics.contains("baseball_leagues_created_total 1\n"));
    let told = server.log() + &metrics;
    for hidden in
        ["Featherstone", "Philomena", &league.code, &league.host_key, &handover, &device, &heir.key]
    {
        assert!(!told.contains(hidden), "{hidden}");
    }
}

#[test]
fn a_damaged_scorecard_does_not_keep_another_member_from_being_deleted() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()));
    let league = server.create_series(json!({}));
    league.start(&league.new_member("Jun"));
    let damage = "UPDATE records SET record = '{}' WHERE key GLOB 'scorecard:*'";
    let mina = league.new_member("Mina");
    assert_eq!(Connection::open(database.path()).unwrap().execute(damage, []), Ok(1));
    mina.send("DELETE", "/me", "").expect(204);
}

#[test]
fn a_league_and_a_player_that_expire_leave_nothing_and_nor_does_a_crash() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()).fixed_secret("280"));
    let [expired, half_deleted] = [(); 2].map(|()| server.create_series(json!({})));
    for league in [&expired, &half_deleted] {
        let mina = league.new_member("Mina");
        league.play(&mina, &["280"]);
        league.start(&mina);
        league.skill_points();
    }
    let db = Connection::open(database.path()).unwrap();
    db.execute("DELETE FROM records WHERE key = 'league:' || ?1", [&half_deleted.code]).unwrap();
    clock.advance(400 * super::DAY);
    eventually("only ended games were left", || {
        let sql =
            "SELECT 1 FROM records WHERE expires_at_ms > 1798275600000 UNION SELECT 1 FROM entries";
        !db.prepare(sql).unwrap().exists([]).unwrap()
    });
}
