//! The accept loop. `axum::serve` has no header timeout, `TCP_NODELAY` or connection cap, and
//! its graceful shutdown waits for ever on a half-sent request.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tracing::warn;

use super::open_connections::OpenConnections;
use super::{Error, connection};
use crate::throttle::Throttle;

const GRACE: Duration = Duration::from_secs(4);
/// How many connections wait in the kernel while the server is at its cap.
const BACKLOG: u32 = 4_096;
/// The socket buffer sizes, fixed because Linux would otherwise grow them to megabytes. Linux
/// doubles both values for its own bookkeeping.
const KERNEL_SEND_BYTES: u32 = 128 * 1024;
const KERNEL_RECEIVE_BYTES: u32 = 64 * 1024;

#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    pub idle: Duration,
}

pub async fn listen(
    host: &str,
    port: u16,
    flag: &'static str,
) -> Result<(TcpListener, SocketAddr), Error> {
    let bind = async {
        let mut found = tokio::net::lookup_host((host.trim_matches(['[', ']']), port)).await?;
        let address = found.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // `SO_REUSEADDR` lets a restart bind at once. On Windows it would let servers share a port.
        socket.set_reuseaddr(cfg!(unix))?;
        // Each accepted connection inherits these.
        socket.set_send_buffer_size(KERNEL_SEND_BYTES)?;
        socket.set_recv_buffer_size(KERNEL_RECEIVE_BYTES)?;
        socket.bind(address)?;
        let address = socket.local_addr()?;
        Ok((socket.listen(BACKLOG)?, address))
    };
    bind.await.map_err(|cause| Error::Listen { address: format!("{host}:{port}"), flag, cause })
}

/// Serves until the sender of `stop` is dropped.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    limits: Limits,
    mut stop: watch::Receiver<()>,
) {
    let mut open = OpenConnections::default();
    tokio::select! {
        _ = accept_forever(listener, router, limits, &mut open, stop.clone()) => {}
        _ = stop.changed() => {}
    }
    let all_ended = async { while open.one_ended().await.is_some() {} };
    let _ = tokio::time::timeout(GRACE, all_ended).await;
    open.close_all().await;
}

async fn accept_forever(
    listener: TcpListener,
    router: Router,
    limits: Limits,
    open: &mut OpenConnections,
    stop: watch::Receiver<()>,
) -> ! {
    let (failure_warnings, cap_warnings) = (Throttle::default(), Throttle::default());
    loop {
        let accepted = tokio::select! {
            // Reap ended connections first, so that they do not count against the cap.
            biased;
            Some(()) = open.one_ended() => continue,
            accepted = listener.accept() => accepted,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(cause) => {
                if failure_warnings.allows() {
                    warn!(%cause, "cannot accept a connection");
                }
                // The usual cause is the open-file limit, so free a connection as at the cap.
                open.evict_idle().await;
                continue;
            }
        };
        while open.count() >= limits.connections {
            if cap_warnings.allows() {
                warn!(
                    limit = limits.connections,
                    "all connections are taken, so the longest idle make way and new ones may wait"
                );
            }
            open.evict_idle().await;
        }
        let (router, stop) = (router.clone(), stop.clone());
        open.spawn(|activity| {
            connection::serve(stream, peer.ip(), router, limits.idle, activity, stop)
        });
    }
}
