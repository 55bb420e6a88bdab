//! No limit drops a result.

use number_baseball::Config;
use rusqlite::Connection;
use serde_json::{Value, json};

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Database, Player, Redis, TestClock, TestServer, at_once, eventually};

on_every_store![
    games_beyond_those_that_are_listed_count,
    a_race_is_won_after_100_other_results,
    more_deadlines_than_one_batch_holds_all_count
];

fn games_beyond_those_that_are_listed_count(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let mina = server.create_player("Mina");
    let games: Vec<_> = (0..60).map(|_| mina.start("/games", "")).collect();
    let ids = |range: std::ops::Range<usize>| {
        Value::from_iter(games[range].iter().rev().map(|game| &*game.id))
    };
    assert_eq!(mina.listed("open", "game"), ids(10..60));
    games[40..].iter().for_each(|game| drop(game.guess("280").expect(200)));
    assert_eq!(mina.listed("open", "game"), ids(0..40));
    games[..40].iter().for_each(|game| drop(game.guess("280").expect(200)));
    assert_eq!(mina.me()["solo"][0]["won"], 60);

    let games: Vec<_> = (0..220).map(|_| mina.start("/games", "")).collect();
    games.iter().for_each(|game| drop(game.guess("280").expect(200)));
    assert_eq!(mina.me()["solo"][0]["won"], 60 + 220);
}

fn a_race_is_won_after_100_other_results(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let (mina, room) = (server.create_player("Mina"), server.create_room(json!({"start": "now"})));
    mina.join(&room).guess("280").expect(200);
    (0..100).for_each(|_| drop(mina.play("/games", &["280"])));
    room.as_host("/finish").expect(200);
    assert_eq!(mina.me()["races"], json!({"played": 1, "won": 1}));
}

fn more_deadlines_than_one_batch_holds_all_count(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, _] = deploy(clock.config());
    let mina = server.create_player("Mina");
    let race = || mina.join(&server.create_room(json!({"start": "now", "time_limit": 60})));
    at_once(4, |_| (0..75).for_each(|_| drop(race())));
    clock.advance(60);
    eventually("all had counted", || {
        // On Redis a lease ends by the server's clock.
        clock.advance(1);
        mina.me()["races"]["played"] == 300
    });
}

#[test]
fn a_streak_of_1200_dates_is_1200() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let mina = server.create_player("Mina");
    for _ in 0..1_200 {
        mina.play("/daily/today/games", &["2801"]);
        clock.advance(DAY);
    }
    let daily = &mina.me()["daily"];
    assert_eq!(json!([daily["streak"], daily["best_streak"]]), json!([1_200, 1_200]));
}

/// `skip_ahead` makes it seem that the player has had 9,998 more results, and `kept` counts theirs.
fn the_oldest_result_goes_and_still_counts(
    store: String,
    skip_ahead: impl Fn(&Player),
    kept: impl Fn(&Player) -> usize,
) {
    let server = TestServer::with(Config::default().fixed_secret("280").store(store));
    let (mina, room) = (server.create_player("Mina"), server.create_room(json!({"start": "now"})));
    mina.join(&room).guess("280").expect(200);
    skip_ahead(&mina);
    mina.play("/games", &["280"]);
    assert_eq!((mina.listed("results", "kind"), kept(&mina)), (json!(["solo", "race"]), 2));
    mina.play("/games", &["280"]);
    assert_eq!((mina.listed("results", "kind"), kept(&mina)), (json!(["solo", "solo"]), 2));
    let read = |path| mina.send("GET", path, "").expect(200);
    assert_eq!(read("/me/results?kind=race"), json!({"results": [], "next": null}));
    assert_eq!(read("/me/results?limit=2")["next"], Value::Null);
    assert_eq!(read("/me/progress")["months"][1]["kind"], "race");

    at_once(4, |_| room.as_host("/finish").expect(200));
    assert_eq!(mina.me()["races"], json!({"played": 1, "won": 1}));
    mina.send("DELETE", "/me", "").expect(204);
    assert_eq!(kept(&mina), 0);
}

#[test]
fn beyond_10000_results_the_oldest_goes_and_still_counts_on_sqlite() {
    let database = Database::new();
    let db = || Connection::open(database.path()).unwrap();
    let skip = "UPDATE records SET record = json_set(record, '$.results_counted', 9999) WHERE key GLOB 'player:*'";
    the_oldest_result_goes_and_still_counts(
        database.url(),
        |_| db().execute_batch(skip).unwrap(),
        |_| {
            db().query_row("SELECT count(*) FROM entries", [], |row| row.get::<_, u16>(0))
                .unwrap()
                .into()
        },
    );
}

#[test]
#[ignore = "needs redis-server"]
fn beyond_10000_results_the_oldest_goes_and_still_counts_on_redis() {
    let redis = Redis::start(&[]);
    let key = |player: &Player| format!("baseball:player:{}", &player.key[..16]);
    the_oldest_result_goes_and_still_counts(
        redis.url(),
        |player| {
            let record = redis.run::<String>(&["GET", &key(player)]);
            let record = record.replace(r#""results_counted":1,"#, r#""results_counted":9999,"#);
            redis.run(&["SET", &key(player), &record])
        },
        |player| redis.run(&["HLEN", &format!("baseball:entries:{{{}}}", key(player))]),
    );
}

#[test]
fn beyond_10000_results_the_oldest_goes_and_still_counts_in_memory() {
    let server = TestServer::with(Config::default().fixed_secret("280").games_per_hour(0));
    let (mina, room) = (server.create_player("Mina"), server.create_room(json!({"start": "now"})));
    mina.join(&room).guess("280").expect(200);
    at_once(4, |_| (0..2_500).for_each(|_| drop(mina.play("/games", &["280"]))));
    room.as_host("/finish").expect(200);
    let profile = mina.me();
    // The race's entry had been dropped, so it comes back as the newest.
    assert!(mina.listed("results", "kind").as_array().unwrap().contains(&json!("race")));
    assert_eq!(
        json!([profile["solo"][0]["won"], profile["races"]]),
        json!([10_000, {"played": 1, "won": 1}])
    );
}
