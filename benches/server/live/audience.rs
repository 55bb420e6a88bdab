//! Opens a stream for each player, and works out how late the events came.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use tokio::net::{TcpSocket, TcpStream};
use tokio::runtime::{Builder, Runtime};

use super::socket_io;
use super::stream::Stream;
use crate::rooms::Room;
use crate::subject::Subject;

/// Streams that opened all at once would get their comments all at once, which is cheaper than
/// in real life. So they open evenly over the time between two comments.
const TIME_TO_GATHER: Duration = Duration::from_secs(12);
/// One address has under 30,000 ports to connect from, and finding a free one slows as they fill.
const STREAMS_PER_ADDRESS: usize = 1_000;

#[derive(Clone, Copy)]
pub enum Protocol {
    Events,
    LightEvents,
    SocketIo,
}

/// Dropping it closes the streams.
pub struct Audience {
    /// Each room's streams, in the order of its seats.
    pub by_room: Vec<Vec<Arc<Stream>>>,
    _readers: Runtime,
}

impl Audience {
    /// A room's players take the replicas in turn.
    pub fn gather(replicas: &[Subject], rooms: &[Room], protocol: Protocol) -> Self {
        let readers = Builder::new_multi_thread().worker_threads(1).enable_io().build().unwrap();
        let (seats, started) = (rooms[0].games.len(), Instant::now());
        let gap = TIME_TO_GATHER / (rooms.len() * seats) as u32;
        let mut by_room = vec![Vec::new(); rooms.len()];
        for (seat, replica) in (0..seats).zip(replicas.iter().cycle()) {
            for (room, Room { code, .. }) in rooms.iter().enumerate() {
                let number = seat * rooms.len() + room;
                sleep((started + gap * number as u32).saturating_duration_since(Instant::now()));
                let socket = connect(replica.address.parse().unwrap(), number);
                let stream = Arc::<Stream>::default();
                by_room[room].push(Arc::clone(&stream));
                let path = format!("/rooms/{code}/events");
                match protocol {
                    Protocol::Events => readers.spawn(stream.read(socket, path)),
                    Protocol::LightEvents => {
                        readers.spawn(stream.read(socket, path + "?players=changed"))
                    }
                    Protocol::SocketIo => {
                        readers.spawn(socket_io::play(stream, socket, room, seat))
                    }
                };
            }
        }
        let audience = Self { by_room, _readers: readers };
        let has_begun = |stream: &Arc<Stream>| stream.events.lock().unwrap().len() == 1;
        while !audience.streams().all(has_begun) {
            assert!(started.elapsed() < TIME_TO_GATHER * 4, "a stream has not begun");
            sleep(Duration::from_millis(500));
        }
        audience
    }

    /// Each stream keeps only its latest event, as the one that the next guesses start from.
    pub fn forget_earlier_events(&self) {
        for stream in self.streams() {
            let mut events = stream.events.lock().unwrap();
            *events = Vec::from_iter(events.pop());
        }
    }

    /// Takes, for each guess and each stream of its room, the time until an event showed the guess.
    /// `sent` has each room's guesses in order, and each of them raises the revision by one.
    pub fn p99_millis_after(&self, sent: &[Vec<Instant>]) -> f64 {
        let mut millis = Vec::new();
        for (streams, sent) in self.by_room.iter().zip(sent) {
            for stream in streams {
                let events = stream.events.lock().unwrap();
                for (revision, &sent) in (events[0].revision + 1..).zip(sent) {
                    let event = events.iter().find(|event| event.revision >= revision);
                    let arrived = event.expect("an event is missing").arrived;
                    millis.push((arrived - sent).as_secs_f64() * 1e3);
                }
            }
        }
        millis.sort_by(f64::total_cmp);
        millis[millis.len() * 99 / 100]
    }

    /// A stream's first event is left out, since no guess caused it.
    pub fn event_sizes(&self) -> Vec<usize> {
        let mut sizes = Vec::new();
        for stream in self.streams() {
            sizes.extend(stream.events.lock().unwrap()[1..].iter().map(|event| event.bytes));
        }
        sizes
    }

    pub fn streams(&self) -> impl Iterator<Item = &Arc<Stream>> {
        self.by_room.iter().flatten()
    }
}

async fn connect(server: SocketAddr, number: usize) -> TcpStream {
    let from = Ipv4Addr::new(127, 0, 0, 2 + (number / STREAMS_PER_ADDRESS) as u8);
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind((from, 0).into()).unwrap();
    socket.set_nodelay(true).unwrap();
    socket.connect(server).await.unwrap()
}
