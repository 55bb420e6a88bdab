//! What a store promises beyond what a client can see. `tests/api/stores.rs` has the rest.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::UNIX_EPOCH;

use super::*;
use crate::ids::GameId;
use crate::rules::{Board, Game, Rules};
use crate::store::records::StoredGame;

const TTL: Duration = Duration::from_secs(100);

fn at(seconds: u64) -> Moment {
    Moment::from_millis(seconds * 1_000).unwrap()
}

fn game(secret: &str, expires_at: Moment) -> StoredGame {
    let secret = Rules::default().read(&secret.into()).unwrap();
    let game = Game::new(Board::new(Rules::default(), None, secret));
    StoredGame { game, created_at: at(0), expires_at }
}

/// Runs `check` on each store that needs no other program, with room for one game. It is given
/// the clock, in seconds.
async fn on_each_store(check: impl AsyncFn(&Store, GameId, &AtomicU64)) {
    let folder = tempfile::tempdir().unwrap();
    let capacity = Capacity { games: 1, players: 1, leagues: 1 };
    let sqlite = SqliteStore::open(folder.path().join("games.db"), capacity).await.unwrap();
    for backend in [Backend::Memory(MemoryStore::new(capacity)), Backend::Sqlite(sqlite)] {
        let seconds = Arc::new(AtomicU64::new(0));
        let shown = Arc::clone(&seconds);
        let clock = Clock::new(move || UNIX_EPOCH + Duration::from_secs(shown.load(SeqCst)));
        let store = Store::new(backend, Context::new(clock, &mut Default::default()), TTL);
        let id = GameId::random(&mut rand::rng());
        assert!(store.insert(id, game("280", at(10)), Usage::Light).await.unwrap());
        check(&store, id, &seconds).await;
    }
}

#[tokio::test]
async fn a_key_is_taken_until_its_record_expires() {
    on_each_store(async |store, id, seconds| {
        seconds.store(9, SeqCst);
        assert!(!store.insert(id, game("123", at(20)), Usage::Light).await.unwrap());
        assert_eq!(store.get(id).await.unwrap(), Some(game("280", at(10))));
        seconds.store(10, SeqCst);
        assert_eq!(store.get::<StoredGame>(id).await.unwrap(), None);
        assert!(store.insert(id, game("123", at(20)), Usage::Light).await.unwrap());
        assert_eq!(store.get(id).await.unwrap(), Some(game("123", at(20))));
        assert_eq!(store.held().await.games, Some(1));
    })
    .await;
}

#[tokio::test]
async fn a_refused_move_writes_nothing() {
    on_each_store(async |store, id, _| {
        let bad_guess = |stored: &mut StoredGame, _| stored.game.guess(&"11".into(), None);
        assert!(store.update(id, bad_guess).await.unwrap().unwrap().outcome.is_err());
        assert_eq!(store.get(id).await.unwrap(), Some(game("280", at(10))));
    })
    .await;
}

#[tokio::test]
async fn only_a_change_is_renewed() {
    on_each_store(async |store, id, seconds| {
        for (now, changed) in [(1, true), (2, false)] {
            seconds.store(now, SeqCst);
            let updated = store.update(id, |stored: &mut StoredGame, _| stored.game.give_up());
            let Updated { before, after, .. } = updated.await.unwrap().unwrap();
            assert_eq!((before != after, after.expires_at), (changed, at(101)));
        }
    })
    .await;
}
