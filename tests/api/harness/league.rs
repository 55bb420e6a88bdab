use serde_json::{Value, json};

use super::{Api, Game, Player, Reply, eventually};

#[derive(Clone)]
pub struct League {
    api: Api,
    pub code: String,
    pub host_key: String,
}

impl Api {
    #[track_caller]
    pub fn create_league(&self, options: Value) -> League {
        self.league_in(&self.post("/leagues", options))
    }

    pub fn create_daily_league(&self) -> League {
        self.create_league(json!({"name": "Family"}))
    }

    pub fn create_series(&self, mut options: Value) -> League {
        (options["name"], options["kind"]) = ("Class".into(), "series".into());
        self.create_league(options)
    }

    #[track_caller]
    pub fn league_in(&self, reply: &Reply) -> League {
        let text = |field: &str| reply.expect(201)[field].as_str().unwrap().to_owned();
        self.league(&text("code"), &text("host_key"))
    }

    pub fn league(&self, code: &str, host_key: &str) -> League {
        League { api: self.clone(), code: code.to_owned(), host_key: host_key.to_owned() }
    }
}

impl League {
    /// The same league, reached through another server.
    pub fn through(&self, api: &Api) -> Self {
        Self { api: api.clone(), ..self.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/leagues/{}{rest}", self.code)
    }

    pub fn get(&self, query: &str) -> Reply {
        self.api.get(&self.path(query))
    }

    /// One field of every row.
    #[track_caller]
    pub fn column(&self, field: &str) -> Value {
        self.column_of("", field)
    }

    #[track_caller]
    pub fn column_of(&self, query: &str, field: &str) -> Value {
        let league = self.get(query).expect(200);
        league["table"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }

    pub fn join(&self, player: &Player) -> Reply {
        player.post(&self.path("/members"), "")
    }

    #[track_caller]
    pub fn new_member(&self, name: &str) -> Player {
        let player = self.api.create_player(name);
        self.join(&player).expect(201);
        player
    }

    #[track_caller]
    pub fn leave(&self, player: &Player) {
        let member = &player.send("GET", &self.path(""), "").expect(200)["member"];
        player.send("DELETE", &self.path(&format!("/members/{member}")), "").expect(204);
    }

    /// These fields of every row.
    #[track_caller]
    pub fn rows(&self, query: &str, fields: &[&str]) -> Value {
        let row = |row: &Value| Value::from_iter(fields.iter().map(|field| row[field].clone()));
        self.get(query).expect(200)["table"].as_array().unwrap().iter().map(row).collect()
    }

    pub fn try_start(&self, player: &Player) -> Reply {
        player.post(&self.path("/games"), "")
    }

    #[track_caller]
    pub fn start(&self, player: &Player) -> Game {
        player.start(&self.path("/games"), "")
    }

    /// Starts the player's next round, and makes these guesses in it.
    #[track_caller]
    pub fn play(&self, player: &Player, guesses: &[&str]) -> Game {
        player.play(&self.path("/games"), guesses)
    }

    pub fn as_host(&self, method: &str, rest: &str, body: impl ToString) -> Reply {
        let authorization = ("authorization", &*format!("Bearer {}", self.host_key));
        self.api.send(method, &self.path(rest), &[authorization], body.to_string().as_bytes())
    }

    /// Waits until every round is in its row's skill points, and returns those.
    #[track_caller]
    pub fn skill_points(&self) -> Value {
        let is_done = || self.column("unreviewed").as_array().unwrap().iter().all(Value::is_null);
        eventually("every round was reviewed", is_done);
        self.column("skill_points")
    }

    /// One field of a member's latest rounds, as the host reads them.
    #[track_caller]
    pub fn rounds(&self, member: u32, field: &str) -> Value {
        let page = self.as_host("GET", &format!("/members/{member}/rounds"), "").expect(200);
        page["rounds"].as_array().unwrap().iter().map(|round| round[field].clone()).collect()
    }

    pub fn change(&self, change: Value) -> Reply {
        self.as_host("PATCH", "", change)
    }

    pub fn retake(&self, member: u32) -> Reply {
        self.as_host("DELETE", &format!("/members/{member}/rounds"), "")
    }

    pub fn remove(&self, member: u32) -> Reply {
        self.as_host("DELETE", &format!("/members/{member}"), "")
    }
}
