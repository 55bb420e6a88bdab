//! Brings a store that an earlier release or a copy has written up to date, while the server runs.
//!
//! One scan writes each record that has a due time again, which puts it into the index. A player or
//! a scorecard of version 1 is migrated when the scan reaches it, or earlier if somebody needs it.
//! Every step is one conditional write. So replicas may scan side by side, and a scan that is killed
//! loses nothing and begins again.

mod lists;

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::sleep;

use super::raw::RawRecord;
use super::records::{Record, RecordKey, StoredGame, StoredRoom};
use super::{Store, StoreError};
use crate::clock::Moment;
use crate::rules::{League, Player, Scorecard};

const RECORDS_AT_ONCE: usize = 32;
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Redis can lose its index while the server runs.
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
            let is_done = self.reported(self.scan_unless_indexed().await).is_ok();
            sleep(if is_done { CHECK_AGAIN_AFTER } else { RETRY_AFTER }).await;
        }
    }

    async fn scan_unless_indexed(&self) -> Result<(), StoreError> {
        if self.backend.is_indexed().await? {
            return Ok(());
        }
        let (mut scan, mut records) = (self.backend.scan().await?, 0);
        while let Some(batch) = scan.next_batch(self.now()).await? {
            records += batch.len();
            let index = async |record| match self.index(record).await {
                // It is reported when somebody asks for it.
                Err(error) if error.is_unreadable() => Ok(()),
                indexed => indexed,
            };
            stream::iter(batch).map(Ok).try_for_each_concurrent(RECORDS_AT_ONCE, index).await?;
        }
        self.backend.note_indexed().await?;
        if records > 0 {
            tracing::info!(records, "the store is migrated and indexed");
        }
        Ok(())
    }

    async fn index(&self, raw: RawRecord) -> Result<(), StoreError> {
        match RecordKey::parse(&raw.key) {
            Some(RecordKey::Game(id)) => self.index_as::<StoredGame>(id, &raw).await,
            Some(RecordKey::Room(code)) => self.index_as::<StoredRoom>(code, &raw).await,
            Some(RecordKey::League(code)) => self.index_as::<League>(code, &raw).await,
            Some(RecordKey::Player(id)) => match self.index_as::<Player>(id, &raw).await {
                Err(StoreError::Outdated) => self.migrate_player(id, raw.text).await,
                indexed => indexed,
            },
            Some(RecordKey::Scorecard(code, id)) => {
                match self.index_as::<Scorecard>((code, id), &raw).await {
                    Err(StoreError::Outdated) => self.migrate_scorecard(code, id, raw.text).await,
                    indexed => indexed,
                }
            }
            None => Ok(()),
        }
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
