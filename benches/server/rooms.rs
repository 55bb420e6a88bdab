//! Makes rooms and seats their players. Every secret is 280, so a guess of 123 never solves.

use serde_json::{Value, json};

use crate::pipeline::{Pipeline, post, post_with_header};
use crate::subject::Subject;

pub struct Room {
    pub code: String,
    pub games: Vec<String>,
}

pub fn seat_duels(subject: &Subject, count: usize) -> Vec<Room> {
    let player = |seat| json!({"name": format!("Player {seat}"), "secret": "280"});
    seat(subject, &json!({"mode": "duel", "time_limit": 600}), count, 2, player, 32)
}

pub fn seat_races(subject: &Subject, count: usize) -> Vec<Room> {
    seat_full_races(subject, count, |seat| format!("Player {seat}"), 32)
}

/// Each name is 20 code points of four bytes, and each join has the longest key.
pub fn seat_largest_races(subject: &Subject, count: usize) -> Vec<Room> {
    let name = |seat| char::from_u32(0x1F600 + seat).unwrap().to_string().repeat(20);
    seat_full_races(subject, count, name, 128)
}

/// In the baseline and the peer, a number stands for both a room's code and its games' ids.
pub fn numbered_duels(count: usize) -> Vec<Room> {
    let room = |n| Room { code: format!("{n:010}"), games: vec![format!("{n:036}"); 2] };
    (0..count).map(room).collect()
}

pub fn play_innings(subject: &Subject, rooms: &[Room], innings: usize) {
    let games: Vec<_> = rooms.iter().flat_map(|room| room.games.clone()).collect();
    Pipeline::to(subject).guess(&games, innings);
}

/// Adds duels that both players solve in the sixth inning.
pub fn finish_duels(subject: &Subject, count: usize) {
    for _ in 0..count / 250 {
        let duels = seat_duels(subject, 250);
        play_innings(subject, &duels, 5);
        let solve = |id| post(&format!("/games/{id}/guesses"), r#"{"guess":"280"}"#);
        let requests: Vec<_> = duels.iter().flat_map(|duel| &duel.games).map(solve).collect();
        let replies = Pipeline::to(subject).send(&requests);
        assert!(replies.iter().all(|reply| reply.contains(r#""solved":true"#)));
    }
}

fn seat_full_races(
    subject: &Subject,
    count: usize,
    name: impl Fn(u32) -> String,
    key_length: usize,
) -> Vec<Room> {
    let options = json!({"secret": "280", "max_attempts": 30, "time_limit": 0});
    let races = seat(subject, &options, count, 50, |seat| json!({"name": name(seat)}), key_length);
    let start = |race: &Room| {
        let key = format!("Authorization: Bearer {}", race.games[0]);
        post_with_header(&format!("/rooms/{}/start", race.code), &key, "")
    };
    Pipeline::to(subject).send(&races.iter().map(start).collect::<Vec<_>>());
    races
}

/// Each join has an `Idempotency-Key`, as the page's do.
fn seat(
    subject: &Subject,
    options: &Value,
    count: usize,
    seats: u32,
    player: impl Fn(u32) -> Value,
    key_length: usize,
) -> Vec<Room> {
    let mut client = Pipeline::to(subject);
    let codes = client.send_for("code", &vec![post("/rooms", &options.to_string()); count]);
    let mut rooms: Vec<_> = codes.into_iter().map(|code| Room { code, games: vec![] }).collect();
    for seat in 1..=seats {
        let (key, body) = (format!("Idempotency-Key: {seat:0key_length$}"), player(seat));
        let join = |room: &Room| {
            post_with_header(&format!("/rooms/{}/players", room.code), &key, &body.to_string())
        };
        let games = client.send_for("id", &rooms.iter().map(join).collect::<Vec<_>>());
        rooms.iter_mut().zip(games).for_each(|(room, game)| room.games.push(game));
    }
    rooms
}
