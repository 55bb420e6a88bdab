use serde_json::{Value, json};

use super::{Api, Game, Reply, Stream};

#[derive(Clone)]
pub struct Room {
    api: Api,
    pub code: String,
    pub host_key: String,
}

impl Api {
    /// A room that somebody else has made, so its host's key is not known.
    pub fn room(&self, code: &str) -> Room {
        Room { api: self.clone(), code: code.into(), host_key: String::new() }
    }

    pub fn create_room(&self, options: Value) -> Room {
        self.room_in(&self.post("/rooms", options))
    }

    #[track_caller]
    pub fn room_in(&self, reply: &Reply) -> Room {
        let room = reply.expect(201);
        let text = |field: &str| room[field].as_str().unwrap().to_owned();
        Room { api: self.clone(), code: text("code"), host_key: text("host_key") }
    }

    /// A duel that has begun. Mina looks for 741, and Jun for 280.
    pub fn begin_duel(&self, mut options: Value) -> (Room, Game, Game) {
        options["mode"] = "duel".into();
        let room = self.create_room(options);
        let mina = room.join_with(&[], json!({"name": "Mina", "secret": "280"}));
        let jun = room.join_with(&[], json!({"name": "Jun", "secret": "741"}));
        let (mina, jun) = (room.game_in(&mina), room.game_in(&jun));
        (room, mina, jun)
    }
}

impl Room {
    /// The same room, reached through another server.
    pub fn through(&self, api: &Api) -> Self {
        Self { api: api.clone(), ..self.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/rooms/{}{rest}", self.code)
    }

    pub fn get(&self) -> Reply {
        self.api.get(&self.path(""))
    }

    pub fn read(&self) -> Value {
        self.get().expect(200)
    }

    /// One field of every player.
    pub fn column(&self, field: &str) -> Value {
        column(&self.read(), field)
    }

    pub fn watch(&self) -> Stream {
        Stream::open(&self.api, &self.path("/events"), &[]).unwrap()
    }

    pub fn join_with(&self, headers: &[(&str, &str)], body: Value) -> Reply {
        self.api.send("POST", &self.path("/players"), headers, body.to_string().as_bytes())
    }

    pub fn try_join(&self, name: &str) -> Reply {
        self.join_with(&[], json!({"name": name}))
    }

    #[track_caller]
    pub fn join(&self, name: &str) -> Game {
        self.game_in(&self.try_join(name))
    }

    #[track_caller]
    pub fn game_in(&self, reply: &Reply) -> Game {
        self.api.game(reply.expect(201)["id"].as_str().unwrap())
    }

    pub fn send_as(&self, key: &str, method: &str, rest: &str, body: &str) -> Reply {
        let authorization = ("authorization", &*format!("Bearer {key}"));
        self.api.send(method, &self.path(rest), &[authorization], body.as_bytes())
    }

    pub fn post_as(&self, key: &str, rest: &str) -> Reply {
        self.send_as(key, "POST", rest, "")
    }

    pub fn as_host(&self, rest: &str) -> Reply {
        self.post_as(&self.host_key, rest)
    }

    pub fn set_locked(&self, locked: bool) -> Reply {
        self.send_as(&self.host_key, "PATCH", "", &json!({"locked": locked}).to_string())
    }

    pub fn delete(&self) -> Reply {
        self.send_as(&self.host_key, "DELETE", "", "")
    }

    pub fn remove(&self, seat: impl std::fmt::Display) -> Reply {
        self.send_as(&self.host_key, "DELETE", &format!("/players/{seat}"), "")
    }

    #[track_caller]
    pub fn rematch(&self, key: &str) -> Self {
        let next = self.post_as(key, "/rematch").expect(200);
        Self { code: next["code"].as_str().unwrap().to_owned(), ..self.clone() }
    }
}

pub fn column(room: &Value, field: &str) -> Value {
    room["players"].as_array().unwrap().iter().map(|player| player[field].clone()).collect()
}
