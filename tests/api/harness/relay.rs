use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread::{sleep, spawn};
use std::time::Duration;

use super::Redis;

/// Stands in for the network and for a DNS name, between a server and its Redis.
pub struct Relay {
    pub url: String,
    route: Arc<Mutex<Route>>,
}

type ReplyHook = Box<dyn FnMut(&str) + Send>;

#[derive(Default)]
struct Route {
    port: u16,
    reply_delay: Duration,
    /// In either direction.
    time_per_byte: Duration,
    cut_at: Option<&'static str>,
    before_reply: Option<ReplyHook>,
}

impl Relay {
    pub fn to(redis: &Redis) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let route = Arc::new(Mutex::new(Route { port: redis.port, ..Route::default() }));
        let relay = Self {
            url: format!("redis://{}", listener.local_addr().unwrap()),
            route: Arc::clone(&route),
        };
        spawn(move || {
            for client in listener.incoming().flatten() {
                let port = route.lock().unwrap().port;
                let Ok(redis) = TcpStream::connect(("127.0.0.1", port)) else { continue };
                let (there, back) = (Arc::clone(&route), Arc::clone(&route));
                pass_on(&client, &redis, move |bytes| Some(there.lock().unwrap().time_for(bytes)));
                pass_on(&redis, &client, move |reply| back.lock().unwrap().delay_for(reply));
            }
        });
        relay
    }

    /// Open connections stay where they are.
    pub fn lead_to(&self, redis: &Redis) {
        self.route.lock().unwrap().port = redis.port;
    }

    pub fn delay_replies(&self, delay: Duration) {
        self.route.lock().unwrap().reply_delay = delay;
    }

    pub fn limit_to_megabits(&self, per_second: u32) {
        self.route.lock().unwrap().time_per_byte = Duration::from_micros(8) / per_second;
    }

    /// Each reply waits for this call, so a test can act between two of a request's commands.
    pub fn before_each_reply(&self, hook: impl FnMut(&str) + Send + 'static) {
        self.route.lock().unwrap().before_reply = Some(Box::new(hook));
    }

    /// Closes the connection in place of passing this reply on, once.
    pub fn cut_at_next_reply_of(&self, reply: &'static str) {
        self.route.lock().unwrap().cut_at = Some(reply);
    }
}

impl Route {
    /// `None` cuts the connection.
    fn delay_for(&mut self, reply: &[u8]) -> Option<Duration> {
        if let Some(hook) = &mut self.before_reply {
            hook(&String::from_utf8_lossy(reply));
        }
        let cut = self.cut_at.take_if(|awaited| awaited.as_bytes() == reply);
        cut.is_none().then_some(self.reply_delay + self.time_for(reply))
    }

    fn time_for(&self, bytes: &[u8]) -> Duration {
        self.time_per_byte * bytes.len() as u32
    }
}

fn pass_on(
    from: &TcpStream,
    to: &TcpStream,
    delay: impl Fn(&[u8]) -> Option<Duration> + Send + 'static,
) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    spawn(move || {
        let mut bytes = [0; 16_384];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            let Some(delay) = delay(&bytes[..count]) else { break };
            sleep(delay);
            if to.write_all(&bytes[..count]).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Both)
    });
}
