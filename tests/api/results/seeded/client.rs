//! A client that finds out what has become of each request.
//!
//! Repeating a move would also deliver its result, and so hide a loss. After a lost reply it reads
//! the game instead, which delivers nothing.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::harness::{Api, Progress, Reply, eventually};

pub struct Client<'a> {
    servers: &'a [Api],
    progress: &'a Progress,
    /// This chooses the games, whatever the servers do meanwhile.
    pub rng: StdRng,
    routing: StdRng,
}

impl<'a> Client<'a> {
    pub fn new(servers: &'a [Api], progress: &'a Progress, seed: u64) -> Self {
        let [rng, routing] = [seed, !seed].map(StdRng::seed_from_u64);
        Self { servers, progress, rng, routing }
    }

    /// Repeats a request that is safe to repeat, until it is answered.
    pub fn insist(
        &mut self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &Value,
    ) -> Reply {
        let mut reply = None;
        eventually("a server answered", || {
            reply = self.try_once(method, path, headers, body);
            reply.is_some()
        });
        reply.unwrap()
    }

    /// Returns the body of the reply, which must be a success.
    pub fn post(&mut self, path: &str, headers: &[(&str, &str)], body: Value) -> Value {
        let reply = self.insist("POST", path, headers, &body);
        assert!(matches!(reply.status, 200 | 201), "{path}: {}", reply.text);
        reply.json
    }

    /// Says whether the guess has counted. It has not if the clock was quicker.
    pub fn guess(&mut self, game: &str, guess: &str, attempt: u64) -> bool {
        let body = json!({"guess": guess, "attempt": attempt});
        self.make_move("POST", game, "/guesses", body, |game| game.json["attempts"] == attempt)
    }

    pub fn give_up(&mut self, game: &str) {
        assert!(self.make_move("POST", game, "/give-up", json!({}), |game| game.json["status"]
            == "gave_up"));
    }

    pub fn delete(&mut self, game: &str) {
        self.make_move("DELETE", game, "", json!({}), |game| game.status == 404);
    }

    fn make_move(
        &mut self,
        method: &str,
        game: &str,
        rest: &str,
        body: Value,
        shows_the_move: impl Fn(&Reply) -> bool,
    ) -> bool {
        let game = format!("/games/{game}");
        loop {
            if let Some(reply) = self.try_once(method, &format!("{game}{rest}"), &[], &body) {
                assert!(
                    reply.status < 300 || reply.json["code"] == "game_over" || method == "DELETE",
                    "{reply:?}"
                );
                return reply.status < 300;
            }
            if shows_the_move(&self.insist("GET", &game, &[], &json!({}))) {
                return true;
            }
        }
    }

    fn try_once(
        &mut self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &Value,
    ) -> Option<Reply> {
        let server = self.servers.choose(&mut self.routing).unwrap();
        let body = if method == "POST" { body.to_string() } else { String::new() };
        let reply = server.try_send(method, path, headers, body.as_bytes()).ok();
        reply.filter(|reply| reply.status != 503).inspect(|_| self.progress.note_answer())
    }
}
