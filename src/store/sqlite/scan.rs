//! Goes through all the records of a file, and writes them again for a migration.

use rusqlite::Connection;

use super::entries::write_entry;
use super::{RecordRow, SqliteStore, millis, moment_in};
use crate::clock::Moment;
use crate::store::StoreError;
use crate::store::raw::{BATCH_SIZE, RawEntry, RawRecord};
use crate::store::records::Record;

impl SqliteStore {
    pub async fn is_indexed(&self) -> Result<bool, StoreError> {
        let sql = "SELECT is_indexed FROM totals";
        self.worker.read(move |db| Ok(db.query_row(sql, [], |row| row.get(0))?)).await
    }

    pub async fn note_indexed(&self) -> Result<(), StoreError> {
        self.worker.write(|db| Ok(note_indexed(db)?)).await
    }

    pub async fn records_after(
        &self,
        last_row: &mut i64,
        now: Moment,
    ) -> Result<Option<Vec<RawRecord>>, StoreError> {
        let start = *last_row;
        let read = move |db: &Connection| {
            let mut last_row = start;
            Ok((records_after(db, &mut last_row, now)?, last_row))
        };
        let batch;
        (batch, *last_row) = self.worker.read(read).await?;
        Ok(batch)
    }

    pub async fn read_text(&self, key: String, now: Moment) -> Result<Option<String>, StoreError> {
        self.worker
            .read(move |db| Ok(RecordRow::find_live(db, &key, now)?.map(|row| row.text)))
            .await
    }

    pub async fn rewrite<R: Record>(
        &self,
        key: R::Key,
        old_text: String,
        record: R,
        entries: Vec<RawEntry>,
    ) -> Result<(), StoreError> {
        let key = R::key_text(key);
        let rewrite = move |db: &Connection| {
            if let Some(row) = RecordRow::find(db, &key)?.filter(|row| row.text == old_text) {
                row.replace(db, &record)?;
                entries.iter().try_for_each(|entry| write_entry(db, &key, entry))?;
            }
            Ok(())
        };
        self.worker.write(rewrite).await
    }
}

/// The next live records, or `None` at the end. It moves `last_row` on.
pub fn records_after(
    db: &Connection,
    last_row: &mut i64,
    now: Moment,
) -> rusqlite::Result<Option<Vec<RawRecord>>> {
    let sql = "SELECT rowid, key, record, expires_at_ms FROM records NOT INDEXED \
               WHERE rowid > ?1 AND expires_at_ms > ?2 ORDER BY rowid LIMIT ?3";
    let mut select = db.prepare_cached(sql)?;
    let mut rows = select.query((*last_row, millis(now), BATCH_SIZE as i64))?;
    let mut batch = Vec::new();
    while let Some(row) = rows.next()? {
        *last_row = row.get(0)?;
        let kept_until = moment_in(row, 3)?;
        batch.push(RawRecord { key: row.get(1)?, text: row.get(2)?, kept_until });
    }
    Ok((!batch.is_empty()).then_some(batch))
}

pub fn note_indexed(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch("UPDATE totals SET is_indexed = 1")
}
