//! Finds a log that belongs to another file than the one beside it.
//!
//! A kill leaves the log behind. If a backup is then copied over the file, SQLite applies the old
//! log to it without any check, and the first merge makes the damage permanent.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::format::connect;
use super::open_error::OpenError;
use super::paths;

/// Byte 18 of SQLite's header has this value in a file that uses a log.
const USES_A_LOG: u8 = 2;

/// Changes neither file. Closing a file drops all of a process's locks on it, so SQLite must not
/// have the database open in this process yet.
pub fn check(database: &Path) -> Result<(), OpenError> {
    let log = paths::log(database);
    if !fs::metadata(&log).is_ok_and(|log| log.len() > 0) {
        return Ok(());
    }
    let mut header = Vec::new();
    if database.exists() {
        File::open(database)?.take(100).read_to_end(&mut header)?;
    }
    // `copy` writes a file that uses no log. Any other backup shows only by the damage.
    if header.get(18) == Some(&USES_A_LOG) && is_intact(database)? {
        Ok(())
    } else {
        Err(OpenError::StaleLog(log))
    }
}

/// `quick_check` would miss an index that disagrees with its table. A log that touches few pages
/// can leave the structure sound, and then shows in the total of games.
fn is_intact(database: &Path) -> Result<bool, OpenError> {
    let sql = "SELECT (SELECT * FROM pragma_integrity_check) = 'ok' \
               AND (SELECT games FROM totals) = (SELECT total(games) FROM records)";
    match connect(database).and_then(|db| Ok(db.query_row(sql, [], |row| row.get(0))?)) {
        Err(OpenError::Malformed) => Ok(false),
        verdict => verdict,
    }
}
