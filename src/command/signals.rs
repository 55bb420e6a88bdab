//! Handles the signals that would otherwise kill the process.

use std::io;

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use futures_util::future::select_all;
    use tokio::signal::unix::{SignalKind, signal};

    let mut signals = vec![signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?];
    if hangup_would_kill() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// Whether SIGHUP is known not to be ignored. `nohup` ignores it, and a handler would undo that.
/// Only Linux lists ignored signals without unsafe code. SIGHUP is the lowest bit of `SigIgn`.
#[cfg(unix)]
fn hangup_would_kill() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored
        .and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & 1 == 0)
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// SIGXFSZ kills a program whose file reaches `ulimit -f`. With a handler, the write fails instead.
#[cfg(unix)]
pub fn survive_file_size_limit() -> io::Result<()> {
    let never_read = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, never_read).map(drop)
}

#[cfg(windows)]
pub fn survive_file_size_limit() -> io::Result<()> {
    Ok(())
}
