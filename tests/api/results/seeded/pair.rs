//! Two players who share three leagues and play every kind of game, and what that must add up to.

use std::sync::Mutex;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::client::Client;
use crate::harness::Api;

const SECRET: &str = "2801";
const MISS: &str = "3456";

/// A quick match takes whoever is waiting, so one pair asks at a time.
static QUICK_MATCH: Mutex<()> = Mutex::new(());

pub struct Pair {
    players: [Totals; 2],
    series: String,
    daily_leagues: [String; 2],
    date: String,
}

#[derive(Default)]
struct Totals {
    key: String,
    results: usize,
    solo: Record,
    duels: Record,
    computer: Record,
    races: Record,
    daily: Option<u64>,
    rounds: Vec<u64>,
}

#[derive(Default)]
struct Record {
    won: u64,
    drawn: u64,
    lost: u64,
}

/// How a game outside a room was played.
enum End {
    Solved(u64),
    GivenUp,
    Deleted,
}

impl Pair {
    pub fn play(client: &mut Client) -> Self {
        let mut pair = Self::join_leagues(client);
        let mut games: [fn(&mut Self, &mut Client, usize); 13] = [
            Self::solo,
            Self::solo,
            Self::solo,
            Self::round,
            Self::round,
            Self::round,
            Self::daily_puzzle,
            Self::duel,
            Self::duel_left_to_the_clock,
            Self::quick_match,
            Self::race_left_to_the_clock,
            Self::challenge_left_unfinished,
            Self::computer,
        ];
        games.shuffle(&mut client.rng);
        for game in games {
            let first = client.rng.random_range(0..2);
            game(&mut pair, client, first);
        }
        pair
    }

    pub fn as_acknowledged(&self) -> Value {
        let totals = |it: &Totals| {
            let played_and_won = |record: &Record| [record.won + record.lost, record.won];
            json!({
                "results": it.results,
                "solo": played_and_won(&it.solo),
                "races": played_and_won(&it.races),
                "duels": {"won": it.duels.won, "drawn": it.duels.drawn, "lost": it.duels.lost},
                "lost to the computer": it.computer.lost,
                "daily": [{"date": self.date, "attempts": it.daily}],
                "open": [],
                "rows": [it.rounds, [it.daily], [it.daily]],
            })
        };
        self.players.iter().map(totals).collect()
    }

    pub fn as_served(&self, server: &Api) -> Value {
        let totals = |it: &Totals| {
            let (player, month) = (server.player(&it.key), format!("?month={}", &self.date[..7]));
            let row = |league: &str, query: &str| {
                let table = player.send("GET", &format!("{league}{query}"), "").expect(200);
                let row = table["table"].as_array().unwrap().iter().find(|row| row["you"] == true);
                let results = row.unwrap()["results"].as_array().unwrap();
                Value::from_iter(results.iter().filter(|result| !result.is_null()).cloned())
            };
            let me = player.me();
            let count = |value: &Value| value.as_u64().unwrap_or(0);
            json!({
                "results": me["results"].as_array().unwrap().len(),
                "solo": [count(&me["solo"][0]["played"]), count(&me["solo"][0]["won"])],
                "races": [me["races"]["played"], me["races"]["won"]],
                "duels": me["duels"],
                "lost to the computer": count(&me["computer"]["easy"]["lost"]),
                "daily": me["daily"]["days"],
                "open": me["open"],
                "rows": [row(&self.series, ""), row(&self.daily_leagues[0], &month), row(&self.daily_leagues[1], &month)],
            })
        };
        self.players.iter().map(totals).collect()
    }

    fn join_leagues(client: &mut Client) -> Self {
        let series = json!({"name": "Class", "kind": "series", "length": 4});
        let [series, family, office] =
            [series, json!({"name": "Family"}), json!({"name": "Office"})].map(|options| {
                format!("/leagues/{}", text(client.post("/leagues", &[], options), "code"))
            });
        let players = ["Mina", "Jun"].map(|name| {
            let key = text(client.post("/players", &[], json!({"name": name})), "key");
            Totals { key, ..Totals::default() }
        });
        let date = text(client.insist("GET", "/daily/today", &[], &json!({})).json, "date");
        let pair = Self { players, series, daily_leagues: [family, office], date };
        pair.join(client, &pair.series);
        pair.join(client, &pair.daily_leagues[0]);
        pair
    }

    fn join(&self, client: &mut Client, league: &str) {
        for player in &self.players {
            client.post(&format!("{league}/members"), &[("player-key", &player.key)], json!({}));
        }
    }

    fn start(&self, client: &mut Client, who: usize, path: &str, body: Value) -> String {
        text(client.post(path, &[("player-key", &self.players[who].key)], body), "id")
    }

    /// Returns the room's path and host key, and the games of `first` and of the other player.
    fn seat_both(
        &self,
        client: &mut Client,
        first: usize,
        mut options: Value,
    ) -> (String, String, [String; 2]) {
        options["length"] = 4.into();
        let room = client.post("/rooms", &[], options);
        let path = format!("/rooms/{}", text(room.clone(), "code"));
        let games = [first, 1 - first]
            .map(|who| self.start(client, who, &format!("{path}/players"), json!({})));
        (path, text(room, "host_key"), games)
    }

    fn solo(&mut self, client: &mut Client, who: usize) {
        let game = self.start(client, who, "/games", json!({"length": 4}));
        let totals = &mut self.players[who];
        match play_alone(client, &game, totals) {
            End::Solved(_) => totals.solo.won += 1,
            End::GivenUp => totals.solo.lost += 1,
            End::Deleted => {}
        }
    }

    fn round(&mut self, client: &mut Client, who: usize) {
        let game = self.start(client, who, &format!("{}/games", self.series), json!({}));
        let end = play_alone(client, &game, &mut self.players[who]);
        self.players[who].rounds.push(end.attempts());
    }

    /// One plays it to an end, and the other lets it expire. They join one league only afterwards.
    fn daily_puzzle(&mut self, client: &mut Client, first: usize) {
        let path = format!("/daily/{}/games", self.date);
        let [ended, left] = [first, 1 - first].map(|who| self.start(client, who, &path, json!({})));
        let end = play_alone(client, &ended, &mut self.players[first]);
        assert!(client.guess(&left, MISS, 1));
        (self.players[first].daily, self.players[1 - first].daily) =
            (Some(end.attempts()), Some(0));
        self.join(client, &self.daily_leagues[1]);
    }

    fn duel(&mut self, client: &mut Client, winner: usize) {
        let (.., [won, lost]) =
            self.seat_both(client, winner, json!({"mode": "duel", "time_limit": 600}));
        assert!(client.guess(&won, SECRET, 1) && client.guess(&lost, MISS, 1));
        self.note(winner, true, |totals| &mut totals.duels);
    }

    fn duel_left_to_the_clock(&mut self, client: &mut Client, first: usize) {
        let (.., [game, _]) =
            self.seat_both(client, first, json!({"mode": "duel", "time_limit": 2}));
        if client.guess(&game, MISS, 1) {
            return self.note(first, true, |totals| &mut totals.duels);
        }
        for totals in &mut self.players {
            totals.results += 1;
            totals.duels.drawn += 1;
        }
    }

    fn quick_match(&mut self, client: &mut Client, winner: usize) {
        let turn = QUICK_MATCH.lock().unwrap();
        let [won, lost] = [winner, 1 - winner].map(|who| {
            let key = &self.players[who].key;
            let headers = [("player-key", key.as_str()), ("idempotency-key", &key[..16])];
            text(client.post("/matches", &headers, json!({"length": 4})), "id")
        });
        drop(turn);
        assert!(client.guess(&won, SECRET, 1) && client.guess(&lost, MISS, 1));
        self.note(winner, true, |totals| &mut totals.duels);
    }

    fn race_left_to_the_clock(&mut self, client: &mut Client, first: usize) {
        let (room, host_key, [game, _]) = self.seat_both(client, first, json!({"time_limit": 2}));
        client.post(&format!("{room}/start"), &[("room-key", &host_key)], json!({}));
        let has_won = client.guess(&game, SECRET, 1);
        self.note(first, has_won, |totals| &mut totals.races);
    }

    fn challenge_left_unfinished(&mut self, client: &mut Client, winner: usize) {
        let (.., [quick, slow]) = self.seat_both(client, winner, json!({"start": "now"}));
        assert!(client.guess(&slow, MISS, 1) && client.guess(&slow, SECRET, 2));
        assert!(client.guess(&quick, SECRET, 1));
        self.note(winner, true, |totals| &mut totals.races);
    }

    /// The player gives up, or lets the clock run out.
    fn computer(&mut self, client: &mut Client, who: usize) {
        let gives_up = client.rng.random();
        let options =
            json!({"mode": "duel", "computer": "easy", "time_limit": if gives_up { 0 } else { 1 }});
        let room = text(client.post("/rooms", &[], options), "code");
        let game = self.start(client, who, &format!("/rooms/{room}/players"), json!({}));
        if gives_up {
            client.give_up(&game);
        }
        self.players[who].results += 1;
        self.players[who].computer.lost += 1;
    }

    /// Notes a room's result for both. The other player has lost.
    fn note(&mut self, first: usize, first_has_won: bool, record: fn(&mut Totals) -> &mut Record) {
        for (who, totals) in self.players.iter_mut().enumerate() {
            totals.results += 1;
            let record = record(totals);
            *(if who == first && first_has_won { &mut record.won } else { &mut record.lost }) += 1;
        }
    }
}

impl End {
    fn attempts(&self) -> u64 {
        if let Self::Solved(attempts) = self { *attempts } else { 0 }
    }
}

fn play_alone(client: &mut Client, game: &str, totals: &mut Totals) -> End {
    let misses = client.rng.random_range(1..3);
    (1..=misses).for_each(|attempt| assert!(client.guess(game, MISS, attempt)));
    match client.rng.random_range(0..4) {
        0 => {
            client.delete(game);
            End::Deleted
        }
        1 => {
            client.give_up(game);
            totals.results += 1;
            End::GivenUp
        }
        _ => {
            assert!(client.guess(game, SECRET, misses + 1));
            totals.results += 1;
            End::Solved(misses + 1)
        }
    }
}

fn text(reply: Value, field: &str) -> String {
    reply[field].as_str().unwrap().to_owned()
}
