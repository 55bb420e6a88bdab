//! The file's index of due times, which is a column of its records.

use rusqlite::{Connection, Row};

use super::{SqliteStore, millis, moment_in};
use crate::clock::Moment;
use crate::store::StoreError;
use crate::store::due::DueKey;

impl SqliteStore {
    pub async fn due(
        &self,
        after: DueKey,
        now: Moment,
        limit: usize,
    ) -> Result<Vec<DueKey>, StoreError> {
        let sql = "SELECT due_at_ms, key FROM records \
                   WHERE (due_at_ms, key) > (?1, ?2) AND due_at_ms <= ?3 \
                   ORDER BY due_at_ms, key LIMIT ?4";
        let list = move |db: &Connection| {
            let item = |row: &Row| Ok(DueKey { at: moment_in(row, 0)?, key: row.get(1)? });
            let values = (millis(after.at), &after.key, millis(now), limit as i64);
            Ok(db.prepare_cached(sql)?.query_map(values, item)?.collect::<Result<_, _>>()?)
        };
        self.worker.read(list).await
    }

    pub async fn refile(&self, item: DueKey, to: Option<Moment>) -> Result<(), StoreError> {
        let sql = "UPDATE records SET due_at_ms = ?3 WHERE key = ?1 AND due_at_ms = ?2";
        let refile = move |db: &Connection| {
            db.prepare_cached(sql)?.execute((&item.key, millis(item.at), to.map(millis)))?;
            Ok(())
        };
        self.worker.write(refile).await
    }
}
