//! Sentinel and Cluster, while their primaries change.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use number_baseball::Config;
use serde_json::json;

use crate::harness::{
    Api, Binary, Cluster, Redis, Sentinels, TestServer, at_once, eventually, free_port,
};

const PLAYERS: usize = 8;

/// Two replicas of the game, on which each player keeps guessing without naming an attempt.
struct Crowd {
    servers: [TestServer; 2],
    acknowledged: [AtomicUsize; PLAYERS],
    is_over: AtomicBool,
}

impl Crowd {
    fn on(url: &str) -> Self {
        let config = Config::default().store(url).metrics_port(0);
        let servers = [0, 1].map(|_| TestServer::with(config.clone()));
        Self { servers, acknowledged: Default::default(), is_over: false.into() }
    }

    /// Expects every acknowledged guess to be there, no guess to be there twice, and a stream to
    /// show a move that the other replica has taken afterwards.
    fn plays_through(&self, trouble: impl FnOnce()) {
        let room = self.servers[0].create_room(json!({"start": "now"}));
        let watched = room.through(&self.servers[1]);
        let mut stream = watched.watch();
        let games = scope(|scope| {
            let players = scope.spawn(|| at_once(PLAYERS, |player| self.play(player)));
            self.until_all_have_played();
            trouble();
            let troubled = Instant::now();
            self.until_all_have_played();
            println!("all had played again after {:?}", troubled.elapsed());
            self.is_over.store(true, SeqCst);
            players.join().unwrap().concat()
        });
        for (id, acknowledged) in games {
            let game = self.servers[0].game(&id).read();
            let history = game["history"].as_array().unwrap().iter();
            let stored: Vec<_> = history.map(|turn| turn["guess"].as_str().unwrap()).collect();
            assert!(stored.is_sorted_by(|earlier, later| earlier < later), "twice: {stored:?}");
            let lost: Vec<_> =
                acknowledged.iter().filter(|guess| !stored.contains(&&***guess)).collect();
            assert!(lost.is_empty(), "lost {lost:?} of {}", acknowledged.len());
        }

        room.join("Mina");
        // A stream ends if its store is away for three seconds, and its client then opens another.
        while stream.next().is_none_or(|room| room["players"] == json!([])) {
            stream = watched.watch();
        }
    }

    /// Plays games of ascending guesses, and returns each game's id with those that got a 200.
    fn play(&self, player: usize) -> Vec<(String, Vec<String>)> {
        let (server, mut games) = (&self.servers[player % 2], Vec::new());
        while !self.is_over.load(SeqCst) {
            let made = server.post("/games", json!({"secret": "000", "repeats": true}));
            let Some(id) = made.json["id"].as_str() else {
                sleep(Duration::from_millis(20));
                continue;
            };
            let is_acknowledged = |guess: &String| {
                // A steady pace keeps the number of games to check small.
                sleep(Duration::from_millis(3));
                let reply = server.game(id).guess(guess);
                assert!(matches!(reply.status, 200 | 503), "{reply:?}");
                self.acknowledged[player].fetch_add((reply.status == 200).into(), SeqCst);
                reply.status == 200
            };
            let guesses = (100..110).map(|guess| guess.to_string());
            games.push((id.to_owned(), guesses.filter(is_acknowledged).collect()));
        }
        games
    }

    fn until_all_have_played(&self) {
        self.acknowledged.iter().for_each(|count| count.store(0, SeqCst));
        eventually("all played", || self.acknowledged.iter().all(|count| count.load(SeqCst) > 50));
    }

    fn expect_one_failover(&self) {
        for server in &self.servers {
            let counted = || server.metrics().contains("baseball_store_failovers_total 1\n");
            eventually("the failover was counted", counted);
        }
    }
}

fn until_promoted(replicas: &[Redis]) {
    eventually("a replica was promoted", || replicas.iter().any(Redis::is_primary));
}

#[test]
#[ignore = "needs redis-server"]
fn sentinels_replace_a_killed_primary_and_no_guess_is_lost() {
    let mut group = Sentinels::start(2, 3, "");
    let crowd = Crowd::on(&group.url());
    crowd.plays_through(|| {
        group.nodes[0].process.kill();
        until_promoted(&group.nodes[1..]);
    });
    crowd.expect_one_failover();
}

#[test]
#[ignore = "needs redis-server"]
fn a_planned_failover_by_sentinel_loses_no_guess() {
    let group = Sentinels::start(2, 3, "");
    let crowd = Crowd::on(&group.url());
    crowd.plays_through(|| {
        group.fail_over();
        until_promoted(&group.nodes[1..]);
    });
    crowd.expect_one_failover();
}

#[test]
#[ignore = "needs redis-server"]
fn a_cluster_replaces_the_killed_primary_of_the_url_and_no_guess_is_lost() {
    let mut cluster = Cluster::start(true);
    let crowd = Crowd::on(&cluster.url());
    crowd.plays_through(|| {
        cluster.nodes[0].process.kill();
        until_promoted(&cluster.nodes[3..4]);
        // The new primary can confirm no write until it has a replica of its own.
        cluster.restart(0);
    });
    crowd.expect_one_failover();
}

#[test]
#[ignore = "needs redis-server"]
fn a_planned_failover_in_a_cluster_loses_no_guess() {
    let cluster = Cluster::start(true);
    Crowd::on(&cluster.url()).plays_through(|| {
        cluster.nodes[3].run::<()>(&["CLUSTER", "FAILOVER"]);
        until_promoted(&cluster.nodes[3..4]);
    });
}

#[test]
#[ignore = "needs redis-server"]
fn moving_five_thousand_slots_loses_no_guess() {
    let cluster = Cluster::start(true);
    Crowd::on(&cluster.url()).plays_through(|| cluster.move_slots(0..5_000, || {}));
}

#[test]
#[ignore = "needs redis-server"]
fn a_game_is_played_while_its_slot_is_half_moved() {
    let cluster = Cluster::start(false);
    let server = TestServer::with(Config::default().store(cluster.url()).store_replicas(0));
    let slot_of = |id: &str| {
        cluster.nodes[0].run::<usize>(&["CLUSTER", "KEYSLOT", &format!("baseball:game:{id}")])
    };
    let game = (0..).map(|_| server.create_280()).find(|game| slot_of(&game.id) < 5_000).unwrap();
    cluster.move_slots([slot_of(&game.id)].into_iter(), || drop(game.guess("123").expect(200)));
    assert_eq!(game.guess("280").expect(200)["attempt"], 2);
}

#[test]
#[ignore = "needs redis-server"]
fn without_its_replica_a_primary_serves_reads_and_acknowledges_no_write_or_retry() {
    let group = Sentinels::start(1, 1, "");
    let server = Binary::serve(&["--store", &group.url()]);
    let (game, room) = (server.create_280(), server.create_room(json!({})));
    group.nodes[1].process.signal("STOP");
    for _ in 0..2 {
        let join =
            room.join_with(&[("idempotency-key", "0123456789abcdef")], json!({"name": "Mina"}));
        join.expect_problem(503, "store_unavailable");
        game.guess_as("123", 1).expect_problem(503, "store_unavailable");
    }
    game.get("").expect(200);
    assert!(
        server.log().contains("fewer Redis replicas than --store-replicas"),
        "{}",
        server.log()
    );
    group.nodes[1].process.signal("CONT");
    eventually("the retry went through", || game.guess_as("123", 1).status == 200);
    assert_eq!(game.read()["attempts"], 1);
}

#[test]
#[ignore = "needs redis-server"]
fn a_sentinel_may_have_the_same_login_or_be_down() {
    let group =
        Sentinels::start(0, 1, "user default off\nuser user on >password allchannels +@all");
    let url = group.url().replace('@', &format!("@127.0.0.1:{},", free_port()));
    Binary::serve(&["--store", &url, "--store-replicas", "0"])
        .create_280()
        .guess("123")
        .expect(200);

    let refused = Binary::serve(&["--store", &url.replace("password", "hunter2")]);
    refused.get("/readyz").expect_problem(503, "store_unavailable");
    assert!(!refused.log().contains("hunter2"), "{}", refused.log());
}

#[test]
#[ignore = "needs redis-server"]
fn by_default_what_a_cut_off_replica_lacks_is_not_acknowledged() {
    let mut group = Sentinels::start(1, 1, "");
    let server = Binary::serve(&["--store", &group.url()]);
    let (game, mina) = (server.create_280(), server.create_player("Mina"));
    assert_eq!(mina.me()["durable"], true);
    game.guess("123").expect(200);
    // The replica cannot log in again, and so misses all that follows.
    group.nodes[1].run::<()>(&["CONFIG", "SET", "masterauth", "wrong"]);
    group.nodes[0].run::<()>(&["CLIENT", "KILL", "TYPE", "replica"]);
    game.guess("456").expect_problem(503, "store_unavailable");
    server.post("/players", json!({"name": "Jun"})).expect_problem(503, "store_unavailable");

    group.nodes[0].process.kill();
    until_promoted(&group.nodes[1..]);
    eventually("it read from the new primary", || game.get("").status == 200);
    assert_eq!((&game.read()["attempts"], &mina.me()["name"]), (&json!(1), &json!("Mina")));
}

#[test]
#[ignore = "needs redis-server"]
fn without_any_replica_or_without_wait_the_log_names_the_way_out() {
    let (alone, cluster, without_wait) =
        (Sentinels::start(0, 1, ""), Cluster::start(false), Sentinels::start(1, 1, ""));
    without_wait.nodes[0].run::<()>(&["ACL", "SETUSER", "user", "-wait"]);
    for (url, cause) in [
        (alone.url(), "has no replica"),
        (cluster.url(), "has no replica"),
        (without_wait.url(), "refuses WAIT"),
    ] {
        let server = Binary::serve(&["--store", &url]);
        for _ in 0..3 {
            server.post("/games", "").expect_problem(503, "store_unavailable");
        }
        let log = server.log();
        assert!(log.contains(cause) && log.matches("--store-replicas 0").count() == 1, "{log}");
        let unconfirmed = Binary::serve(&["--store", &url, "--store-replicas", "0"]);
        assert_eq!(unconfirmed.create_player("Mina").me()["durable"], false);
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_primary_that_is_away_is_an_outage_and_no_failover() {
    let (mut cluster, metrics_port) = (Cluster::start(false), free_port().to_string());
    let flags =
        ["--store", &cluster.url(), "--store-replicas", "0", "--metrics-port", &metrics_port];
    let server = Binary::serve(&flags);
    cluster.nodes[2].process.kill();
    let absent = format!("127.0.0.1:{}", cluster.nodes[2].port);
    eventually("the outage was logged", || {
        server.post("/games", "");
        server
            .log()
            .lines()
            .any(|line| line.contains("Redis is unavailable") && line.contains(&absent))
    });
    cluster.restart(2);
    eventually("it had ended", || server.log().matches("connected to Redis").count() > 1);
    assert!(!server.log().contains("failed over"), "{}", server.log());
    let metrics = Api::new(&format!("http://127.0.0.1:{metrics_port}")).get("/metrics").text;
    assert!(metrics.contains("baseball_store_failovers_total 0\n"), "{metrics}");
}

#[test]
fn replicas_cannot_be_asked_of_another_store() {
    let refused =
        crate::harness::command(&["--port", "0", "--store-replicas", "1"]).output().unwrap();
    assert!(
        String::from_utf8_lossy(&refused.stderr)
            .contains("--store-replicas is for a store on Redis")
    );
}
