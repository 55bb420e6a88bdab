//! Rooms behind a bad connection, or on a server that cannot be trusted.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use number_baseball::Config;
use serde_json::json;

use super::player::Player;
use super::{bare_reply, play, proxy, relay, screen};
use crate::harness::{Api, Binary, Database, TestServer, at_once, eventually, free_port};

#[test]
fn a_join_and_a_guess_whose_replies_are_lost_count_once() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280"}));
    let (api, mut lost) = (Api::clone(&server), HashSet::new());
    let address = proxy(move |mut client| {
        let Some((request, reply)) = relay(&mut client, &api) else { return };
        let kind = ["/players", "/guesses"].into_iter().find(|path| request.contains(path));
        if !kind.is_some_and(|kind| lost.insert(kind)) {
            let _ = client.write_all(reply.as_bytes());
        }
    });
    let flags = format!("--lang en --name Jun http://{address}/#room={}", room.code);
    assert!(screen(&mut play(&flags), "238\n280\n").contains("You got it in 2 attempts."));
    assert_eq!(room.column("attempts"), json!([2]));
}

#[test]
fn a_stream_that_keeps_dropping_is_opened_again_and_no_move_is_missed() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280"}));
    let mina = room.join("Mina");
    let streams = Arc::new(AtomicUsize::new(0));
    let (api, opened) = (Api::clone(&server), Arc::clone(&streams));
    // This proxy ends a stream right after its head.
    let address = proxy(move |mut client| {
        let Some((request, reply)) = relay(&mut client, &api) else { return };
        opened.fetch_add(request.contains("/events").into(), SeqCst);
        let _ = client.write_all(reply.as_bytes());
    });
    let mut jun =
        Player::start(&format!("--lang en --name Jun http://{address}/#room={}", room.code));
    eventually("the stream was opened again", || streams.load(SeqCst) > 1);
    mina.guess("238").expect(200);
    jun.sees("Mina #1: 1B1S");
}

#[test]
fn a_stream_that_a_proxy_holds_back_gives_way_to_polling() {
    for sent_of_stream in ["", "HTTP/1.1 200 \r\n\r\n", "HTTP/1.1 200 \r\n\r\nid: 1\ndata: {"] {
        let server = TestServer::start();
        let room = server.create_room(json!({"start": "now", "secret": "280"}));
        let mina = room.join("Mina");
        let streams = Arc::new(Mutex::new(Vec::new()));
        let (api, held) = (Api::clone(&server), Arc::clone(&streams));
        let address = proxy(move |mut client| {
            let Some((request, reply)) = relay(&mut client, &api) else { return };
            let is_stream = request.contains("/events");
            let _ = client.write_all(if is_stream { sent_of_stream } else { &reply }.as_bytes());
            held.lock().unwrap().extend(is_stream.then_some(client));
        });
        let mut jun =
            Player::start(&format!("--lang en --name Jun http://{address}/#room={}", room.code));
        eventually("the stream was asked for", || !streams.lock().unwrap().is_empty());
        for attempt in 1..=2 {
            mina.guess("238").expect(200);
            jun.sees(&format!("Mina #{attempt}"));
        }
        // Both moves came by polling, with no wait for a second stream to fall silent.
        assert_eq!(streams.lock().unwrap().len(), 1);
    }
}

#[test]
fn a_proxys_passing_error_is_tried_again() {
    let statuses = [429, 500, 502, 521];
    at_once(statuses.len(), |index| {
        let server = TestServer::start();
        let room = server.create_room(json!({"start": "now", "secret": "280"}));
        let (api, mut failures) = (Api::clone(&server), HashMap::new());
        // The first two tries of each kind of request fail.
        let address = proxy(move |mut client| {
            let Some((request, mut reply)) = relay(&mut client, &api) else { return };
            let first_line = request.lines().next().unwrap().to_owned();
            if failures.entry(first_line).or_insert(0..2).next().is_some() {
                reply = bare_reply(statuses[index]);
            }
            let _ = client.write_all(reply.as_bytes());
        });
        let flags = format!("--lang en --name Jun http://{address}/#room={}", room.code);
        assert!(screen(&mut play(&flags), "238\n").contains("1B1S"));
    });
}

#[test]
fn a_room_goes_on_after_a_restart_unless_the_server_has_lost_it() {
    let (folder, port) = (tempfile::tempdir().unwrap(), free_port().to_string());
    let store = format!("sqlite:{}/games.db", folder.path().display());
    let serve = || Binary::serve(&["--port", &port, "--store", &store]);
    let server = serve();
    let (_, mina, jun) = server.begin_duel(json!({}));
    let mut player = Player::start(&format!("--lang en {}/#game={}", server.url, jun.id));
    player.types("238").sees("Waiting for Mina");

    drop(server);
    player.sees("The connection is lost.");
    let server = serve();
    player.sees("Connected again.");
    server.game(&mina.id).guess("147").expect(200);
    player.sees_in_order(&["Mina #1: 147 2B1S", "Inning 2"]);

    drop(server);
    let _without_the_room = Binary::serve(&["--port", &port, "--store", "memory"]);
    assert!(player.complaint().contains("It has expired"));
}

#[test]
fn a_duel_goes_on_from_a_restored_backup() {
    let (database, backup, port) = (Database::new(), Database::new(), free_port());
    let serve = |file: &Database| TestServer::with(Config::default().port(port).store(file.url()));
    let server = serve(&database);
    let (_, mina, jun) = server.begin_duel(json!({}));
    server.stop();
    std::fs::copy(database.path(), backup.path()).unwrap();

    let server = serve(&database);
    let mut player = Player::start(&format!("--lang en {}/#game={}", server.url, jun.id));
    server.game(&mina.id).guess("147").expect(200);
    player.types("238").types("820").sees_in_order(&["Inning 2", "Waiting for Mina"]);
    server.stop();

    let server = serve(&backup);
    player.sees_in_order(&["lost the latest moves", "Inning 1"]);
    server.game(&mina.id).guess("123").expect(200);
    player.types("280").sees("You win!");
}

#[test]
fn a_name_cannot_put_escape_codes_on_the_screen() {
    const HOSTILE: &str = r"\u001b[2J\u009b\u202e\r";
    // The server refuses such a name, so the proxy puts it in place of one that is as long.
    let (server, harmless) = (TestServer::start(), format!("{}12", "민".repeat(7)));
    assert_eq!(harmless.len(), HOSTILE.len());
    let room = server.create_room(json!({"start": "now"}));
    room.join(&harmless);
    let api = Api::clone(&server);
    let address = proxy(move |mut client| {
        let Some((_, reply)) = relay(&mut client, &api) else { return };
        let _ = client.write_all(reply.replace(&harmless, HOSTILE).as_bytes());
    });
    let flags = format!("--lang en --name Jun http://{address}/#room={}", room.code);
    let shown = screen(&mut play(&flags), "standings\n");
    assert!(
        shown.contains("[2J") && !shown.contains(['\x1b', '\u{9b}', '\u{202e}', '\r']),
        "{shown:?}"
    );
}
