use serde_json::{Value, json};

use super::{Api, Game, Reply, Room, eventually};

/// A client that sends a `Player-Key`.
#[derive(Clone)]
pub struct Player {
    api: Api,
    pub key: String,
}

impl Api {
    pub fn create_player(&self, name: &str) -> Player {
        self.player(
            self.post("/players", json!({"name": name})).expect(201)["key"].as_str().unwrap(),
        )
    }

    pub fn player(&self, key: &str) -> Player {
        Player { api: self.clone(), key: key.to_owned() }
    }
}

impl Player {
    pub fn send(&self, method: &str, path: &str, body: impl ToString) -> Reply {
        self.api.send(method, path, &[("player-key", &self.key)], body.to_string().as_bytes())
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send("POST", path, body)
    }

    #[track_caller]
    pub fn me(&self) -> Value {
        self.send("GET", "/me", "").expect(200)
    }

    /// One field of each entry of one of the profile's lists.
    pub fn listed(&self, list: &str, field: &str) -> Value {
        self.me()[list].as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
    }

    /// Waits until the profile has this value at a JSON pointer. Reading it repairs nothing.
    #[track_caller]
    pub fn comes_to_have(&self, pointer: &str, value: Value) {
        let what = format!("{pointer} was {value}");
        eventually(&what, || self.me().pointer(pointer) == Some(&value));
    }

    pub fn create_room(&self, options: Value) -> Room {
        self.api.room_in(&self.post("/rooms", options))
    }

    /// Makes a game by posting to `path`.
    #[track_caller]
    pub fn start(&self, path: &str, body: impl ToString) -> Game {
        self.api.game(self.post(path, body).expect(201)["id"].as_str().unwrap())
    }

    /// Makes a game by posting to `path`, and makes these guesses in it.
    #[track_caller]
    pub fn play(&self, path: &str, guesses: &[&str]) -> Game {
        let game = self.start(path, "");
        for guess in guesses {
            game.guess(guess).expect(200);
        }
        game
    }

    #[track_caller]
    pub fn join(&self, room: &Room) -> Game {
        self.start(&room.path("/players"), "")
    }
}
