//! Players: making, reading, changing and deleting one. `GET /me` shows a player as their profile.

mod bodies;
mod deletion;
mod history;
mod import;
mod keys;
mod lists;
mod routes;
mod views;

use std::sync::Arc;

use bodies::Hosting;
use lists::Lists;
use rand::rngs::StdRng;
pub use routes::routes;

use crate::allowance::{Allowances, ClientAddress};
use crate::api::{ErrorCode, Problem, ProfileView, ProfileWithKey};
use crate::clock::Moment;
use crate::creation::{self, Creation, Made};
use crate::http::{Caller, Created, KeyError, Repeatable};
use crate::ids::{JoinKey, PlayerId, PlayerKey};
use crate::leagues::Leagues;
use crate::metrics::Counter;
use crate::results::Results;
use crate::rooms::Rooms;
use crate::rules::{League, Name, Player};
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
    async fn create(
        &self,
        name: Name,
        key: Option<JoinKey>,
        client: ClientAddress,
    ) -> Result<Repeatable<Created<ProfileWithKey>>, Problem> {
        let (store, allowances) = (&*self.store, &*self.allowances);
        let draw = |rng: &mut StdRng| {
            let id = PlayerId::random(rng);
            (id, PlayerKey::random(id, rng))
        };
        let make = |_, key: PlayerKey| Player::new(key.hash(), name.clone(), store.now());
        let creation = Creation { store, allowances, client, quota: Quota::Players, key };
        let Made { record: player, credential: key, charge } =
            creation.make(&name, draw, make).await?;
        let profile = if charge.is_some() {
            self.created.inc();
            ProfileWithKey { key: key.expose(), profile: self.profile_of(player, Lists::default()) }
        } else if player.key_hash == key.hash() {
            self.with_key(key, player).await?
        } else {
            return Err(creation::key_was_replaced());
        };
        Ok(Repeatable { reply: Created(profile), replayed: charge.is_none() })
    }

    /// This writes only to keep the player from expiring, at most once an hour.
    async fn read(&self, mut caller: Caller) -> Result<ProfileView, Problem> {
        if caller.player.is_due_to_note_use(self.store.now()) {
            match caller.update(&self.store, |_, _| Ok(())).await {
                Ok((player, ())) => *caller.player = player,
                // The profile can be read while the store takes no writes.
                Err(Problem {
                    code: ErrorCode::StoreFull | ErrorCode::StoreUnavailable, ..
                }) => {}
                Err(problem) => return Err(problem),
            }
        }
        let lists = self.lists_of(&caller).await?;
        Ok(self.profile_of(*caller.player, lists))
    }

    /// Makes one change that the player has asked for.
    async fn change(
        &self,
        caller: &Caller,
        change: impl Fn(&mut Player, Moment) -> Result<(), Problem> + Send + Sync + 'static,
    ) -> Result<ProfileView, Problem> {
        let lists = self.lists_of(caller).await?;
        let (player, ()) = caller.update(&self.store, change).await?;
        Ok(self.profile_of(player, lists))
    }

    async fn adopt(
        &self,
        Hosting { code, host_key }: Hosting,
        mut caller: Caller,
    ) -> Result<ProfileView, Problem> {
        match self.store.get::<League>(code.into()).await? {
            Some(league) => self.leagues.adopt(&league, host_key, &caller).await?,
            None if self.rooms.find(code).await?.is_some() => {
                self.rooms.adopt(code, host_key, &caller).await?
            }
            None => return Err(no_league_or_room()),
        }
        *caller.player = self.store.get(caller.id).await?.ok_or(KeyError::Unknown)?;
        self.read(caller).await
    }
}

fn no_league_or_room() -> Problem {
    let detail = "No league or room has this code; it may have been deleted or have expired.";
    Problem::new(ErrorCode::LeagueNotFound, detail).in_field("code")
}
