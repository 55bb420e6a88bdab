//! How soon a round has its skill points, and what the reviews for them cost other requests.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde_json::json;

use crate::median;
use crate::pipeline::{Pipeline, get, post, post_with_header};
use crate::players::make_players;
use crate::stores::on_each_store;

const TIMED_ROUNDS: usize = 11;
const ROUNDS_OF_BACKLOG: usize = 300;
const ATTEMPTS: usize = 12;

/// One member, who takes twelve random guesses a round. Such games take the longest to review.
struct Guesser {
    league: String,
    header: String,
    length: usize,
    rng: StdRng,
}

pub fn waiting_for_reviews() {
    on_each_store(&[], |store, subject| {
        let client = &mut Pipeline::to(subject);
        for length in [3, 4] {
            let mut guesser = Guesser::join(length, client);
            let waits = [(); TIMED_ROUNDS].map(|()| guesser.seconds_until_reviewed(client));
            let (usual, worst) = (median(waits), waits.into_iter().fold(0.0, f64::max));
            println!(
                "  {store}, {length} digits: skill points after {usual:.2} s, at worst {worst:.2} s"
            );
        }
        let quiet = guess_and_hint(client);
        let mut guesser = Guesser::join(4, client);
        (0..ROUNDS_OF_BACKLOG).for_each(|_| guesser.play_round(client));
        sleep(Duration::from_secs(2));
        let busy = guess_and_hint(client);
        assert!(guesser.awaits_review(client), "the backlog ended too early");
        println!(
            "  {store}: a guess and a hint take {busy:.2?} ms beside reviews, and {quiet:.2?} ms without"
        );
    });
}

fn guess_and_hint(client: &mut Pipeline) -> [f64; 2] {
    let game = client.create_with(r#"{"secret":"280"}"#, 1).remove(0);
    let position = r#"{"history":[{"guess":"134","ball":1,"strike":0}]}"#;
    let requests =
        [post(&format!("/games/{game}/guesses"), r#"{"guess":"123"}"#), post("/solver", position)];
    requests.map(|request| client.median_millis(&request, 301))
}

impl Guesser {
    fn join(length: usize, client: &mut Pipeline) -> Self {
        let options = json!({"name": "Class", "kind": "series", "rounds": 1_000, "length": length});
        let code = client.send_for("code", &[post("/leagues", &options.to_string())]).remove(0);
        let (league, header) = (format!("/leagues/{code}"), make_players(client, 1).remove(0));
        client.send_for("code", &[post_with_header(&format!("{league}/members"), &header, "")]);
        Self { league, header, length, rng: StdRng::seed_from_u64(1) }
    }

    fn play_round(&mut self, client: &mut Pipeline) {
        let start = post_with_header(&format!("{}/games", self.league), &self.header, "");
        let path = format!("/games/{}/guesses", client.send_for("id", &[start])[0]);
        let mut digits = Vec::from_iter('0'..='9');
        let guesses = [(); ATTEMPTS].map(|()| {
            digits.shuffle(&mut self.rng);
            post(&path, &json!({"guess": String::from_iter(&digits[..self.length])}).to_string())
        });
        client.send(&guesses);
    }

    fn seconds_until_reviewed(&mut self, client: &mut Pipeline) -> f64 {
        self.play_round(client);
        let ended = Instant::now();
        while self.awaits_review(client) {
            sleep(Duration::from_millis(10));
        }
        ended.elapsed().as_secs_f64()
    }

    fn awaits_review(&self, client: &mut Pipeline) -> bool {
        client.send_for_all(&[get(&self.league)], "skill_points")[0].contains("unreviewed")
    }
}
