//! API requests about a player.

use serde::de::DeserializeOwned;
use serde_json::json;

use super::{Client, Failure, repeatable, with_retries};
use crate::api::{ErrorCode, HistoryView, ProfileView, ProfileWithKey, ResultView, TokenView};

const PLAYER_KEY: &str = "player-key";

impl Client {
    pub fn create_player(&self, name: &str) -> Result<ProfileWithKey, Failure> {
        self.post("/players", &[repeatable()], &json!({"name": name}))
    }

    pub fn delete_player(&self) -> Result<(), Failure> {
        match self.delete_as_player("/me") {
            // An earlier try deleted the player, but its reply was lost.
            Err(Failure::Refused(ErrorCode::BadPlayerKey)) => Ok(()),
            outcome => outcome,
        }
    }

    pub fn make_device_token(&self) -> Result<TokenView, Failure> {
        self.post("/me/device-tokens", &self.as_player(), &json!({}))
    }

    pub fn add_device(&self, token: &str) -> Result<ProfileWithKey, Failure> {
        self.post("/me/devices", &[repeatable()], &json!({"token": token}))
    }

    pub fn profile(&self) -> Result<ProfileView, Failure> {
        self.get_as_player("/me")
    }

    pub fn history(&self) -> Result<Vec<ResultView>, Failure> {
        let (mut results, mut next) = (Vec::new(), Some(String::new()));
        while let Some(cursor) = next {
            let before = String::from_iter(url::form_urlencoded::byte_serialize(cursor.as_bytes()));
            let page: HistoryView =
                self.get_as_player(&format!("/me/results?limit=500&before={before}"))?;
            results.extend(page.results);
            next = page.next;
        }
        Ok(results)
    }

    pub(super) fn get_as_player<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        with_retries(|| match &self.player_key {
            Some(key) => self.agent.get(self.url(path)).header(PLAYER_KEY, key).call(),
            None => self.agent.get(self.url(path)).call(),
        })
    }

    pub(super) fn delete_as_player(&self, path: &str) -> Result<(), Failure> {
        let key = self.player_key.as_deref().unwrap_or_default();
        with_retries(|| self.agent.delete(self.url(path)).header(PLAYER_KEY, key).call())
    }

    /// The headers that assign a new game, room or seat to the logged-in player, if any.
    pub(super) fn as_player(&self) -> Vec<(&'static str, String)> {
        self.player_key.iter().map(|key| (PLAYER_KEY, key.clone())).collect()
    }
}
