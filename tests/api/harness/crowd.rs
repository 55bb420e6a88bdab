//! Players who retry safely, and a check that none of their guesses was lost or doubled.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use serde_json::{Value, json};

use super::{Api, Progress, Reply, at_once, eventually};

const PLAYERS: usize = 8;
const GUESSES: [&str; 6] = ["134", "238", "238", "820", "028", "280"];

/// A game's id, and the history that the server acknowledged.
pub type Played = (String, Vec<Value>);

struct StopOnDrop<'a>(&'a AtomicBool);

/// Keeps playing through `servers` while `trouble` runs, and for at least `least` games.
pub fn play_during(servers: &[Api], least: usize, trouble: impl FnOnce(&Progress)) -> Vec<Played> {
    let (over, progress) = (AtomicBool::new(false), Progress::default());
    let player = |number: usize| {
        let mut games = Vec::new();
        while !over.load(SeqCst) || games.len() < least.div_ceil(PLAYERS) {
            games.push(play(servers, number + games.len(), &progress));
        }
        games
    };
    std::thread::scope(|scope| {
        let crowd = scope.spawn(|| at_once(PLAYERS, player));
        let stop = StopOnDrop(&over);
        trouble(&progress);
        drop(stop);
        crowd.join().unwrap().concat()
    })
}

pub fn expect_all_kept(api: &Api, games: &[Played]) {
    for (id, history) in games {
        let game = api.game(id).read();
        assert_eq!((&game["history"], &game["status"]), (&json!(history), &json!("solved")));
    }
}

fn play(servers: &[Api], mut turn: usize, progress: &Progress) -> Played {
    let mut insist = |path: &str, body: Value| {
        let mut answer: Option<Reply> = None;
        eventually("a server answered", || {
            turn += 1;
            let reply = servers[turn % servers.len()].try_send(
                "POST",
                path,
                &[],
                body.to_string().as_bytes(),
            );
            answer = reply.ok().filter(|reply| !(502..=504).contains(&reply.status));
            answer.is_some()
        });
        progress.note_answer();
        answer.unwrap()
    };
    let id =
        insist("/games", json!({"secret": "280"})).expect(201)["id"].as_str().unwrap().to_owned();
    let guess = |(attempt, guess): (u64, &str)| {
        let result =
            insist(&format!("/games/{id}/guesses"), json!({"guess": guess, "attempt": attempt}))
                .expect(200);
        assert_eq!(result["attempt"], attempt);
        json!({"attempt": attempt, "guess": guess, "ball": result["ball"], "strike": result["strike"]})
    };
    let history = (1..).zip(GUESSES).map(guess).collect();
    (id, history)
}

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}
