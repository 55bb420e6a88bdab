//! The link that signs one further device in. It is good once, so it does no harm in a list of
//! visited pages.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Player;
use crate::clock::Moment;
use crate::ids::{DeviceToken, JoinKey, KeyHash, PlayerKey, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeviceLink {
    token_hash: KeyHash,
    /// Only the token opens this, so the store still holds nothing that gives the key away.
    sealed_key: Token,
    #[serde(rename = "expires_at_ms")]
    pub expires_at: Moment,
    /// The `Idempotency-Key` of the request that has used it, which alone may be repeated.
    used_by: Option<KeyHash>,
}

impl DeviceLink {
    const LIFE: Duration = Duration::from_mins(10);

    pub fn new(token: DeviceToken, key: PlayerKey, now: Moment) -> Self {
        let (token_hash, sealed_key) = (token.hash(), token.seal(key));
        Self { token_hash, sealed_key, expires_at: now.plus(Self::LIFE), used_by: None }
    }
}

impl Player {
    /// Gives the player's key, unless the token is wrong, used or expired.
    pub fn use_device_link(
        &mut self,
        token: DeviceToken,
        request: Option<&JoinKey>,
        now: Moment,
    ) -> Option<PlayerKey> {
        let (link, request) = (self.device_link?, request.map(JoinKey::hash));
        let is_unused = link.used_by.is_none() || link.used_by == request;
        if link.token_hash != token.hash() || link.expires_at <= now || !is_unused {
            return None;
        }
        self.device_link = request.map(|_| DeviceLink { used_by: request, ..link });
        Some(token.unseal(link.sealed_key))
    }
}
