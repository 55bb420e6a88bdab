//! API requests for leagues.

use serde_json::{Value, json};

use super::rooms::room_key;
use super::{Client, Failure, read_with, repeatable, retrying, with_retries};
use crate::api::{GameView, LeagueView};
use crate::ids::Token;

impl Client {
    /// `month` selects a daily league's table. It must be `None` for a series.
    pub fn league(&self, code: &str, month: Option<&str>) -> Result<LeagueView, Failure> {
        self.get_as_player(&format!("/leagues/{code}{}", query_for(month)))
    }

    /// The same table as the one that `league` holds.
    pub fn table_csv(&self, league: &LeagueView) -> Result<String, Failure> {
        let path =
            format!("/leagues/{}/table.csv{}", league.code, query_for(league.month.as_deref()));
        let as_text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).ok();
        retrying(|| read_with(self.agent.get(self.url(&path)).call(), as_text))
    }

    pub fn create_league(&self, options: &Value) -> Result<LeagueView, Failure> {
        self.post("/leagues", &[self.as_player(), vec![repeatable()]].concat(), options)
    }

    pub fn close_league(&self, code: &str, host_key: &str) -> Result<LeagueView, Failure> {
        let (url, (header, key)) = (self.url(&format!("/leagues/{code}")), room_key(host_key));
        with_retries(|| self.agent.patch(&url).header(header, &key).send(r#"{"closed":true}"#))
    }

    pub fn leave_league(&self, code: &str, member: u32) -> Result<(), Failure> {
        self.delete_as_player(&format!("/leagues/{code}/members/{member}"))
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

fn query_for(month: Option<&str>) -> String {
    month.map(|month| format!("?month={month}")).unwrap_or_default()
}
