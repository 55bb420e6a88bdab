//! The HTTP client for the server's API, which retries transient failures.

mod agent;
mod games;
mod leagues;
mod players;
mod riddles;
mod rooms;
mod stream;

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::http::Response;
use ureq::{Agent, Body};
use url::{Position, Url};

use super::console::printable;
use crate::api::{ErrorCode, ReceivedProblem, Ruling};

pub use agent::has_basic_auth;
pub use games::with_rules;
pub use rooms::new_request_key;
pub use stream::Live;

/// Three tries, with their timeouts and pauses, give up on a hanging server after 15 seconds.
const TIMEOUT: Duration = Duration::from_secs(4);
const PAUSES: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(2)];

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    /// This has no user, password or final slash.
    server_url: String,
    pub has_basic_auth: bool,
    pub is_local: bool,
    /// The key is sent only to `server_url`, because the agent follows no redirects.
    pub player_key: Option<String>,
}

/// Why a request brought no reply that the game can use.
pub enum Failure {
    Refused(ErrorCode),
    RuledOut(Ruling),
    /// No secret fits a history up to the entry with this index.
    Contradiction(usize),
    /// A refusal with an error code from a later release. Only the server's `detail` explains it.
    UnknownCode {
        status: u16,
        detail: String,
    },
    Unreachable(ureq::Error),
    /// A reply that this release does not understand, with its status.
    UnreadableReply(u16),
}

impl Client {
    /// The API shares the page's base path. The link's query is for the page, so it is dropped.
    pub fn new(link: &Url) -> Self {
        let place = link[Position::BeforeHost..Position::AfterPath].trim_end_matches('/');
        Self {
            agent: agent::agent_for(link),
            server_url: format!("{}://{place}", link.scheme()),
            has_basic_auth: has_basic_auth(link),
            is_local: agent::is_local(link),
            player_key: None,
        }
    }

    pub fn server_url(&self) -> &str {
        &self.server_url
    }

    /// A link that works both in a browser and as the argument of `play`.
    pub fn page_link(&self, field: &str, value: &str) -> String {
        format!("{}/#{field}={value}", self.server_url)
    }

    /// The command that opens such a link. Double quotes work in every shell, also on Windows.
    pub fn play_command(&self, field: &str, value: &str) -> String {
        format!("number-baseball play \"{}\"", self.page_link(field, value))
    }

    fn url(&self, path: &str) -> String {
        format!("{}{path}", self.server_url)
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        with_retries(|| self.agent.get(self.url(path)).call())
    }

    fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        headers: &[(&str, String)],
        body: &Value,
    ) -> Result<T, Failure> {
        with_retries(|| {
            let mut request = self.agent.post(self.url(path)).content_type("application/json");
            for (name, value) in headers {
                request = request.header(*name, value);
            }
            request.send(body.to_string())
        })
    }
}

/// With this header, a repeat after a lost reply makes nothing new.
fn repeatable() -> (&'static str, String) {
    ("idempotency-key", new_request_key())
}

type Reply = Result<Response<Body>, ureq::Error>;

/// Every request is safe to retry. A guess carries its attempt number, and whatever makes a
/// player, a league, a room or a seat has an idempotency key. A duplicate solo game just expires.
fn with_retries<T: DeserializeOwned>(send: impl Fn() -> Reply) -> Result<T, Failure> {
    retrying(|| read(send()))
}

fn retrying<T>(request: impl Fn() -> Result<T, Failure>) -> Result<T, Failure> {
    for pause in PAUSES {
        match request() {
            Err(failure) if failure.is_transient() => std::thread::sleep(pause),
            outcome => return outcome,
        }
    }
    request()
}

fn read<T: DeserializeOwned>(reply: Reply) -> Result<T, Failure> {
    read_with(reply, |bytes| decode(bytes).ok())
}

/// `parse` gets the body of a success.
fn read_with<T>(reply: Reply, parse: impl Fn(&[u8]) -> Option<T>) -> Result<T, Failure> {
    let mut response = reply.map_err(Failure::Unreachable)?;
    let bytes = response.body_mut().read_to_vec().map_err(Failure::Unreachable)?;
    let status = response.status().as_u16();
    if response.status().is_success() {
        return parse(&bytes).ok_or(Failure::UnreadableReply(status));
    }
    let ReceivedProblem { code, ruling, field, detail } =
        decode(&bytes).map_err(|_| Failure::UnreadableReply(status))?;
    let index =
        field.and_then(|field| field.strip_prefix("history[")?.strip_suffix(']')?.parse().ok());
    Err(match (code, ruling, index) {
        (Some(ErrorCode::RuledOut), Some(ruling), _) => Failure::RuledOut(ruling),
        (Some(ErrorCode::ContradictoryHistory), _, Some(index)) => Failure::Contradiction(index),
        (Some(code), ..) => Failure::Refused(code),
        (None, ..) => Failure::UnknownCode { status, detail },
    })
}

/// Parses a reply and sanitises its strings, so that a server cannot print terminal escape codes.
fn decode<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    let mut value = if json.is_empty() { Value::Null } else { serde_json::from_slice(json)? };
    make_printable(&mut value);
    serde_json::from_value(value)
}

fn make_printable(value: &mut Value) {
    match value {
        Value::String(text) => *text = printable(text),
        Value::Array(items) => items.iter_mut().for_each(make_printable),
        Value::Object(fields) => fields.values_mut().for_each(make_printable),
        _ => {}
    }
}

impl Failure {
    pub fn is_transient(&self) -> bool {
        use ErrorCode::{RequestTimeout, SolverBusy, StoreUnavailable};
        match self {
            Self::Unreachable(_) => true,
            Self::RuledOut(_) | Self::Contradiction(_) => false,
            Self::Refused(code) => matches!(code, StoreUnavailable | SolverBusy | RequestTimeout),
            // Proxies use many different statuses for a server that is down or busy.
            Self::UnreadableReply(status) | Self::UnknownCode { status, .. } => {
                matches!(status, 408 | 429 | 500..)
            }
        }
    }
}
