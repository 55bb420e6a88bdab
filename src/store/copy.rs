//! Copies every live record from one store to another. It decodes none of them, so it also copies
//! those of a later release. The first server on the copy builds its index of due times.

use std::collections::BTreeMap;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::raw::RawRecord;
use super::{Location, redis, sqlite};
use crate::clock::Moment;
use crate::rules::EntryList;

/// Each can have a few megabytes of entries.
const PLAYERS_AT_ONCE: usize = 16;

/// Why a store cannot be read or written, in words for the operator.
pub(super) type Cause = Box<dyn std::error::Error>;

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("cannot copy from FROM: {0}")]
    From(Cause),
    #[error("cannot copy to TO: {0}")]
    To(Cause),
}

enum Source {
    Sqlite(sqlite::Reader),
    Redis(redis::Reader),
}

enum Target {
    Sqlite(sqlite::Writer),
    Redis(redis::Writer),
}

const NOT_MEMORY: &str = "the memory store is inside a server; name sqlite:PATH or a Redis";

/// Returns how many records of each kind were copied. `progress` gets the number so far.
/// No server accepts the remains of a failed copy.
pub async fn copy(
    from: Location,
    to: Location,
    now: Moment,
    progress: impl Fn(u64),
) -> Result<BTreeMap<String, u64>, CopyError> {
    let mut source = Source::open(from, now).await.map_err(CopyError::From)?;
    let target = Target::open(to, now).await.map_err(CopyError::To)?;
    let mut counts = BTreeMap::<String, u64>::new();
    while let Some(batch) = source.next_batch().await.map_err(CopyError::From)? {
        let written = target.write(batch).await.map_err(CopyError::To)?;
        let players = written.iter().filter(|record| record.kind() == "player");
        let copy = |player| copy_entries(&source, &target, player);
        stream::iter(players).map(Ok).try_for_each_concurrent(PLAYERS_AT_ONCE, copy).await?;
        for record in written {
            *counts.entry(record.kind().to_owned()).or_default() += 1;
        }
        progress(counts.values().sum());
        // Between two files nothing else ever waits, and the caller must be able to stop this.
        tokio::task::yield_now().await;
    }
    target.finish().await.map_err(CopyError::To)?;
    Ok(counts)
}

async fn copy_entries(
    source: &Source,
    target: &Target,
    player: &RawRecord,
) -> Result<(), CopyError> {
    for list in [EntryList::Open, EntryList::Results] {
        let entries = match source {
            Source::Sqlite(reader) => reader.entries_of(&player.key, list),
            Source::Redis(reader) => reader.entries_of(&player.key, list).await,
        };
        let entries = entries.map_err(CopyError::From)?;
        let written = match target {
            Target::Sqlite(writer) => writer.write_entries(&player.key, &entries),
            Target::Redis(writer) => writer.write_entries(&player.key, &entries).await,
        };
        written.map_err(CopyError::To)?;
    }
    Ok(())
}

impl Source {
    async fn open(location: Location, now: Moment) -> Result<Self, Cause> {
        match location {
            Location::Memory => Err(NOT_MEMORY.into()),
            Location::Sqlite(path) => sqlite::Reader::open(&path, now).map(Self::Sqlite),
            Location::Redis(topology) => redis::Reader::open(topology).await.map(Self::Redis),
        }
    }

    async fn next_batch(&mut self) -> Result<Option<Vec<RawRecord>>, Cause> {
        match self {
            Self::Sqlite(reader) => reader.next_batch(),
            Self::Redis(reader) => reader.next_batch().await,
        }
    }
}

impl Target {
    async fn open(location: Location, now: Moment) -> Result<Self, Cause> {
        match location {
            Location::Memory => Err(NOT_MEMORY.into()),
            Location::Sqlite(path) => sqlite::Writer::open(path, now).map(Self::Sqlite),
            Location::Redis(topology) => redis::Writer::open(topology).await.map(Self::Redis),
        }
    }

    /// Returns the records that were new, since a scan of Redis may meet one twice.
    async fn write(&self, batch: Vec<RawRecord>) -> Result<Vec<RawRecord>, Cause> {
        match self {
            Self::Sqlite(writer) => writer.write(batch),
            Self::Redis(writer) => writer.write(batch).await,
        }
    }

    async fn finish(self) -> Result<(), Cause> {
        match self {
            Self::Sqlite(writer) => writer.finish(),
            Self::Redis(writer) => writer.finish().await,
        }
    }
}
