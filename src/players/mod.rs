//! Players: making, reading, changing and deleting one. `GET /me` shows a player as their profile.

mod catch_up;
mod import;
mod routes;
mod views;

use std::sync::Arc;

use catch_up::Findings;
pub use routes::routes;

use crate::allowance::{Allowances, ClientAddress};
use crate::api::{ErrorCode, Problem, ProfileView, ProfileWithKey};
use crate::clock::Moment;
use crate::http::{Caller, KeyError};
use crate::ids::{PlayerId, PlayerKey};
use crate::leagues::Leagues;
use crate::metrics::Counter;
use crate::results::Results;
use crate::rooms::Rooms;
use crate::rules::{Name, Player};
use crate::store::{Quota, Store};

pub struct Players {
    pub store: Arc<Store>,
    pub allowances: Arc<Allowances>,
    pub results: Arc<Results>,
    pub rooms: Arc<Rooms>,
    pub leagues: Arc<Leagues>,
    pub public_url: Option<String>,
    pub created: Counter,
}

impl Players {
    async fn create(&self, name: Name, client: ClientAddress) -> Result<ProfileWithKey, Problem> {
        // An id is short enough that, very rarely, it is taken.
        loop {
            let charge = self.allowances.charge(client, Quota::Players)?;
            let key = PlayerKey::random(PlayerId::random(&mut rand::rng()), &mut rand::rng());
            let player = Player::new(key.hash(), name.clone(), self.store.now());
            let profile = self.profile_of(&player, &Findings::default());
            if charge.insert(&self.store, key.player, player).await? {
                self.created.inc();
                return Ok(ProfileWithKey { key: key.expose(), profile });
            }
        }
    }

    /// Reading a player also counts whatever has ended without being counted.
    async fn read(&self, mut caller: Caller) -> Result<ProfileView, Problem> {
        let findings = self.look_up_lists(&caller).await?;
        match self.catch_up_and(&caller, findings.clone(), |_, _| Ok(())).await {
            // The store takes no writes. The games stay listed as open, and are counted later.
            Err(Problem { code: ErrorCode::StoreFull | ErrorCode::StoreUnavailable, .. }) => {
                findings.apply_to(&mut caller.player);
                Ok(self.profile_of(&caller.player, &findings))
            }
            updated => Ok(self.profile_of(&updated?.0, &findings)),
        }
    }

    /// As [`Players::read`], with one change that the player has asked for.
    async fn change(
        &self,
        caller: &Caller,
        change: impl Fn(&mut Player, Moment) -> Result<(), Problem> + Send + Sync + 'static,
    ) -> Result<ProfileView, Problem> {
        let findings = self.look_up_lists(caller).await?;
        let (player, ()) = self.catch_up_and(caller, findings.clone(), change).await?;
        Ok(self.profile_of(&player, &findings))
    }

    /// Applies the `findings`, and makes one more change in the same write.
    pub async fn catch_up_and<T: Send + 'static>(
        &self,
        caller: &Caller,
        findings: Findings,
        change: impl Fn(&mut Player, Moment) -> Result<T, Problem> + Send + Sync + 'static,
    ) -> Result<(Player, T), Problem> {
        let both = move |player: &mut Player, now| {
            findings.apply_to(player);
            change(player, now)
        };
        caller.update(&self.store, both).await
    }

    /// The player's games go on, and are counted nowhere. Their rows in leagues go first, because
    /// only the player's record says where those are.
    async fn delete(&self, caller: &Caller) -> Result<(), Problem> {
        self.leagues.forget(caller.id, &caller.player).await?;
        let key_hash = caller.player.key_hash;
        let has_same_key = move |player: &Player| player.key_hash == key_hash;
        match self.store.delete_if(caller.id, has_same_key).await? {
            // Another device may have joined a league meanwhile.
            Some(player) if has_same_key(&player) => {
                Ok(self.leagues.forget(caller.id, &player).await?)
            }
            Some(_) => Err(KeyError::Replaced.into()),
            None => Err(KeyError::Unknown.into()),
        }
    }
}
