//! Brings a store that an earlier release or a copy has written up to date, while the server runs.
//!
//! One scan writes each record that has a due time again, which puts it into the index. A record
//! that is outdated is migrated when the scan reaches it, or earlier if somebody needs it.
//! Every step is one conditional write. So replicas may scan side by side, and a scan that is killed
//! loses nothing and begins again.

mod links;
mod lists;

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::raw::RawRecord;
use super::records::{Record, RecordKey, StoredGame, StoredRoom};
use super::{Store, StoreError, if_readable};
use crate::clock::Moment;
use crate::rules::{Date, League, Player, Puzzle, Scorecard, Scoresheet};

const RECORDS_AT_ONCE: usize = 32;
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Redis can lose its index while the server runs, and a full store may have room again.
const CHECK_AGAIN_AFTER: Duration = Duration::from_secs(60);

impl Store {
    /// Makes a call on the record under `key`, and once more if that had to be migrated first.
    pub(super) async fn migrating<R: Record, T, Reply: Future<Output = Result<T, StoreError>>>(
        &self,
        key: R::Key,
        call: impl Fn() -> Reply,
    ) -> Result<T, StoreError> {
        let outcome = match call().await {
            Err(StoreError::Outdated) => match self.migrate(R::key_text(key)).await {
                Ok(()) => call().await,
                Err(error) => Err(error),
            },
            outcome => outcome,
        };
        self.reported(outcome)
    }

    /// A migration reads other records through the store, so its future has to be boxed.
    fn migrate(&self, key: String) -> BoxFuture<'_, Result<(), StoreError>> {
        Box::pin(async move {
            match self.backend.read_text(key.clone(), self.now()).await? {
                Some(text) => self.index(RawRecord { key, text, kept_until: Moment::LAST }).await,
                None => Ok(()),
            }
        })
    }

    pub(super) async fn keep_indexed(&self) -> ! {
        loop {
            let pause = match self.reported(self.scan_unless_indexed().await) {
                Ok(()) | Err(StoreError::Full(_)) => CHECK_AGAIN_AFTER,
                Err(_) => RETRY_AFTER,
            };
            sleep(pause).await;
        }
    }

    async fn scan_unless_indexed(&self) -> Result<(), StoreError> {
        if self.backend.is_indexed().await? {
            return Ok(());
        }
        let (mut scan, mut records) = (self.backend.scan().await?, 0);
        let mut lack_of_space = Ok(());
        while let Some(batch) = scan.next_batch(self.now()).await? {
            records += batch.len();
            let indexed = stream::iter(batch).map(|record| self.index(record));
            for outcome in indexed.buffer_unordered(RECORDS_AT_ONCE).collect::<Vec<_>>().await {
                match outcome {
                    // The other records may fit, and some of them are how space comes free.
                    Err(StoreError::Full(_)) => lack_of_space = outcome,
                    // An unreadable record is reported when somebody asks for it.
                    _ => drop(if_readable(outcome)?),
                }
            }
        }
        lack_of_space?;
        self.backend.note_indexed().await?;
        if records > 0 {
            tracing::info!(records, "the store is migrated and indexed");
        }
        Ok(())
    }

    async fn index(&self, raw: RawRecord) -> Result<(), StoreError> {
        let Some(key) = RecordKey::parse(&raw.key) else { return Ok(()) };
        let indexed = match key {
            RecordKey::Game(id) => self.index_as::<StoredGame>(id, &raw).await,
            RecordKey::Room(code) => self.index_as::<StoredRoom>(code, &raw).await,
            RecordKey::Puzzle(date) => self.keep_puzzle(date, &raw).await,
            RecordKey::Player(id) => self.index_as::<Player>(id, &raw).await,
            RecordKey::League(code) => {
                self.index_as::<League>(code, &raw).await?;
                self.link_former_members(&League::decode(raw.text.as_bytes())?).await
            }
            RecordKey::Scorecard(code, id) => self.index_as::<Scorecard>((code, id), &raw).await,
            RecordKey::Scoresheet(key) => self.index_as::<Scoresheet>(key, &raw).await,
        };
        match key {
            _ if indexed != Err(StoreError::Outdated) => indexed,
            RecordKey::Game(id) => self.migrate_game(id, raw.text).await,
            RecordKey::Player(id) => self.migrate_player(id, raw.text).await,
            RecordKey::Scorecard(code, id) => self.migrate_scorecard(code, id, raw.text).await,
            _ => indexed,
        }
    }

    /// Earlier releases let a puzzle expire.
    async fn keep_puzzle(&self, date: Date, raw: &RawRecord) -> Result<(), StoreError> {
        let puzzle = Puzzle::decode(raw.text.as_bytes())?;
        self.note_puzzle(date).await?;
        self.backend.rewrite(date, raw.text.clone(), puzzle, Vec::new()).await
    }

    async fn index_as<R: Record>(&self, key: R::Key, raw: &RawRecord) -> Result<(), StoreError> {
        let record = R::decode(raw.text.as_bytes())?;
        // A Redis key that has lost its expiry gets it back.
        if record.due_at().is_some() || raw.kept_until == Moment::LAST {
            self.backend.rewrite(key, raw.text.clone(), record, Vec::new()).await?;
        }
        Ok(())
    }
}
