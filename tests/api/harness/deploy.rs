//! Runs one behaviour against every store. With Redis, two replicas share the games.

use number_baseball::Config;

use super::{Api, Database, Redis, TestServer};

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
        mod redis {
            $(#[test]
            #[ignore = "needs redis-server"]
            fn $behaviour() {
                crate::harness::deploy::in_redis(super::$behaviour);
            })*
        }
    };
}

pub(crate) use on_every_store;

pub fn in_memory(behaviour: fn(Deploy)) {
    let mut running = Vec::new();
    behaviour(&mut |config| {
        running.push(TestServer::with(config));
        [0, 1].map(|_| Api::clone(running.last().unwrap()))
    });
}

pub fn in_sqlite(behaviour: fn(Deploy)) {
    let (database, mut running) = (Database::new(), Vec::new());
    behaviour(&mut |config| {
        running.push(TestServer::with(config.store(database.url())));
        [0, 1].map(|_| Api::clone(running.last().unwrap()))
    });
}

pub fn in_redis(behaviour: fn(Deploy)) {
    let (redis, mut running) = (Redis::start(&[]), Vec::new());
    behaviour(&mut |config| {
        [0, 1].map(|_| {
            running.push(TestServer::with(config.clone().store(redis.url())));
            Api::clone(running.last().unwrap())
        })
    });
}
