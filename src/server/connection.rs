//! Speaks HTTP/1.1 on one connection, from its first byte to its close.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{Request, header};
use axum::response::Response;
use futures_util::TryFutureExt;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::socket::{Activity, Socket};
use crate::http::Peer;

/// Bounds a request's head, and what hyper buffers for a client in either direction.
const MAX_BUFFER_BYTES: usize = 32 * 1024;

/// When the sender of `stop` is dropped, a running request is finished and no other is begun.
pub async fn serve(
    stream: TcpStream,
    peer: IpAddr,
    router: Router,
    idle_timeout: Duration,
    activity: Arc<Activity>,
    mut stop: watch::Receiver<()>,
) {
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(Peer(peer));
        activity.set_streaming(false);
        router.clone().oneshot(request).inspect_ok(|reply| activity.set_streaming(is_stream(reply)))
    });
    let mut socket = Socket::new(stream, &activity);
    {
        let mut writer = TimeoutWriter::new(&mut socket);
        writer.set_timeout(Some(idle_timeout));
        let writer = pin!(writer);
        let mut connection =
            pin!(protocol(idle_timeout).serve_connection(TokioIo::new(writer), service));
        // Connection errors are the client's fault, so they are not logged.
        tokio::select! {
            biased;
            _ = connection.as_mut() => {}
            _ = stop.changed() => {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
            }
        }
    }
    tokio::select! {
        biased;
        _ = stop.changed() => socket.leave_the_rest_to_the_kernel(),
        () = socket.finish(idle_timeout) => {}
    }
}

fn protocol(idle_timeout: Duration) -> http1::Builder {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(idle_timeout);
    // `max_buf_size` alone lets a larger head through if it arrives in one read.
    http.max_buf_size(MAX_BUFFER_BYTES).max_header_size(MAX_BUFFER_BYTES);
    // A client such as `nc -N` shuts its sending side and then waits for the reply.
    http.half_close(true);
    http
}

fn is_stream(reply: &Response) -> bool {
    reply.headers().get(header::CONTENT_TYPE).is_some_and(|media| media == "text/event-stream")
}
