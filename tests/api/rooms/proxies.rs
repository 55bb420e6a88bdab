//! The server behind a real nginx. `compose.rs` has the proxy of `deploy/compose.yaml`.

use std::process::Command;

use serde_json::json;
use tempfile::TempDir;
use url::Url;

use crate::harness::manual::code_blocks;
use crate::harness::{Api, Binary, Process, Reply, TestServer, eventually, free_port};

const PAGE: &str = include_str!("../../../docs/proxies.md");

/// Each event must arrive before the next change is made, which a buffering proxy would prevent.
pub fn expect_unbuffered_streams(proxy: &Api) {
    let room = proxy.create_room(json!({}));
    let mut stream = room.watch();
    for revision in 1..=5 {
        assert_eq!(stream.next().unwrap()["revision"], revision);
        room.join(&format!("Player {revision}"));
    }
}

#[test]
#[ignore = "needs nginx"]
fn streams_pass_unbuffered_through_a_stock_nginx() {
    let server = TestServer::start();
    let block = "server { listen 80; location / { proxy_pass http://127.0.0.1:8080; } }";
    expect_unbuffered_streams(&Nginx::start(block, &server).root);
}

#[test]
#[ignore = "needs nginx"]
fn the_manuals_nginx_passes_streams_unbuffered() {
    let (_server, nginx) = as_in_the_manual(&[]);
    expect_unbuffered_streams(&nginx.under_sub_path());
}

#[test]
#[ignore = "needs nginx"]
fn the_manuals_nginx_serves_the_pages_with_or_without_a_final_slash() {
    let (_server, nginx) = as_in_the_manual(&[]);
    for path in ["/baseball/", "/baseball", "/baseball/docs", "/baseball/docs/"] {
        let (address, page) =
            nginx.browse(Url::parse(&nginx.root.url).unwrap().join(path).unwrap());
        let assets: Vec<_> = page.text.split('"').filter(|part| part.contains("assets/")).collect();
        for kind in [".js", ".css"] {
            assert!(assets.iter().any(|asset| asset.ends_with(kind)), "{path}: {assets:?}");
        }
        for asset in assets {
            let url = address.join(asset).unwrap();
            assert!(url.as_str().starts_with(&nginx.under_sub_path().url), "{path}: {url}");
            assert_eq!(nginx.root.try_send("HEAD", url.path(), &[], b"").unwrap().status, 200);
        }
    }
}

#[test]
#[ignore = "needs nginx"]
fn the_manuals_nginx_gives_locations_that_lead_to_what_was_made() {
    let (_server, nginx) = as_in_the_manual(&[]);
    let proxy = nginx.under_sub_path();
    let join = proxy.create_room(json!({})).path("/players");
    for (path, body, name) in [
        ("/games", "", "id"),
        ("/rooms", "", "code"),
        ("/daily/today/games", "", "id"),
        (&join, r#"{"name":"Mina"}"#, "id"),
    ] {
        let made = proxy.send("POST", path, &[("x-forwarded-prefix", "/own")], body.as_bytes());
        let asked = Url::parse(&format!("{}{path}", proxy.url)).unwrap();
        let (_, found) = nginx.browse(asked.join(made.header("location").unwrap()).unwrap());
        assert_eq!(found.json[name], made.expect(201)[name]);
    }
}

#[test]
#[ignore = "needs nginx, and Linux for a second loopback address"]
fn the_manuals_nginx_tells_clients_apart_whatever_they_claim() {
    let (_server, nginx) = as_in_the_manual(&["--games-per-hour", "1"]);
    let create = |address: &str, claimed: &str| {
        let mut curl = Command::new("curl");
        curl.args(["-s", "--noproxy", "*", "-o", "/dev/null", "-w", "%{http_code}", "-d", "{}"]);
        curl.args(["--interface", address, "-H", &format!("X-Forwarded-For: {claimed}")]);
        let output = curl.arg(format!("{}/games", nginx.under_sub_path().url)).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(create("127.0.0.2", "192.0.2.1"), "201");
    assert_eq!(create("127.0.0.2", "192.0.2.2"), "429");
    assert_eq!(create("127.0.0.3", "192.0.2.1"), "201");
}

/// The server, started with the manual's command, behind `deploy/nginx.conf`.
fn as_in_the_manual(more_flags: &[&str]) -> (Binary, Nginx) {
    let flags = code_blocks(PAGE, "sh")[0].split_whitespace().skip(1);
    let server = Binary::serve(&flags.chain(more_flags.iter().copied()).collect::<Vec<_>>());
    let nginx = Nginx::start(include_str!("../../../deploy/nginx.conf"), &server);
    (server, nginx)
}

struct Nginx {
    root: Api,
    _process: Process,
    _folder: TempDir,
}

impl Nginx {
    /// Runs a `server` block that listens on port 80 and passes to port 8080, on free ports.
    fn start(block: &str, server: &Api) -> Self {
        let (folder, address) =
            (tempfile::tempdir().unwrap(), format!("127.0.0.1:{}", free_port()));
        let block = block
            .replace("127.0.0.1:8080", server.address())
            .replace("listen 80;", &format!("listen {address};"));
        // The rest only keeps nginx in the foreground and in its own folder.
        let temporary: String = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let settings = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}} \
             http {{ access_log off; {temporary} {block} }}"
        );
        std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
        let process = Process::spawn(&mut nginx);
        eventually("nginx listened", || std::net::TcpStream::connect(&address).is_ok());
        Self { root: Api::new(&format!("http://{address}")), _process: process, _folder: folder }
    }

    fn under_sub_path(&self) -> Api {
        Api::new(&format!("{}/baseball", self.root.url))
    }

    /// Follows a redirect as a browser does, and returns the address that it ends at.
    fn browse(&self, mut url: Url) -> (Url, Reply) {
        let get = |url: &Url| {
            let path = url.as_str().strip_prefix(&self.root.url).expect("an address of nginx");
            self.root.try_send("GET", path, &[], b"").unwrap()
        };
        let mut reply = get(&url);
        if let Some(location) = reply.header("location") {
            url = url.join(location).unwrap();
            reply = get(&url);
        }
        assert_eq!(reply.status, 200, "{url}");
        (url, reply)
    }
}
