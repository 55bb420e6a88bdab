//! The ways in which people's Redis servers are set up and reached.

use serde_json::json;

use crate::harness::{Api, Binary, Certificate, Redis, command, eventually, free_port, manual};

const MANUAL: &str = include_str!("../../docs/redis.md");

/// Returns the TLS port too.
fn redis_with_tls(certificate: &Certificate, settings: &[&str]) -> (Redis, String) {
    let (cert, key, port) =
        (certificate.path("cert"), certificate.path("key"), free_port().to_string());
    let files = ["--tls-cert-file", &cert, "--tls-key-file", &key];
    let tls = ["--tls-port", &port, "--tls-auth-clients", "no"];
    (Redis::start(&[&files, &tls, settings].concat()), port)
}

#[test]
#[ignore = "needs redis-server"]
fn password_database_and_tls_work_and_the_password_is_never_logged() {
    let certificate = Certificate::new();
    let (_redis, port) = redis_with_tls(&certificate, &["--requirepass", "hunter@2"]);
    let cert = certificate.path("cert");
    let replica = |password: &str, database: u8| {
        let url = format!("rediss://:{password}@localhost:{port}/{database}");
        Binary::spawn(
            command(&["--port", "0", "--store", &url])
                .envs([("SSL_CERT_FILE", cert.as_str()), ("RUST_LOG", "trace")]),
        )
    };
    let (server, other_database, refused) =
        (replica("hunter%402", 3), replica("hunter%402", 4), replica("hunter3", 3));
    let game = server.create_280();
    game.guess("123").expect(200);
    other_database.game(&game.id).get("").expect_problem(404, "game_not_found");
    refused.get("/readyz").expect_problem(503, "store_unavailable");
    assert!(refused.log().contains("WRONGPASS"), "{}", refused.log());
    assert!(!(server.log() + &refused.log()).contains("hunter"));
}

#[test]
#[ignore = "needs redis-server"]
fn a_policy_that_evicts_is_warned_of() {
    for (policy, warned) in [("noeviction", false), ("volatile-lru", true)] {
        let redis = Redis::start(&["--maxmemory-policy", policy]);
        assert_eq!(
            Binary::serve(&["--store", &redis.url()]).log().contains("maxmemory-policy"),
            warned
        );
    }
}

#[test]
#[ignore = "needs redis-server"]
fn every_kind_of_url_leads_to_the_same_game() {
    let (certificate, folder) = (Certificate::new(), tempfile::tempdir().unwrap());
    let socket = format!("{}/redis.sock", folder.path().display());
    let (redis, tls_port) = redis_with_tls(&certificate, &["--unixsocket", &socket]);
    let id = Binary::serve(&["--store", &format!("{}/2", redis.url())]).create_280().id;
    for url in [
        format!("valkey://127.0.0.1:{}/2", redis.port),
        format!("valkeys://localhost:{tls_port}/2"),
        format!("redis+unix://{socket}?db=2"),
    ] {
        let mut serve = command(&["--port", "0", "--store", &url]);
        let server = Binary::spawn(serve.env("SSL_CERT_FILE", certificate.path("cert")));
        server.game(&id).guess("123").expect(200);
        assert!(!server.log().contains("WARN"), "{}", server.log());
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_self_signed_certificate_needs_insecure_which_is_warned_of() {
    let (_redis, port) = redis_with_tls(&Certificate::new(), &[]);
    let careful = Binary::serve(&["--store", &format!("rediss://localhost:{port}")]);
    careful.get("/readyz").expect_problem(503, "store_unavailable");
    assert!(careful.log().contains("certificate"), "{}", careful.log());

    let trusting = Binary::serve(&["--store", &format!("rediss://localhost:{port}/#insecure")]);
    trusting.create_280().guess("123").expect(200);
    assert_eq!(trusting.log().matches("#insecure is set").count(), 1, "{}", trusting.log());
}

#[test]
#[ignore = "needs redis-server"]
fn the_documented_acl_allows_everything_with_the_documented_url() {
    let redis = Redis::start(&[]);
    redis
        .run::<()>(&manual::code_blocks(MANUAL, "redis")[0].split_whitespace().collect::<Vec<_>>());
    let url =
        MANUAL.split_whitespace().find_map(|word| word.strip_prefix("BASEBALL_STORE=rediss:"));
    let url = format!("redis:{}", url.unwrap())
        .replace("redis.example:6380", &format!("127.0.0.1:{}", redis.port));
    let metrics_port = free_port().to_string();
    let playing = Binary::serve(&["--store", &url, "--metrics-port", &metrics_port]);
    let watching = Binary::serve(&["--store", &url]);

    playing.get("/readyz").expect(200);
    let game = playing.create_280();
    game.guess("123").expect(200);
    game.delete().expect(204);
    let room = playing.create_room(json!({"start": "now"}));
    let mut stream = room.through(&watching).watch();
    eventually("it subscribed", || {
        redis.run::<String>(&["INFO", "commandstats"]).contains("cmdstat_ping")
    });
    room.join("Mina");
    stream.until(|room| room["players"][0]["name"] == "Mina");
    let metrics = Api::new(&format!("http://127.0.0.1:{metrics_port}")).get("/metrics").text;
    assert!(metrics.contains("baseball_games_held 1\n"), "{metrics}");
    playing.post("/daily/today/games", "").expect(201);
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    playing.post("/games", "").expect_problem(503, "store_full");

    assert_eq!(redis.run::<Vec<redis::Value>>(&["ACL", "LOG"]), [], "Redis refused nothing");
}

fn cluster_node(first_slot: &str, last_slot: &str) -> Redis {
    let bus = free_port().to_string();
    let settings = ["--cluster-enabled", "yes", "--cluster-port", &bus];
    let node = Redis::start(&[&settings[..], &["--cluster-require-full-coverage", "no"]].concat());
    node.run::<()>(&["CLUSTER", "ADDSLOTSRANGE", first_slot, last_slot]);
    eventually("it was up", || {
        node.run::<String>(&["CLUSTER", "INFO"]).contains("cluster_state:ok")
    });
    node
}

#[test]
#[ignore = "needs redis-server"]
fn a_cluster_node_is_not_ready_and_the_log_says_why() {
    // One of the two holds the key that the health check asks for.
    for node in [cluster_node("0", "8191"), cluster_node("8192", "16383")] {
        let server = Binary::serve(&["--store", &node.url()]);
        assert!(server.log().contains("redis+cluster://"), "{}", server.log());
        server.get("/readyz").expect_problem(503, "store_unavailable");
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_cluster_node_that_refuses_the_database_is_not_ready_either() {
    let node = cluster_node("0", "8191");
    let server = Binary::serve(&["--store", &(node.url() + "/2")]);
    // From version 9, a Valkey Cluster may have several databases, so it blames only the number.
    let causes = ["redis+cluster://", "DB index is out of range"];
    assert!(causes.iter().any(|cause| server.log().contains(cause)), "{}", server.log());
    server.get("/readyz").expect_problem(503, "store_unavailable");
}

#[test]
#[ignore = "needs redis-server"]
fn a_cluster_of_one_node_works_with_a_warning() {
    let node = cluster_node("0", "16383");
    let server = Binary::serve(&["--store", &node.url()]);
    server.create_280().guess("123").expect(200);
    assert!(server.log().contains("redis+cluster://"), "{}", server.log());
}

#[test]
#[ignore = "needs redis-server"]
fn durable_says_whether_a_player_outlives_a_kill_of_redis() {
    for (settings, durable) in [(&["--save", "3600 1"], false), (&["--appendonly", "yes"], true)] {
        let mut redis = Redis::start(settings);
        let server = Binary::serve(&["--store", &redis.url()]);
        let (mina, league) = (server.create_player("Mina"), server.create_daily_league());
        assert_eq!(mina.me()["durable"], durable);
        assert_eq!(league.get("").expect(200)["durable"], durable);
        redis.restart();
        eventually("Redis was back", || server.get("/readyz").status == 200);
        assert_eq!(mina.send("GET", "/me", "").status == 200, durable);
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_redis_that_will_not_say_is_not_called_durable() {
    let redis = Redis::start(&["--appendonly", "yes"]);
    redis.run::<()>(&["ACL", "SETUSER", "default", "-info"]);
    let server = Binary::serve(&["--store", &redis.url()]);
    assert_eq!(server.create_player("Mina").me()["durable"], false);
}
