//! Limits how many streams may be open, in all and for one client address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::allowance::ClientAddress;
use crate::api::{ErrorCode, Problem};

pub struct StreamLimit {
    max_streams: usize,
    /// 0 is no limit.
    max_per_address: usize,
    open: Mutex<OpenStreams>,
}

#[derive(Default)]
struct OpenStreams {
    total: usize,
    by_address: HashMap<ClientAddress, usize>,
}

/// One stream's place in the counts, which it gives back when it is dropped.
pub struct StreamSlot {
    limit: Arc<StreamLimit>,
    client: ClientAddress,
}

impl StreamLimit {
    /// A quarter of the connections is kept from streams, so that guesses still get through.
    pub fn new(max_connections: usize, max_per_address: usize) -> Arc<Self> {
        let max_streams = max_connections - max_connections.div_ceil(4);
        Arc::new(Self { max_streams, max_per_address, open: Mutex::default() })
    }

    pub(super) fn admit(self: &Arc<Self>, client: ClientAddress) -> Result<StreamSlot, Problem> {
        let mut open = self.lock();
        if open.by_address.get(&client) == Some(&self.max_per_address) {
            let detail = format!(
                "This address may hold {} streams open (--streams-per-address). Close one first.",
                self.max_per_address
            );
            return Err(Problem::new(ErrorCode::RateLimited, detail));
        }
        if open.total >= self.max_streams {
            let detail = "The server holds all the streams that it can (--max-connections). \
                          Read the room with GET for now; guesses still work.";
            return Err(Problem::new(ErrorCode::TooManyStreams, detail));
        }
        open.total += 1;
        *open.by_address.entry(client).or_default() += 1;
        Ok(StreamSlot { limit: Arc::clone(self), client })
    }

    pub fn open_streams(&self) -> usize {
        self.lock().total
    }

    fn lock(&self) -> MutexGuard<'_, OpenStreams> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for StreamSlot {
    fn drop(&mut self) {
        let mut open = self.limit.lock();
        open.total -= 1;
        // An address without streams has no entry, so the map is as bounded as the streams are.
        if let Some(count @ 2..) = open.by_address.remove(&self.client) {
            open.by_address.insert(self.client, count - 1);
        }
    }
}
