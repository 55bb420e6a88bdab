//! Streams through real proxies. `compose.rs` has the one of `compose.yaml`.

use std::process::Command;

use crate::harness::{Api, Process, TestServer, eventually, free_port};

/// Each event must arrive before the next change is made, which a buffering proxy would prevent.
pub fn expect_unbuffered_streams(proxy: &Api) {
    let room = proxy.create_room(serde_json::json!({}));
    let mut stream = room.watch();
    for revision in 1..=5 {
        assert_eq!(stream.next().unwrap()["revision"], revision);
        room.join(&format!("Player {revision}"));
    }
}

#[test]
#[ignore = "needs nginx"]
fn streams_pass_unbuffered_through_a_stock_nginx() {
    let (server, folder, port) = (TestServer::start(), tempfile::tempdir().unwrap(), free_port());
    // Besides `proxy_pass`, this only keeps nginx in the foreground and in its own folder.
    let temporary: String = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let settings = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {temporary} \
         server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {}; }} }} }}",
        server.url
    );
    std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
    let mut nginx = Command::new("nginx");
    let _nginx =
        Process::spawn(nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path()));
    let proxy = Api::new(&format!("http://127.0.0.1:{port}"));
    eventually("nginx served", || proxy.try_send("GET", "/healthz", &[], b"").is_ok());
    expect_unbuffered_streams(&proxy);
}
