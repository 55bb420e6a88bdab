//! The player whose `Player-Key` a request carries.
//!
//! A handler takes a [`Caller`] if it needs one, and an `Option` if it can do without. In both cases
//! a bad key is refused, because ignoring it would leave a game uncounted.

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;

use super::HttpState;
use crate::api::{ErrorCode, Problem};
use crate::clock::Moment;
use crate::ids::{PlayerId, PlayerKey};
use crate::rules::{Maker, Player};
use crate::store::{Store, Updated};

pub struct Caller {
    pub id: PlayerId,
    /// The player as they were when the key was checked.
    pub player: Box<Player>,
}

/// Why a key does not lead to a player.
pub enum KeyError {
    Missing,
    Unknown,
    Replaced,
}

impl Caller {
    /// The first use of a new key shows that its reply has arrived, and so ends the old key.
    pub async fn identify(store: &Store, key: PlayerKey) -> Result<Self, Problem> {
        let player = store.get::<Player>(key.player).await?.ok_or(KeyError::Unknown)?;
        if player.key_hash != key.hash() {
            return Err(KeyError::Replaced.into());
        }
        let mut caller = Self { id: key.player, player: Box::new(player) };
        if caller.player.old_key_hash.is_some() {
            let end_old_key = |player: &mut Player, _| Ok(player.old_key_hash.take());
            *caller.player = caller.update(store, end_old_key).await?.0;
        }
        Ok(caller)
    }

    pub fn as_maker(&self) -> Maker {
        Maker::of(self.id, &self.player)
    }

    /// Changes the stored player, if the key is still theirs, and returns them as they then stand.
    /// Unless the change is refused, this counts as a use of the key.
    pub async fn update<T: Send + 'static>(
        &self,
        store: &Store,
        change: impl Fn(&mut Player, Moment) -> Result<T, Problem> + Send + Sync + 'static,
    ) -> Result<(Player, T), Problem> {
        let key_hash = self.player.key_hash;
        let checked_change = move |player: &mut Player, now| {
            if player.key_hash != key_hash {
                return Err(KeyError::Replaced.into());
            }
            change(player, now).inspect(|_| player.note_use(now))
        };
        // Boxing keeps this step from making the future of every anonymous request larger.
        let updated = Box::pin(store.update(self.id, checked_change)).await?;
        let Updated { after, outcome, .. } = updated.ok_or(KeyError::Unknown)?;
        Ok((after, outcome?))
    }
}

impl From<KeyError> for Problem {
    fn from(error: KeyError) -> Self {
        let (reason, detail) = match error {
            KeyError::Missing => {
                ("missing", "Send the key that POST /players returned, as \"Player-Key: KEY\".")
            }
            KeyError::Unknown => (
                "unknown",
                "No player has this key. It may be mistyped, or its player was deleted, has expired \
                 or was forgotten in a restart. POST /players makes a new one.",
            ),
            KeyError::Replaced => (
                "replaced",
                "This key has been replaced, or is mistyped. Use the player's latest key.",
            ),
        };
        Self { reason: Some(reason), ..Self::new(ErrorCode::BadPlayerKey, detail) }
    }
}

/// This only reads the header. The key has not been checked yet.
impl<S: Sync> OptionalFromRequestParts<S> for PlayerKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Problem> {
        let Some(value) = parts.headers.get("player-key") else { return Ok(None) };
        Ok(Some(value.to_str().ok().and_then(Self::parse).ok_or(KeyError::Unknown)?))
    }
}

impl<S: HttpState> FromRequestParts<S> for PlayerKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        Ok(Option::<Self>::from_request_parts(parts, state).await?.ok_or(KeyError::Missing)?)
    }
}

impl<S: HttpState> OptionalFromRequestParts<S> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, Problem> {
        match Option::<PlayerKey>::from_request_parts(parts, state).await? {
            Some(key) => Ok(Some(Self::identify(&state.access().store, key).await?)),
            None => Ok(None),
        }
    }
}

impl<S: HttpState> FromRequestParts<S> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        Ok(Option::<Self>::from_request_parts(parts, state).await?.ok_or(KeyError::Missing)?)
    }
}
