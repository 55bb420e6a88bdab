//! Replacing a player's key, and passing it on to a further device.

use super::Players;
use crate::api::{ErrorCode, Problem, ProfileWithKey, TokenView};
use crate::http::{Caller, KeyError};
use crate::ids::{DeviceToken, JoinKey, PlayerKey};
use crate::rules::{DeviceLink, Player};
use crate::store::Updated;

impl Players {
    /// This takes no `Caller`, because the key before the present one may ask too.
    pub(super) async fn replace_key(&self, sent: PlayerKey) -> Result<ProfileWithKey, Problem> {
        let key = PlayerKey::random(sent.player, &mut rand::rng());
        let replace =
            move |player: &mut Player, now| player.replace_key(sent.hash(), key.hash(), now);
        match self.store.update(sent.player, replace).await? {
            Some(Updated { after, outcome: true, .. }) => self.with_key(key, after).await,
            Some(_) => Err(KeyError::Replaced.into()),
            None => Err(KeyError::Unknown.into()),
        }
    }

    /// The token takes the place of any that the player had.
    pub(super) async fn make_device_token(&self, key: PlayerKey) -> Result<TokenView, Problem> {
        let caller = Caller::identify(&self.store, key).await?;
        let token = DeviceToken::random(caller.id, &mut rand::rng());
        let link = DeviceLink::new(token, key, self.store.now());
        caller.update(&self.store, move |player, _| Ok(player.device_link.replace(link))).await?;
        Ok(TokenView { token: token.expose(), expires_at: link.expires_at.to_string() })
    }

    pub(super) async fn add_device(
        &self,
        token: DeviceToken,
        request: Option<JoinKey>,
    ) -> Result<ProfileWithKey, Problem> {
        let use_link =
            move |player: &mut Player, now| player.use_device_link(token, request.as_ref(), now);
        match self.store.update(token.player(), use_link).await? {
            Some(Updated { after, outcome: Some(key), .. }) => self.with_key(key, after).await,
            _ => Err(bad_token()),
        }
    }

    pub(super) async fn with_key(
        &self,
        key: PlayerKey,
        player: Player,
    ) -> Result<ProfileWithKey, Problem> {
        let caller = Caller { id: key.player, player: Box::new(player) };
        let lists = self.lists_of(&caller).await?;
        Ok(ProfileWithKey { key: key.expose(), profile: self.profile_of(*caller.player, lists) })
    }
}

pub fn bad_token() -> Problem {
    let detail = "This token is mistyped, used or expired. POST /me/device-tokens makes a new one.";
    Problem::new(ErrorCode::NotAllowed, detail).in_field("token")
}
