//! Replacing a player's key.

use super::Players;
use crate::api::{Problem, ProfileWithKey};
use crate::http::{Caller, KeyError};
use crate::ids::PlayerKey;
use crate::rules::Player;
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
