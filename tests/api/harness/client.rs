use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use super::{PATIENCE, spec};

/// An HTTP client that holds every reply against `openapi.yaml`.
#[derive(Clone)]
pub struct Api {
    pub url: String,
    pub(super) agent: Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// `null` if the body is not JSON.
    pub json: Value,
}

pub struct Game {
    api: Api,
    pub id: String,
}

impl Api {
    pub fn new(url: &str) -> Self {
        let config =
            Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
        let config = config.allow_non_standard_methods(true).timeout_global(Some(PATIENCE));
        Self { url: url.to_owned(), agent: config.build().into() }
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// The reply as it came, for a test that expects a connection or a proxy to fail.
    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let (head, mut body) = self.agent.run(request.body(body).unwrap())?.into_parts();
        Ok(Reply::new(head.status.as_u16(), head.headers, body.read_to_string()?))
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let reply = self.try_send(method, path, headers, body).unwrap();
        spec::check(method, path, &reply);
        reply
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send("POST", path, &[], body.to_string().as_bytes())
    }

    pub fn create(&self, options: Value) -> Game {
        self.game(self.post("/games", options).expect(201)["id"].as_str().unwrap())
    }

    /// A default game whose secret is 280.
    pub fn create_280(&self) -> Game {
        self.create(json!({"secret": "280"}))
    }

    pub fn game(&self, id: &str) -> Game {
        Game { api: self.clone(), id: id.to_owned() }
    }
}

impl Game {
    pub fn path(&self, rest: &str) -> String {
        format!("/games/{}{rest}", self.id)
    }

    pub fn get(&self, rest: &str) -> Reply {
        self.api.get(&self.path(rest))
    }

    pub fn post(&self, rest: &str, body: impl ToString) -> Reply {
        self.api.post(&self.path(rest), body)
    }

    pub fn read(&self) -> Value {
        self.get("").expect(200)
    }

    pub fn guess(&self, guess: &str) -> Reply {
        self.post("/guesses", json!({"guess": guess}))
    }

    pub fn guess_as(&self, guess: &str, attempt: u64) -> Reply {
        self.post("/guesses", json!({"guess": guess, "attempt": attempt}))
    }

    pub fn delete(&self) -> Reply {
        self.api.send("DELETE", &self.path(""), &[], b"")
    }
}

impl Reply {
    pub fn new(status: u16, headers: HeaderMap, text: String) -> Self {
        Self { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json.clone()
    }

    /// Returns the problem's `detail`.
    #[track_caller]
    pub fn expect_problem(&self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        self.json["detail"].as_str().unwrap().to_owned()
    }
}
