//! The requests of a player.

use serde_json::json;

use super::{Client, Failure, with_retries};
use crate::api::{ProfileView, ProfileWithKey};

const PLAYER_KEY: &str = "player-key";

impl Client {
    pub fn create_player(&self, name: &str) -> Result<ProfileWithKey, Failure> {
        self.post("/players", &[], &json!({"name": name}))
    }

    pub fn profile(&self) -> Result<ProfileView, Failure> {
        let key = self.player_key.as_deref().unwrap_or_default();
        with_retries(|| self.agent.get(self.url("/me")).header(PLAYER_KEY, key).call())
    }

    /// The headers that make a new game, room or seat the player's, if one is logged in.
    pub(super) fn as_player(&self) -> Vec<(&'static str, String)> {
        self.player_key.iter().map(|key| (PLAYER_KEY, key.clone())).collect()
    }
}
