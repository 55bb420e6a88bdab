//! Quick match. A request's key is made from the name of whoever asks.

mod faults;
mod finding;
mod playing;

use serde_json::{Value, json};

use crate::harness::{Api, Game, Reply, Room};

fn key_of(who: &str) -> String {
    format!("the-request-key-of-{who}")
}

fn ask_with(api: &Api, who: &str, more: &[(&str, &str)], body: Value) -> Reply {
    let key = key_of(who);
    let headers = [&[("idempotency-key", key.as_str())], more].concat();
    api.send("POST", "/matches", &headers, body.to_string().as_bytes())
}

fn ask(api: &Api, who: &str) -> Reply {
    ask_with(api, who, &[], json!({}))
}

fn seat_in(api: &Api, reply: &Reply) -> (Game, Room) {
    let game = reply.expect(201);
    (api.game(game["id"].as_str().unwrap()), api.room(game["room"].as_str().unwrap()))
}
