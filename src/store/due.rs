//! Finds the records on which the server has work to do now.
//!
//! Every backend keeps an index of its records' [`Record::due_at`]. The index may name a record too
//! early, so each one is read before it is handed out.

use std::time::Duration;

use futures_util::future::{join_all, try_join_all};

use super::records::{Record, RecordKey, StoredGame, StoredRoom};
use super::{Backend, Store, StoreError, if_readable};
use crate::clock::Moment;
use crate::ids::{GameId, LeagueCode, PlayerId};
use crate::rules::{League, Player, Scorecard, Scoresheet, ScoresheetKey};

/// The work on this many records is done together, so that it shares its syncs and round trips.
const BATCH_SIZE: usize = 256;
/// A record that cannot be read is tried again this seldom.
const REST_OF_AN_UNREADABLE_RECORD: Duration = Duration::from_hours(24);
/// The metrics read no more records than this, the oldest first.
const MOST_COUNTED: usize = 1_000;

/// One item of the index.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct DueKey {
    pub at: Moment,
    pub key: String,
}

/// A record whose time has come.
pub enum DueRecord {
    Game(GameId, StoredGame),
    Room(Box<StoredRoom>),
    Player(PlayerId, Box<Player>),
    League(Box<League>),
    Scorecard(LeagueCode, PlayerId),
    /// A scorecard with a round that is owed its review.
    Reviews(LeagueCode, PlayerId),
    Scoresheet(ScoresheetKey),
}

/// One walk through all that is due, the oldest first.
pub struct DueRecords<'a> {
    store: &'a Store,
    /// The last item so far. Work that has failed stays in the index, and must not hold up the rest.
    after: DueKey,
    is_done: bool,
}

impl DueKey {
    /// This sorts before every item.
    pub const START: Self = Self { at: Moment::EPOCH, key: String::new() };
}

impl DueRecords<'_> {
    /// Whether the last batch was full, so that another may follow.
    pub fn has_more(&self) -> bool {
        !self.is_done
    }

    /// Returns `None` at the end. On Redis, other replicas leave the batch alone for two seconds.
    pub async fn next_batch(&mut self) -> Result<Option<Vec<DueRecord>>, StoreError> {
        if self.is_done {
            return Ok(None);
        }
        let (store, after) = (self.store, self.after.clone());
        let items =
            store.reported(store.backend.claim_due(after, store.now(), BATCH_SIZE).await)?;
        self.is_done = items.len() < BATCH_SIZE;
        self.after = items.last().cloned().unwrap_or(DueKey::START);
        let records = join_all(items.into_iter().map(|item| store.read_or_refile(item))).await;
        Ok(Some(records.into_iter().flatten().collect()))
    }
}

impl Store {
    pub fn due_records(&self) -> DueRecords<'_> {
        DueRecords { store: self, after: DueKey::START, is_done: false }
    }

    /// How long the next walk can wait. This is zero unless looking costs something.
    pub fn time_without_due_work(&self) -> Duration {
        match &self.backend {
            Backend::Redis(store) => store.time_without_due_work(),
            Backend::Memory(_) | Backend::Sqlite(_) => Duration::ZERO,
        }
    }

    /// When each result that has not been delivered yet became owed.
    pub async fn owed_results(&self) -> Result<Vec<Moment>, StoreError> {
        let keys = self.reported(self.backend.list_due(self.now(), MOST_COUNTED).await)?;
        let read = async |key: String| if_readable(self.read_with_due_time(&key).await);
        let records = try_join_all(keys.into_iter().map(read)).await?;
        let owed_since =
            records.into_iter().flatten().flatten().flat_map(|(record, _)| match record {
                DueRecord::Game(_, stored) => Vec::from_iter(stored.owed_since()),
                DueRecord::Room(stored) => stored.owed.iter().map(|report| report.at).collect(),
                _ => Vec::new(),
            });
        Ok(owed_since.collect())
    }

    /// Returns the record if it is due. Otherwise it puts the index right.
    async fn read_or_refile(&self, item: DueKey) -> Option<DueRecord> {
        let due_at = match self.read_with_due_time(&item.key).await {
            Ok(Some((record, due_at))) if due_at <= self.now() => return Some(record),
            Ok(found) => found.map(|(_, due_at)| due_at),
            Err(error) if error.is_unreadable() => {
                Some(self.now().plus(REST_OF_AN_UNREADABLE_RECORD))
            }
            // The item stays where it is, and so comes up again.
            Err(_) => return None,
        };
        // If this fails, the record is only looked at once more.
        let _ = self.reported(self.backend.refile(item, due_at).await);
        None
    }

    /// Gives `None` for a record that is gone or has no due time.
    async fn read_with_due_time(
        &self,
        key: &str,
    ) -> Result<Option<(DueRecord, Moment)>, StoreError> {
        fn timed<R: Record>(
            record: Option<R>,
            wrap: impl FnOnce(R) -> DueRecord,
        ) -> Option<(DueRecord, Moment)> {
            let due_at = record.as_ref()?.due_at()?;
            Some((wrap(record?), due_at))
        }

        Ok(match RecordKey::parse(key).ok_or(StoreError::TooNew)? {
            RecordKey::Game(id) => {
                timed(self.get_kept(id).await?, |game| DueRecord::Game(id, game))
            }
            RecordKey::Room(code) => {
                timed(self.get_kept(code).await?, |room| DueRecord::Room(Box::new(room)))
            }
            RecordKey::Puzzle(_) => None,
            RecordKey::Player(id) => {
                timed(self.get_kept(id).await?, |player| DueRecord::Player(id, Box::new(player)))
            }
            RecordKey::League(code) => {
                timed(self.get_kept(code).await?, |league| DueRecord::League(Box::new(league)))
            }
            RecordKey::Scorecard(code, id) => {
                let scorecard = self.get_kept::<Scorecard>((code, id)).await?;
                timed(scorecard, |scorecard| match scorecard.totals.unreviewed {
                    0 => DueRecord::Scorecard(code, id),
                    _ => DueRecord::Reviews(code, id),
                })
            }
            RecordKey::Scoresheet(key) => {
                timed(self.get_kept::<Scoresheet>(key).await?, |_| DueRecord::Scoresheet(key))
            }
        })
    }
}
