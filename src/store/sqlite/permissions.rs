//! Finds the file or folder that keeps this user from writing, and says how to mend it. SQLite's
//! own errors name neither.

use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::fs::Access;
use rustix::io::Errno;

use super::open_error::OpenError;
use super::paths;

/// `database` must be an absolute path. It need not exist.
pub fn check(database: &Path) -> Result<(), OpenError> {
    let user = rustix::process::getuid().as_raw();
    let mut faults = Vec::new();
    for path in paths::all_with_folder(database) {
        let Ok(metadata) = path.metadata() else { continue };
        let (access, mode) = if metadata.is_dir() {
            (Access::WRITE_OK | Access::EXEC_OK, "u+rwx")
        } else {
            (Access::WRITE_OK | Access::READ_OK, "u+rw")
        };
        let owner = metadata.uid();
        faults.push(match rustix::fs::access(&path, access) {
            Err(Errno::ROFS) => return Err(OpenError::ReadOnlyDisk),
            Err(Errno::ACCESS) if owner == user => {
                format!("{path:?} is read-only. Mend it with: chmod {mode} {path:?}")
            }
            Err(Errno::ACCESS) => format!(
                "{path:?} belongs to user {owner}. Mend it, as root, with: chown {user} {path:?}"
            ),
            _ => continue,
        });
    }
    if faults.is_empty() { Ok(()) } else { Err(OpenError::NotPermitted { user, faults }) }
}
