//! API requests for leagues.

use serde_json::json;

use super::{Client, Failure};
use crate::api::{GameView, LeagueView};
use crate::ids::Token;

impl Client {
    /// `month` selects a daily league's table. It must be `None` for a series.
    pub fn league(&self, code: &str, month: Option<&str>) -> Result<LeagueView, Failure> {
        let query = month.map(|month| format!("?month={month}")).unwrap_or_default();
        self.get_as_player(&format!("/leagues/{code}{query}"))
    }

    pub fn join_league(&self, code: &str, name: Option<&str>) -> Result<LeagueView, Failure> {
        self.post(&format!("/leagues/{code}/members"), &self.as_player(), &json!({"name": name}))
    }

    pub fn take_row(&self, code: &str, token: Token) -> Result<LeagueView, Failure> {
        self.post(
            &format!("/leagues/{code}/members"),
            &self.as_player(),
            &json!({"handover": token}),
        )
    }

    pub fn start_round(&self, code: &str) -> Result<GameView, Failure> {
        self.post(&format!("/leagues/{code}/games"), &self.as_player(), &json!({}))
    }
}
