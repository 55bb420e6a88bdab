//! Where games are kept. Both stores make an update atomic, and neither knows the rules.

mod error;
mod memory;
mod redis;

pub use crate::ids::GameId;
pub use error::StoreError;
pub use memory::MemoryStore;
pub use redis::RedisStore;

use crate::clock::{Clock, Moment};
pub use crate::records::StoredGame;

pub enum Store {
    Memory(MemoryStore),
    Redis(Box<RedisStore>),
}

// The Redis futures are boxed so that their size is not copied about in every request
// that the memory store serves.
impl Store {
    pub async fn insert(&self, id: GameId, game: StoredGame) -> Result<(), StoreError> {
        match self {
            Self::Memory(store) => store.insert(id, game),
            Self::Redis(store) => Box::pin(store.insert(id, &game)).await,
        }
    }

    pub async fn get(&self, id: GameId, now: Moment) -> Result<StoredGame, StoreError> {
        match self {
            Self::Memory(store) => store.update(id, now, |game| game.clone()),
            Self::Redis(store) => Box::pin(store.get(id)).await,
        }
    }

    /// Runs `change` on the game with no other change in between. It may run more than once.
    pub async fn update<T>(
        &self,
        id: GameId,
        now: Moment,
        change: impl Fn(&mut StoredGame) -> T,
    ) -> Result<T, StoreError> {
        match self {
            Self::Memory(store) => store.update(id, now, change),
            Self::Redis(store) => Box::pin(store.update(id, change)).await,
        }
    }

    pub async fn delete(&self, id: GameId, now: Moment) -> Result<(), StoreError> {
        match self {
            Self::Memory(store) => store.delete(id, now),
            Self::Redis(store) => Box::pin(store.delete(id)).await,
        }
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) => Ok(()),
            Self::Redis(store) => store.check().await,
        }
    }

    /// How many games are held, where the store can tell.
    pub async fn count(&self) -> Option<usize> {
        match self {
            Self::Memory(store) => Some(store.count()),
            Self::Redis(store) => store.count().await.ok(),
        }
    }

    /// The store's own upkeep, which runs for as long as the server does.
    pub async fn maintain(&self, clock: &Clock) -> ! {
        match self {
            Self::Memory(store) => store.sweep_forever(clock).await,
            Self::Redis(store) => store.stay_connected().await,
        }
    }
}
