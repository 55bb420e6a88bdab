//! Chooses the data folder, which the library leaves to its caller.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::{Failure, variables};
use crate::config::Config;

/// The folder that the command gives the server, if any.
pub fn choose(config: &Config) -> Result<Option<PathBuf>, Failure> {
    if config.store.is_some() {
        // The container image sets the folder's variable, and `--store` must still work there. So
        // ignore the variable. Pass on a typed `--data-dir`, so that the server refuses the pair.
        return Ok(config.data_dir.clone().filter(|_| variables::was_typed("--data-dir")));
    }
    let is_test_server =
        config.address.port == 0 || config.fixed_secret.is_some() || config.seed.is_some();
    if config.data_dir.is_some() || is_test_server {
        return Ok(config.data_dir.clone());
    }
    let user_folders = etcetera::choose_base_strategy().map_err(|cause| {
        format!("{cause}. Name a folder with --data-dir, or keep nothing with --store memory")
    })?;
    Ok(Some(user_folders.data_dir().join("number-baseball")))
}
