//! API requests for games and the daily puzzle.

use serde_json::{Value, json};

use super::{Client, Failure};
use crate::api::{GameView, GuessResult, HintView, PuzzleView, ReviewView};
use crate::rules::Rules;

impl Client {
    pub fn create(
        &self,
        rules: Rules,
        max_attempts: Option<u16>,
        secret: Option<&str>,
    ) -> Result<GameView, Failure> {
        let options = with_rules(rules, json!({"max_attempts": max_attempts, "secret": secret}));
        self.post("/games", &self.as_player(), &options)
    }

    pub fn game(&self, id: &str) -> Result<GameView, Failure> {
        self.get(&format!("/games/{id}"))
    }

    pub fn create_daily(&self, date: &str) -> Result<GameView, Failure> {
        self.post(&format!("/daily/{date}/games"), &self.as_player(), &json!({}))
    }

    pub fn puzzle(&self, date: &str) -> Result<PuzzleView, Failure> {
        self.get(&format!("/daily/{date}"))
    }

    pub fn guess(&self, id: &str, guess: &str, attempt: u16) -> Result<GuessResult, Failure> {
        let body = json!({"guess": guess, "attempt": attempt});
        self.post(&format!("/games/{id}/guesses"), &[], &body)
    }

    pub fn give_up(&self, id: &str) -> Result<GameView, Failure> {
        self.post(&format!("/games/{id}/give-up"), &[], &json!({}))
    }

    pub fn hint(&self, id: &str, explain: bool) -> Result<HintView, Failure> {
        self.post(&format!("/games/{id}/hints"), &[], &json!({"explain": explain}))
    }

    pub fn review(&self, id: &str) -> Result<ReviewView, Failure> {
        self.get(&format!("/games/{id}/review"))
    }
}

pub fn with_rules(Rules { length, zero, repeats, hard }: Rules, mut body: Value) -> Value {
    (body["length"], body["zero"]) = (json!(length), json!(zero));
    (body["repeats"], body["hard"]) = (json!(repeats), json!(hard));
    body
}
