//! Which server a plain `play` uses.

use number_baseball::Config;
use serde_json::json;

use super::home::Home;
use crate::harness::TestServer;

#[test]
fn after_a_login_play_counts_on_that_server_unless_it_is_offline() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let mina = server.create_player("Mina");
    let home = Home::of(&mina, &server);
    home.run("play", "280\n");
    home.run("play --daily", "giveup\n");
    let league = server.create_series(json!({}));
    home.run(&format!("play {}", league.code), "280\n");
    assert!(home.run("play --offline --secret 741", "741\n").contains("3S"));
    home.run("play --offline", "giveup\n");
    assert_eq!(mina.listed("results", "kind"), json!(["league", "daily", "solo"]));
    assert_eq!(mina.me()["open"], json!([]));

    let url = server.url.clone();
    server.stop();
    let message = home.refusal("play");
    assert!(message.contains(&url) && message.contains("play --offline"), "{message}");
    home.run("play --offline --computer easy", "giveup\n");
    let both = home.command("play --offline --daily").output().unwrap();
    assert_eq!(both.status.code(), Some(2));
}

#[test]
fn with_several_logins_the_server_has_to_be_named() {
    let servers = [(); 2].map(|()| TestServer::start());
    let home = Home::new();
    assert!(home.refusal("play --daily").contains("log in"));
    for server in &servers {
        home.run(&format!("login --name Mina --server {}", server.url), "");
    }
    let message = home.refusal("play");
    for named in [&servers[0].url, &servers[1].url, "--offline"] {
        assert!(message.contains(named), "{message}");
    }
    home.run(&format!("play --server {}", servers[1].url), "giveup\n");
    home.run("play --offline", "giveup\n");
}
