//! A row of the table `records`. It is looked up by its key once, and then changed by its number.

use rusqlite::{Connection, OptionalExtension, Row};

use super::millis;
use crate::clock::Moment;
use crate::store::StoreError;
use crate::store::records::Record;

pub struct RecordRow {
    rowid: i64,
    pub text: String,
    expires_at_ms: i64,
    due_at_ms: Option<i64>,
}

impl RecordRow {
    pub fn find(db: &Connection, key: &str) -> rusqlite::Result<Option<Self>> {
        let sql = "SELECT rowid, record, expires_at_ms, due_at_ms FROM records WHERE key = ?1";
        let read = |row: &Row| {
            let (rowid, text, expires_at_ms, due_at_ms) = row.try_into()?;
            Ok(Self { rowid, text, expires_at_ms, due_at_ms })
        };
        db.prepare_cached(sql)?.query_row([key], read).optional()
    }

    pub fn find_live(db: &Connection, key: &str, now: Moment) -> rusqlite::Result<Option<Self>> {
        Ok(Self::find(db, key)?.filter(|row| row.is_live(now)))
    }

    pub fn is_live(&self, now: Moment) -> bool {
        millis(now) < self.expires_at_ms
    }

    pub fn decode<R: Record>(&self) -> Result<R, StoreError> {
        R::decode(self.text.as_bytes())
    }

    /// Returns the record's new size.
    pub fn replace(&self, db: &Connection, record: &impl Record) -> rusqlite::Result<usize> {
        let (expires_at_ms, due_at_ms) = (millis(record.kept_until()), record.due_at().map(millis));
        // SQLite rewrites an index even for a column that is set to the value that it has.
        let sql = match (expires_at_ms != self.expires_at_ms, due_at_ms != self.due_at_ms) {
            (false, false) => "UPDATE records SET record = ?1 WHERE rowid = ?4",
            (true, false) => "UPDATE records SET record = ?1, expires_at_ms = ?2 WHERE rowid = ?4",
            (false, true) => "UPDATE records SET record = ?1, due_at_ms = ?3 WHERE rowid = ?4",
            (true, true) => {
                "UPDATE records SET record = ?1, expires_at_ms = ?2, due_at_ms = ?3 WHERE rowid = ?4"
            }
        };
        let text = record.encode();
        db.prepare_cached(sql)?.execute((&text, expires_at_ms, due_at_ms, self.rowid))?;
        Ok(text.len())
    }

    pub fn delete(&self, db: &Connection) -> rusqlite::Result<()> {
        db.prepare_cached("DELETE FROM records WHERE rowid = ?1")?.execute([self.rowid]).map(drop)
    }
}
