//! `deploy/Caddyfile`, with a certificate from Caddy's own authority and curl as the client.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::harness::{Binary, Process, eventually, free_port};

#[test]
#[ignore = "needs caddy and curl"]
fn the_manuals_caddy_gives_https_and_passes_streams_unbuffered() {
    let server = Binary::serve(&["--proxy-hops", "1"]);
    let (folder, site) = (tempfile::tempdir().unwrap(), format!("localhost:{}", free_port()));
    let block = include_str!("../../../deploy/Caddyfile")
        .replace("baseball.example", &site)
        .replace("127.0.0.1:8080", server.address());
    // The rest only keeps Caddy on loopback, in its own folder, and out of the system's trust.
    let settings =
        "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
    std::fs::write(folder.path().join("Caddyfile"), format!("{{\n{settings}\n}}\n{block}"))
        .unwrap();
    let mut caddy = Command::new("caddy");
    caddy.envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())));
    let _caddy = Process::spawn(caddy.arg("run").current_dir(&folder).stderr(Stdio::null()));
    let curl = |path: &str| {
        let mut curl = Command::new("curl");
        curl.args([
            "--silent",
            "--fail",
            "--no-buffer",
            "--compressed",
            "--noproxy",
            "*",
            "--cacert",
        ]);
        curl.arg(folder.path().join("caddy/pki/authorities/local/root.crt"));
        curl.arg(format!("https://{site}{path}")).stdout(Stdio::piped());
        curl
    };
    eventually("Caddy served", || curl("/readyz").output().unwrap().status.success());

    let made = curl("/games").args(["-i", "-d", "{}", "-H", "X-Forwarded-Prefix: /own"]).output();
    let head = String::from_utf8(made.unwrap().stdout).unwrap().to_lowercase();
    assert!(head.contains("location: /games/"), "{head}");

    let room = server.create_room(json!({}));
    let mut watcher = Process::spawn(curl(&room.path("/events")).args(["--max-time", "60"]));
    let lines = BufReader::new(watcher.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut ids = lines.filter(|line| line.starts_with("id:"));
    // Each event must arrive before the next change is made.
    for revision in 1..=5 {
        assert_eq!(ids.next(), Some(format!("id: {revision}")));
        room.join(&format!("Player {revision}"));
    }
}
