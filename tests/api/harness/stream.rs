//! Reads a room's server-sent events, and holds each against `openapi.yaml`.

use std::io::{BufRead, BufReader, Lines};

use serde_json::Value;
use ureq::BodyReader;
use ureq::http::HeaderMap;

use super::{Api, Reply, spec};

pub struct Stream {
    pub headers: HeaderMap,
    lines: Lines<BufReader<BodyReader<'static>>>,
}

impl Stream {
    /// The error is the reply of a server that refused.
    pub fn open(api: &Api, path: &str, headers: &[(&str, &str)]) -> Result<Self, Box<Reply>> {
        let mut request = api.agent.get(format!("{}{path}", api.url));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let (head, mut body) = request.call().unwrap().into_parts();
        let opened = head.status == 200;
        let text = if opened { String::new() } else { body.read_to_string().unwrap() };
        let reply = Reply::new(head.status.as_u16(), head.headers, text);
        spec::check("GET", path, &reply);
        if !opened {
            return Err(Box::new(reply));
        }
        Ok(Self { headers: reply.headers, lines: BufReader::new(body.into_reader()).lines() })
    }

    /// The lines of the next event or comment. There are none once the stream has ended.
    pub fn next_block(&mut self) -> Vec<String> {
        self.lines.by_ref().map(Result::unwrap).take_while(|line| !line.is_empty()).collect()
    }

    /// The next room, or `None` at a clean end. Comments are skipped.
    pub fn next(&mut self) -> Option<Value> {
        loop {
            match &self.next_block()[..] {
                [] => return None,
                [comment] if comment.starts_with(':') => {}
                [id, data] => {
                    let room: Value =
                        serde_json::from_str(data.strip_prefix("data: ").unwrap()).unwrap();
                    let event = &spec::SPEC["components"]["schemas"]["RoomEvent"];
                    spec::validate(&event["properties"]["data"]["contentSchema"], &room);
                    assert_eq!(*id, format!("id: {}", room["revision"]));
                    return Some(room);
                }
                other => panic!("this is neither an event nor a comment: {other:?}"),
            }
        }
    }

    /// Reads on until a room fits.
    pub fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.next()).find(fits).expect("the stream has ended")
    }
}
