//! The accept loop. `axum::serve` has no header timeout, `TCP_NODELAY` or connection cap, and
//! its graceful shutdown waits for ever on a half-sent request.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::Error;
use crate::http::Peer;
use crate::throttle::Throttle;

const GRACE: Duration = Duration::from_secs(4);
/// How many connections wait in the kernel while the server is at its cap.
const BACKLOG: u32 = 4_096;
/// Bounds a request's head, and what is buffered for a client in either direction.
const MAX_BUFFER_BYTES: usize = 32 * 1024;
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);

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
        // Lets a restart take the port at once. On Windows it would let two servers share it.
        socket.set_reuseaddr(cfg!(unix))?;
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
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.idle).max_buf_size(MAX_BUFFER_BYTES);
    let graceful = GracefulShutdown::new();
    let mut connections = JoinSet::new();
    let failures = Throttle::default();
    loop {
        let accepted = tokio::select! {
            _ = stop.changed() => break,
            Some(_) = connections.join_next() => continue,
            accepted = listener.accept(), if connections.len() < limits.connections => accepted,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(cause) => {
                if failures.allows() {
                    tracing::warn!(%cause, "cannot accept a connection");
                }
                tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                continue;
            }
        };
        // This fails only on a connection that is already gone.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(limits.idle));
        let router = router.clone();
        let service = hyper::service::service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(Peer(peer.ip()));
            router.clone().oneshot(request)
        });
        connections
            .spawn(graceful.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service)));
    }
    drop(listener);
    let _ = tokio::time::timeout(GRACE, graceful.shutdown()).await;
    connections.shutdown().await;
}
