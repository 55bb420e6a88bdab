//! API requests for rooms. A room's `key` is the host's key or the id of a seat's game.

use serde_json::{Value, json};

use super::games::with_rules;
use super::{Client, Failure, repeatable, with_retries};
use crate::api::{CreatedRoomView, ErrorCode, GameView, RoomView};
use crate::rules::{Length, Rules};

impl Client {
    pub fn create_room(&self, rules: Rules, options: Value) -> Result<CreatedRoomView, Failure> {
        // A computer duel needs no host, so omit the key to keep it out of the hosted rooms.
        let mut headers = if options["computer"].is_null() { self.as_player() } else { Vec::new() };
        headers.push(repeatable());
        self.post("/rooms", &headers, &with_rules(rules, options))
    }

    pub fn room(&self, code: &str) -> Result<RoomView, Failure> {
        self.get(&format!("/rooms/{code}"))
    }

    pub fn join(
        &self,
        code: &str,
        name: &str,
        secret: Option<&str>,
        key: Option<&str>,
    ) -> Result<GameView, Failure> {
        let mut headers = vec![repeatable()];
        headers.extend(key.map(room_key));
        headers.extend(self.as_player());
        let body = json!({"name": name, "secret": secret});
        self.post(&format!("/rooms/{code}/players"), &headers, &body)
    }

    /// Repeating this with the same key renews the offer, and keeps its original secret.
    pub fn find_match(
        &self,
        key: &str,
        length: Length,
        secret: Option<&str>,
    ) -> Result<GameView, Failure> {
        let mut headers = self.as_player();
        headers.push(("idempotency-key", key.to_owned()));
        self.post("/matches", &headers, &json!({"length": length, "secret": secret}))
    }

    pub fn start(&self, code: &str, key: &str) -> Result<RoomView, Failure> {
        self.post(&format!("/rooms/{code}/start"), &[room_key(key)], &json!({}))
    }

    pub fn finish(&self, code: &str, key: &str) -> Result<RoomView, Failure> {
        self.post(&format!("/rooms/{code}/finish"), &[room_key(key)], &json!({}))
    }

    pub fn rematch(&self, code: &str, key: &str) -> Result<RoomView, Failure> {
        self.post(&format!("/rooms/{code}/rematch"), &[room_key(key)], &json!({}))
    }

    pub fn free_seat(&self, game_id: &str) -> Result<(), Failure> {
        match with_retries(|| self.agent.delete(self.url(&format!("/games/{game_id}"))).call()) {
            // An earlier try freed the seat, but its reply was lost.
            Err(Failure::Refused(ErrorCode::GameNotFound)) => Ok(()),
            outcome => outcome,
        }
    }
}

pub fn new_request_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// The key has its own header, because a proxy's login may need `Authorization`.
pub(super) fn room_key(key: &str) -> (&'static str, String) {
    ("room-key", key.to_owned())
}
