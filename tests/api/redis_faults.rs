use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Api, Binary, Redis, Relay, command, crowd, eventually, free_port};

const DURABLE: [&str; 4] = ["--appendonly", "yes", "--appendfsync", "always"];

fn expect_outage(server: &Binary, id: &str) {
    for reply in [
        server.game(id).guess_as("123", 1),
        server.game(id).get(""),
        server.post("/games", ""),
        server.get("/readyz"),
    ] {
        reply.expect_problem(503, "store_unavailable");
    }
    server.get("/healthz").expect(200);
}

fn expect_recovery(server: &Api) {
    eventually("the server recovered", || server.post("/games", "").status == 201);
}

fn make_replica(redis: &Redis) {
    redis.run::<()>(&["REPLICAOF", "127.0.0.1", &free_port().to_string()]);
}

#[test]
#[ignore = "needs redis-server"]
fn the_server_starts_without_redis_and_finds_it_later() {
    let mut redis = Redis::start(&[]);
    redis.process.kill();
    let server = Binary::serve(&["--store", &redis.url()]);
    for _ in 0..50 {
        expect_outage(&server, "0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c");
    }
    let check = command(&["healthcheck", "--port", server.url.rsplit(':').next().unwrap()])
        .output()
        .unwrap();
    assert_eq!(check.status.code(), Some(1));
    redis.restart();
    expect_recovery(&server);
    assert_eq!(server.log().matches("Redis is unavailable").count(), 1, "{}", server.log());
}

#[test]
#[ignore = "needs redis-server"]
fn a_guess_retried_through_a_freeze_counts_once() {
    let redis = Redis::start(&[]);
    let server = Binary::serve(&["--store", &redis.url()]);
    let game = server.create_280();
    redis.process.signal("STOP");
    expect_outage(&server, &game.id);
    redis.process.signal("CONT");
    expect_recovery(&server);
    game.guess_as("123", 1).expect(200);
    assert_eq!(game.read()["attempts"], 1);
}

#[test]
#[ignore = "needs redis-server"]
fn replies_that_are_only_late_reach_the_log() {
    // A guess takes two round trips. They miss the deadline together, or else the first does alone.
    for delay in [800, 1_600] {
        let redis = Redis::start(&[]);
        let relay = Relay::to(&redis);
        let server = Binary::serve(&["--store", &relay.url]);
        let game = server.create_280();
        relay.delay_replies(Duration::from_millis(delay));
        game.guess("123").expect_problem(503, "store_unavailable");
        assert!(server.log().contains("Redis took more than 1.5s"), "{}", server.log());
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_refusal_is_logged_with_its_reason_and_without_the_game() {
    let redis = Redis::start(&["--rename-command", "EVALSHA", ""]);
    let server = Binary::serve(&["--store", &redis.url()]);
    let game = server.create_280();
    game.guess("123").expect_problem(503, "store_unavailable");
    redis.run::<()>(&["ACL", "SETUSER", "default", "resetkeys", "~other:*"]);
    game.get("").expect_problem(503, "store_unavailable");
    let log = server.log();
    assert!(log.contains("ERR unknown command 'EVALSHA'") && log.contains("NOPERM "), "{log}");
    assert!(!log.contains(&game.id[..8]) && !log.contains("secret"), "{log}");
}

#[test]
#[ignore = "needs redis-server"]
fn a_full_or_read_only_redis_still_serves_reads() {
    let redis = Redis::start(&[]);
    let server = Binary::serve(&["--store", &redis.url()]);
    let game = server.create_280();
    game.guess("123").expect(200);
    let expect_reads_only = |code| {
        server.post("/games", "").expect_problem(503, code);
        game.guess("456").expect_problem(503, code);
        game.guess_as("123", 1).expect(200);
        assert_eq!(game.read()["attempts"], 1);
        server.get("/readyz").expect(200);
    };
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    expect_reads_only("store_full");
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "0"]);
    make_replica(&redis);
    expect_reads_only("store_unavailable");
    assert!(server.log().contains(r#"Redis is unavailable cause="READONLY"#), "{}", server.log());
}

#[test]
#[ignore = "needs redis-server"]
fn the_server_leaves_a_primary_that_became_a_replica() {
    let (old, new) = (Redis::start(&[]), Redis::start(&[]));
    let name = Relay::to(&old);
    let server = Binary::serve(&["--store", &name.url]);
    server.create_280();
    name.lead_to(&new);
    make_replica(&old);
    server.create_280();
    assert_eq!(new.run::<Vec<String>>(&["KEYS", "baseball:game:*"]).len(), 1);
}

#[test]
#[ignore = "needs redis-server"]
fn an_idle_server_only_reads_the_due_times_and_its_next_request_outlasts_a_cut() {
    let redis = Redis::start(&[]);
    let server = Binary::serve(&["--store", &redis.url()]);
    let game = server.create_280();
    eventually("it was indexed", || redis.run(&["EXISTS", "baseball:due"]));
    redis.run::<()>(&["CONFIG", "RESETSTAT"]);
    sleep(Duration::from_secs(2));
    let calls = redis.run::<String>(&["INFO", "commandstats"]);
    let mut commands = calls.lines().filter_map(|line| line.strip_prefix("cmdstat_"));
    // The first two are the test's own.
    let expected = ["config", "client", "zrangebyscore"];
    assert!(commands.all(|line| expected.iter().any(|name| line.starts_with(name))), "{calls}");

    let cut_connections = || redis.run::<()>(&["CLIENT", "KILL", "TYPE", "normal"]);
    cut_connections();
    assert_eq!(game.guess("123").expect(200)["attempt"], 1);
    cut_connections();
    server.create_280();
    cut_connections();
    server.create_player("Mina");
    cut_connections();
    server.get("/readyz").expect(200);
}

#[test]
#[ignore = "needs redis-server"]
fn a_guess_whose_reply_is_cut_off_is_not_sent_again() {
    let redis = Redis::start(&[]);
    let relay = Relay::to(&redis);
    let server = Binary::serve(&["--store", &relay.url]);
    let game = server.create_280();
    game.guess("123").expect(200);
    relay.cut_at_next_reply_of("+OK\r\n");
    game.guess("456").expect_problem(503, "store_unavailable");
    assert_eq!(game.read()["attempts"], 2);
}

#[test]
#[ignore = "needs redis-server"]
fn a_round_or_a_daily_game_that_is_deleted_while_it_is_asked_for_is_not_made_again() {
    let redis = Redis::start(&[]);
    let relay = Relay::to(&redis);
    let [slow, quick] = [&relay.url, &redis.url()].map(|url| Binary::serve(&["--store", url]));
    let league = quick.create_series(json!({"length": 4}));
    for (path, steps) in [(league.path("/games"), 2), ("/daily/today/games".into(), 4)] {
        for step in 0..steps {
            let player = league.new_member(&format!("{step} of {steps}"));
            let game = player.play(&path, &["1234"]);
            let (api, id, mut steps_seen) = (Api::clone(&quick), game.id.clone(), 0..);
            relay.before_each_reply(move |reply| {
                let is_step =
                    reply.contains(&id) || reply.contains("guesses") || reply == "+OK\r\n";
                if is_step && steps_seen.next() == Some(step) {
                    api.send("DELETE", &format!("/games/{id}"), &[], b"").expect(204);
                }
            });
            slow.player(&player.key).post(&path, "");
            assert_eq!(quick.get(&format!("/games/{}", game.id)).status, 404, "{path} at {step}");
        }
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_room_whose_reply_is_cut_off_is_made_once() {
    let redis = Redis::start(&[]);
    let relay = Relay::to(&redis);
    let server = Binary::serve(&["--store", &relay.url]);
    relay.cut_at_next_reply_of("+OK\r\n");
    server.post("/rooms", "").expect(201);
    assert_eq!(redis.run::<Vec<String>>(&["KEYS", "baseball:room:*"]).len(), 1);
}

#[test]
#[ignore = "needs redis-server"]
fn no_acknowledged_guess_is_lost_or_doubled_while_everything_fails() {
    let mut redis = Redis::start(&DURABLE);
    let (url, ports) = (redis.url(), [free_port(), free_port()]);
    let start = |port: u16| {
        Binary::serve(&["--store", &url, "--port", &port.to_string(), "--games-per-hour", "0"])
    };
    let mut replicas = ports.map(start);
    let apis = [Api::clone(&replicas[0]), Api::clone(&replicas[1])];

    let games = crowd::play_during(&apis, 400, |progress| {
        let play_on = || {
            apis.iter().for_each(expect_recovery);
            progress.wait_for_more(300);
        };
        for (replica, port) in replicas.iter_mut().zip(ports) {
            play_on();
            replica.process.kill();
            *replica = start(port);
            play_on();
            // Longer than the store's deadline, so writes time out and are applied afterwards.
            redis.process.signal("STOP");
            sleep(Duration::from_secs(2));
            redis.process.signal("CONT");
            play_on();
            redis.restart();
        }
        play_on();
    });
    crowd::expect_all_kept(&apis[0], &games);
    println!("{} games checked", games.len());
}
