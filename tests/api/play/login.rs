//! `login`, `me` and `logout`, and what `play` does with a key.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::sync::mpsc;

use number_baseball::Config;
use serde_json::json;

use super::home::Home;
use super::{proxy, relay};
use crate::harness::{Api, TestServer};

fn fixed_server() -> TestServer {
    TestServer::with(Config::default().fixed_secret("280"))
}

#[test]
fn a_player_is_made_plays_moves_to_another_device_and_logs_out() {
    let (server, desk, laptop) = (fixed_server(), Home::new(), Home::new());
    let on_server = format!("--server {}", server.url);
    let welcome = desk.run(&format!("login --name 민아 {on_server}"), "");
    assert!(
        welcome.contains("You are 민아.") && welcome.contains("a restart forgets"),
        "{welcome}"
    );
    assert_eq!(fs::metadata(&desk.key_files()[0]).unwrap().permissions().mode() & 0o777, 0o600);
    desk.run(&format!("play {on_server}"), "134\n280\n");
    desk.run(&format!("play --computer easy {on_server}"), "giveup\n");
    desk.run(&format!("play --daily {on_server}"), "1234\nquit\n");

    let link = desk.run("me --link", "").lines().last().unwrap().to_owned();
    let shown = laptop.run("login", &format!("{link}.\n"));
    assert!(shown.contains("You are 민아.") && !shown.contains("player="), "{shown}");
    assert!(laptop.run(&format!("play --daily {on_server}"), "quit\n").contains("Attempt 1: 1234"));
    let record = laptop.run("me", "");
    for line in [
        "1 played, 1 won, average 2.0, best 2",
        "easy: 0 won, 0 drawn, 1 lost",
        "daily puzzle: number-",
    ] {
        assert!(record.contains(line), "{line} in {record}");
    }
    assert!(laptop.run("me --lang ko", "").contains("컴퓨터(쉬움): 0승 0무 1패"));

    laptop.run("logout", "");
    assert!(laptop.key_files().is_empty() && laptop.refusal("me").contains("not logged in"));
    laptop.run(&format!("play {on_server}"), "280\n");
    assert_eq!(desk.run("me", ""), record);
}

#[test]
fn a_link_for_another_device_holds_no_key_and_works_once() {
    let server = fixed_server();
    let mina = server.create_player("Mina");
    let desk = Home::of(&mina, &server);
    let link = desk.run("me --add-device", "").lines().last().unwrap().to_owned();
    assert!(!link.contains(&mina.key[16..]));
    let login = format!("login {link}");
    assert!(desk.refusal(&login).contains("logged in there"));
    assert!(Home::new().refusal(&format!("play {link}")).contains("login"));
    assert!(Home::new().run(&login, "").contains("You are Mina."));
    assert!(Home::new().refusal(&login).contains("has been used"));
}

#[test]
fn a_seat_and_its_hosting_are_taken_up_from_another_device() {
    let server = fixed_server();
    let mina = server.create_player("Mina");
    let home = Home::of(&mina, &server);
    let duel = server.create_room(json!({"mode": "duel"}));
    let (game, _) = (mina.join(&duel), duel.join("Jun").guess("134"));
    game.guess("134").expect(200);
    home.run(&format!("play {}/#room={}", server.url, duel.code), "238\nquit\n");
    assert_eq!(game.read()["attempts"], 2);

    let race = mina.post("/rooms", json!({"start": "host"})).expect(201);
    home.run(
        &format!("play {}/#room={}", server.url, race["code"].as_str().unwrap()),
        "start\n280\n",
    );
    assert_eq!(mina.me()["races"], json!({"played": 1, "won": 1}));
}

#[test]
fn a_key_that_works_is_never_replaced_and_one_that_does_not_is_explained() {
    let server = fixed_server();
    let [mina, jun] = ["Mina", "Jun"].map(|name| server.create_player(name));
    let (home, url) = (Home::of(&mina, &server), &server.url);
    let as_jun = format!("login {url}/#player={}", jun.key);
    for words in [&as_jun, &format!("login --name Ara --server {url}")] {
        assert!(home.refusal(words).contains("logged in there as Mina"));
    }
    mina.post("/me/key", "").expect(200);
    for words in ["me", &format!("play {url}")] {
        assert!(home.refusal(words).contains("no longer knows your player's key"));
    }
    assert!(home.run(&as_jun, "").contains("You are Jun."));
}

#[test]
fn bad_arguments_name_their_cause_show_no_key_and_save_nothing() {
    let (server, home) = (fixed_server(), Home::new());
    let (url, key) = (&server.url, server.create_player("Mina").key);
    for (words, cause) in [
        ("login --name Mina".to_owned(), "--server URL"),
        (format!("login --name {} --server {url}", "x".repeat(21)), "1 to 20 characters"),
        (format!("login {key}"), "whole link"),
        (format!("login {url}/#daily"), "whole link"),
        (format!("login {url}/#player={}", &key[..40]), "does not know"),
        (format!("login {url}/#player={key} --name Jun"), "leave out --name"),
        (format!("play {url}/#player={key}"), "number-baseball login"),
        ("logout".to_owned(), "not logged in"),
    ] {
        let message = home.refusal(&words);
        assert!(message.contains(cause) && !message.contains(&key[..40]), "{words}: {message}");
    }
    assert!(home.key_files().is_empty());
}

#[test]
fn a_key_goes_to_its_own_server_alone_and_follows_no_redirect() {
    let (server, (heard, requests)) = (fixed_server(), mpsc::channel());
    let (api, mina) = (Api::clone(&server), server.create_player("Mina"));
    let elsewhere = proxy(move |mut client| {
        let (request, reply) = relay(&mut client, &api).unwrap();
        heard.send(request).unwrap();
        client.write_all(reply.as_bytes()).unwrap();
    });
    let (api, target) = (Api::clone(&server), elsewhere.clone());
    let redirecting = proxy(move |mut client| {
        let (request, reply) = relay(&mut client, &api).unwrap();
        let redirect = format!(
            "HTTP/1.1 307 \r\nlocation: http://{target}/games\r\ncontent-length: 0\r\n\r\n"
        );
        client
            .write_all(if request.starts_with("GET /me") { reply } else { redirect }.as_bytes())
            .unwrap();
    });
    let home = Home::of(&mina, &Api::new(&format!("http://{redirecting}")));
    assert!(home.refusal(&format!("play http://{redirecting}")).contains("HTTP 307"));
    assert_eq!(requests.try_iter().count(), 0);

    home.run(&format!("play http://{elsewhere}"), "280\n");
    let requests: String = requests.try_iter().collect();
    assert!(requests.contains("POST /games") && !requests.contains(&mina.key), "{requests}");

    home.run(&format!("login --name Jun --server {}", server.url), "");
    assert!(home.refusal("me").contains(&redirecting));
    assert!(home.run(&format!("me --server {}/", server.url), "").starts_with("Jun"));
}

#[test]
fn a_rematch_a_host_who_comes_back_and_a_seat_that_was_left_all_open() {
    let server = fixed_server();
    let mina = server.create_player("Mina");
    let home = Home::of(&mina, &server);
    let play = |field: &str, value: &str, typed| {
        home.run(&format!("play {}/#{field}={value}", server.url), typed)
    };

    let duel = server.create_room(json!({"mode": "duel"}));
    let (_, jun) = (mina.join(&duel), duel.join("Jun"));
    jun.post("/give-up", "").expect(200);
    let rematch = duel.rematch(&jun.id);
    play("room", &duel.code, "quit\n");
    assert_eq!((rematch.column("name"), rematch.column("wins")), (json!(["Mina"]), json!([1])));

    let race = mina.post("/rooms", json!({"start": "host"}));
    let seat = mina.start(&format!("{}/players", race.header("location").unwrap()), "");
    play("game", &seat.id, "start\nquit\n");
    assert_eq!(seat.read()["status"], "playing");

    let challenge = server.create_room(json!({"start": "now"}));
    let game = mina.join(&challenge);
    game.guess("134").expect(200);
    game.delete().expect(204);
    assert!(play("room", &challenge.code, "quit\n").contains("You have left your seat"));
}
