//! What a store promises beyond what a client can see. `tests/api/stores.rs` has the rest.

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

/// Runs `check` on each store that needs no other program, with room for one game.
async fn on_each_store(check: impl AsyncFn(&Store, GameId)) {
    let folder = tempfile::tempdir().unwrap();
    let capacity = Capacity { games: 1, players: 1, leagues: 1 };
    let sqlite = Backend::sqlite(folder.path().join("games.db"), capacity).await.unwrap();
    for backend in [Backend::memory(capacity), sqlite] {
        let outage = Arc::new(Outage::until_now(Clock::default()));
        let store = Store::new(backend, TTL, Arc::default(), outage);
        let id = GameId::random(&mut rand::rng());
        assert!(store.insert(id, game("280", at(10)), Usage::Light, at(0)).await.unwrap());
        check(&store, id).await;
    }
}

#[tokio::test]
async fn a_key_is_taken_until_its_record_expires() {
    on_each_store(async |store, id| {
        assert!(!store.insert(id, game("123", at(20)), Usage::Light, at(9)).await.unwrap());
        assert_eq!(store.get(id, at(9)).await.unwrap(), Some(game("280", at(10))));
        assert_eq!(store.get::<StoredGame>(id, at(10)).await.unwrap(), None);
        assert!(store.insert(id, game("123", at(20)), Usage::Light, at(10)).await.unwrap());
        assert_eq!(store.get(id, at(10)).await.unwrap(), Some(game("123", at(20))));
        assert_eq!(store.held().await.games, Some(1));
    })
    .await;
}

#[tokio::test]
async fn a_refused_move_writes_nothing() {
    on_each_store(async |store, id| {
        let bad_guess = |stored: &mut StoredGame| stored.game.guess(&"11".into(), None);
        assert!(store.update(id, at(1), bad_guess).await.unwrap().unwrap().outcome.is_err());
        assert_eq!(store.get(id, at(1)).await.unwrap(), Some(game("280", at(10))));
    })
    .await;
}

#[tokio::test]
async fn only_a_change_is_renewed() {
    on_each_store(async |store, id| {
        for (now, changed) in [(at(1), true), (at(2), false)] {
            let updated = store.update(id, now, |stored: &mut StoredGame| stored.game.give_up());
            let Updated { before, after, .. } = updated.await.unwrap().unwrap();
            assert_eq!((before != after, after.expires_at), (changed, at(101)));
        }
    })
    .await;
}
