//! Runs one behaviour against every store. With Redis in any shape, two replicas share the games.

use number_baseball::Config;

use super::{Api, Cluster, Database, Redis, Sentinels, TestServer};

/// Starts the servers of one deployment, and gives two ways in.
pub type Deploy<'a> = &'a mut dyn FnMut(Config) -> [Api; 2];

macro_rules! on_every_store {
    ($($behaviour:ident),* $(,)?) => {
        mod memory {
            $(#[test]
            fn $behaviour() {
                crate::harness::deploy::in_memory(super::$behaviour);
            })*
        }
        mod sqlite {
            $(#[test]
            fn $behaviour() {
                crate::harness::deploy::in_sqlite(super::$behaviour);
            })*
        }
        mod data_folder {
            $(#[test]
            fn $behaviour() {
                crate::harness::deploy::in_data_folder(super::$behaviour);
            })*
        }
        mod redis {
            $(#[test]
            #[ignore = "needs redis-server"]
            fn $behaviour() {
                crate::harness::deploy::in_redis(super::$behaviour);
            })*
        }
        mod sentinel {
            $(#[test]
            #[ignore = "needs redis-server"]
            fn $behaviour() {
                crate::harness::deploy::in_sentinel(super::$behaviour);
            })*
        }
        mod cluster {
            $(#[test]
            #[ignore = "needs redis-server"]
            fn $behaviour() {
                crate::harness::deploy::in_cluster(super::$behaviour);
            })*
        }
    };
}

pub(crate) use on_every_store;

pub fn in_memory(behaviour: fn(Deploy)) {
    on_one_server(|config| config, behaviour);
}

pub fn in_sqlite(behaviour: fn(Deploy)) {
    let database = Database::new();
    on_one_server(|config| config.store(database.url()), behaviour);
}

pub fn in_data_folder(behaviour: fn(Deploy)) {
    let database = Database::new();
    on_one_server(|config| config.data_dir(database.folder()), behaviour);
}

pub fn in_redis(behaviour: fn(Deploy)) {
    on_two_replicas(&Redis::start(&[]).url(), behaviour);
}

pub fn in_sentinel(behaviour: fn(Deploy)) {
    on_two_replicas(&Sentinels::start(0, 1, "").url(), behaviour);
}

pub fn in_cluster(behaviour: fn(Deploy)) {
    on_two_replicas(&Cluster::start(false).url(), behaviour);
}

fn on_one_server(with_store: impl Fn(Config) -> Config, behaviour: fn(Deploy)) {
    let mut running = Vec::new();
    behaviour(&mut |config| {
        running.push(TestServer::with(with_store(config)));
        [0, 1].map(|_| Api::clone(running.last().unwrap()))
    });
}

/// These Redis servers have no replicas of their own. `redis_failover.rs` has those that do.
fn on_two_replicas(url: &str, behaviour: fn(Deploy)) {
    let mut running = Vec::new();
    behaviour(&mut |config| {
        [0, 1].map(|_| {
            running.push(TestServer::with(config.clone().store(url).store_replicas(0)));
            Api::clone(running.last().unwrap())
        })
    });
}
