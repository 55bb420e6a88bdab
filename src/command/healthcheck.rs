//! The `healthcheck` command, which asks the local server whether it is ready.

use std::time::Duration;

use super::Failure;
use crate::config::Address;

/// This is longer than the store's own deadline, so that a 503 arrives before we give up.
const TIMEOUT: Duration = Duration::from_millis(2_500);

/// Requests `/readyz`. The binary does this itself because the image has no shell and no curl.
pub fn run(Address { host, port }: &Address) -> Result<(), Failure> {
    let host = match host.trim_matches(['[', ']']) {
        "0.0.0.0" => "127.0.0.1".into(),
        "::" => "[::1]".into(),
        ipv6 if ipv6.contains(':') => format!("[{ipv6}]"),
        host => host.to_owned(),
    };
    let url = format!("http://{host}:{port}/readyz");
    let request = ureq::get(&url).config().proxy(None).timeout_global(Some(TIMEOUT)).build();
    request.call().map_err(|cause| format!("{url} is not ready: {cause}"))?;
    Ok(())
}
