//! Players in several leagues play every kind of game while servers are killed and connections are
//! cut at random moments. Nobody reads a profile or a table until every game has expired. Then each
//! total and each row must be what the acknowledged replies add up to.

mod client;
mod pair;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::scope;
use std::time::{Duration, Instant, SystemTime};

use client::Client;
use number_baseball::Config;
use pair::Pair;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::DAY;
use crate::harness::{
    Api, Binary, Cluster, Database, PATIENCE, Progress, Redis, TestServer, at_once, free_port,
};

const CLIENTS: usize = 6;
const FAULTS: usize = 40;

/// `disturb_store` gets the number of the fault.
fn play_through_faults(
    store: &str,
    servers: usize,
    disturb_store: Option<&dyn Fn(usize)>,
) -> Vec<Pair> {
    let ports = Vec::from_iter((0..servers).map(|_| free_port().to_string()));
    let serve = |port: &String| {
        Binary::serve(&[
            "--store",
            store,
            "--port",
            port,
            "--games-per-hour",
            "0",
            "--fixed-secret",
            "2801",
        ])
    };
    let mut running = Vec::from_iter(ports.iter().map(serve));
    let apis = Vec::from_iter(running.iter().map(|server| Api::clone(server)));
    let (is_over, progress) = (AtomicBool::new(false), Progress::default());
    let play = |seed: usize| {
        let (mut client, mut pairs) = (Client::new(&apis, &progress, seed as u64), Vec::new());
        while !is_over.load(SeqCst) {
            pairs.push(Pair::play(&mut client));
        }
        pairs
    };
    scope(|scope| {
        let clients = scope.spawn(|| at_once(CLIENTS, play));
        let mut rng = StdRng::seed_from_u64(280);
        for fault in 0..FAULTS {
            progress.wait_for_more(rng.random_range(10..80));
            match disturb_store {
                Some(disturb) if fault % 2 == 0 => disturb(fault),
                _ => {
                    let victim = rng.random_range(0..servers);
                    running[victim].process.kill();
                    running[victim] = serve(&ports[victim]);
                }
            }
        }
        is_over.store(true, SeqCst);
        clients.join().unwrap().into_iter().flatten().collect()
    })
}

/// Three days later every game has expired, except the rounds that wait.
fn expect_all_counted_once(store: &str, pairs: &[Pair]) {
    let later = || SystemTime::now() + Duration::from_secs(3 * DAY);
    let config = Config::default().clock(later).store(store);
    let (server, started) = (TestServer::with(config.clone()), Instant::now());
    for pair in pairs {
        // The server may still be working through what has fallen due.
        while pair.as_served(&server) != pair.as_acknowledged() && started.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(100));
        }
    }
    server.stop();
    let server = TestServer::with(config);
    assert!(pairs.len() >= 2 * CLIENTS);
    pairs.iter().for_each(|pair| assert_eq!(pair.as_served(&server), pair.as_acknowledged()));
}

fn cut_connections(nodes: &[Redis]) {
    nodes.iter().for_each(|node| node.run(&["CLIENT", "KILL", "TYPE", "normal"]));
}

/// Drops what Redis would have dropped by itself in the meantime.
fn expire_keys(nodes: &[Redis]) {
    for node in nodes.iter().filter(|node| node.is_primary()) {
        for key in node.run::<Vec<String>>(&["KEYS", "*"]) {
            if node.run::<i64>(&["TTL", &key]) >= 0 {
                node.run::<()>(&["DEL", &key]);
            }
        }
    }
}

#[test]
fn through_kills_every_result_counts_once_on_sqlite() {
    let database = Database::new();
    let pairs = play_through_faults(&database.url(), 1, None);
    expect_all_counted_once(&database.url(), &pairs);
}

#[test]
#[ignore = "needs redis-server"]
fn through_kills_and_cuts_every_result_counts_once_on_redis() {
    let redis = [Redis::start(&[])];
    let pairs = play_through_faults(&redis[0].url(), 2, Some(&|_| cut_connections(&redis)));
    expire_keys(&redis);
    expect_all_counted_once(&redis[0].url(), &pairs);
}

#[test]
#[ignore = "needs redis-server"]
fn through_kills_cuts_moved_slots_and_a_failover_every_result_counts_once_on_a_cluster() {
    let cluster = Cluster::start(true);
    let disturb = |fault| match fault {
        10 => cluster.move_slots(0..2_000, || {}),
        20 => cluster.nodes[5].run(&["CLUSTER", "FAILOVER"]),
        _ => cut_connections(&cluster.nodes),
    };
    let pairs = play_through_faults(&cluster.url(), 2, Some(&disturb));
    expire_keys(&cluster.nodes);
    expect_all_counted_once(&cluster.url(), &pairs);
}
