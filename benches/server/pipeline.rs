//! A pipelining client, for putting an exact number of games and guesses into a server quickly.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Instant;

use serde_json::Value;

use crate::median;
use crate::subject::Subject;

const BATCH: usize = 250;

pub struct Pipeline(BufReader<TcpStream>);

pub fn get(path: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n")
}

pub fn post(path: &str, body: &str) -> String {
    let length = body.len();
    format!("POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{body}")
}

pub fn post_with_header(path: &str, header: &str, body: &str) -> String {
    with_header(post(path, body), header)
}

pub fn with_header(request: String, header: &str) -> String {
    request.replacen("\r\n", &format!("\r\n{header}\r\n"), 1)
}

impl Pipeline {
    pub fn to(subject: &Subject) -> Self {
        Self(BufReader::new(TcpStream::connect(&subject.address).unwrap()))
    }

    /// Returns the bodies. Each is one line of JSON, so the heads need no parsing.
    pub fn send(&mut self, requests: &[String]) -> Vec<String> {
        let mut bodies = Vec::new();
        for batch in requests.chunks(BATCH) {
            self.0.get_mut().write_all(batch.concat().as_bytes()).unwrap();
            let lines = (&mut self.0).lines().map(Result::unwrap);
            bodies.extend(lines.filter(|line| line.starts_with('{')).take(batch.len()));
        }
        assert_eq!(bodies.len(), requests.len());
        bodies
    }

    /// Returns the bodies, each of which must hold `expected`.
    pub fn send_for_all(&mut self, requests: &[String], expected: &str) -> Vec<String> {
        let bodies = self.send(requests);
        bodies.iter().for_each(|body| assert!(body.contains(expected), "{body}"));
        bodies
    }

    /// Returns one field of each body.
    pub fn send_for(&mut self, field: &str, requests: &[String]) -> Vec<String> {
        let field_of = |body: &String| {
            serde_json::from_str::<Value>(body).unwrap()[field].as_str().expect(body).to_owned()
        };
        self.send(requests).iter().map(field_of).collect()
    }

    pub fn median_millis(&mut self, request: &str, times: usize) -> f64 {
        let request = [request.to_owned()];
        median((0..times).map(|_| {
            let started = Instant::now();
            self.send(&request);
            started.elapsed().as_secs_f64() * 1e3
        }))
    }

    pub fn create(&mut self, games: usize) -> Vec<String> {
        self.create_with(r#"{"secret":"280"}"#, games)
    }

    pub fn create_with(&mut self, options: &str, games: usize) -> Vec<String> {
        self.send_for("id", &vec![post("/games", options); games])
    }

    pub fn guess(&mut self, games: &[String], times: usize) {
        let guess = |id| post(&format!("/games/{id}/guesses"), r#"{"guess":"123"}"#);
        let round: Vec<_> = games.iter().map(guess).collect();
        for _ in 0..times {
            self.send_for_all(&round, r#"{"ball""#);
        }
    }

    /// Adds games of five guesses each.
    pub fn fill(&mut self, games: usize) {
        for made in (0..games).step_by(BATCH) {
            let ids = self.create(BATCH.min(games - made));
            self.guess(&ids, 5);
        }
    }
}
