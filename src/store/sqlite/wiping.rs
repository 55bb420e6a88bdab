//! Keeps what has been deleted out of the file's free space.

use std::path::Path;

use rusqlite::Connection;

use super::checkpoint::empty_log;

/// From here on SQLite overwrites what it deletes. What an earlier release has deleted goes in one
/// rewrite of the whole file, which is tried again at the next start if it fails.
pub fn start_wiping(db: &Connection, path: &Path) -> rusqlite::Result<()> {
    // `FAST` would leave the text on pages that are freed whole.
    db.pragma_update(None, "secure_delete", "ON")?;
    let is_wiped: bool = db.query_row("SELECT is_wiped FROM totals", [], |row| row.get(0))?;
    if !is_wiped {
        if let Err(cause) = rewrite(db, path) {
            tracing::warn!(%cause, "what an earlier release deleted is still in the file's free space");
        }
        // A full disk is reported when it refuses a write.
        let _ = empty_log(db);
    }
    Ok(())
}

pub fn note_wiped(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch("UPDATE totals SET is_wiped = 1")
}

/// The temporary copy goes beside the file, since it may not fit in memory and the image has no other folder.
fn rewrite(db: &Connection, path: &Path) -> rusqlite::Result<()> {
    db.pragma_update(
        None,
        "temp_store_directory",
        path.parent().unwrap_or(path).to_string_lossy(),
    )?;
    let rewritten = db.execute_batch("VACUUM");
    db.pragma_update(None, "temp_store_directory", "")?;
    rewritten.and_then(|()| note_wiped(db))
}
