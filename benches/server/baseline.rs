//! The least that an axum server can do: read the body, and return fixed JSON.

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::post;
use axum::serve::ListenerExt;

#[tokio::main]
pub async fn serve() {
    let reply = post(async |_: Bytes| {
        (
            [(CONTENT_TYPE, "application/json")],
            r#"{"ball":1,"strike":1,"attempt":1,"solved":false}"#,
        )
    });
    let router = Router::new().route("/games", reply.clone()).route("/games/{id}/guesses", reply);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("listening on http://{}", listener.local_addr().unwrap());
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router).await.unwrap();
}
