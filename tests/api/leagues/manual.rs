//! The example of `docs/leagues.md`, and the bot that it points to.

use std::io::Write;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;
use tempfile::tempdir;

use crate::harness::manual::{bot, code_blocks, expect_as_printed};
use crate::harness::proxy::{proxy, relay};
use crate::harness::{Api, Process, TestServer};

#[test]
fn the_series_plays_as_printed() {
    let blocks = code_blocks(include_str!("../../../docs/leagues.md"), "console");
    expect_as_printed(blocks[0], &TestServer::start());
}

#[test]
#[ignore = "needs python3"]
fn the_bot_plays_a_whole_series() {
    let server = TestServer::start();
    let league = server.create_series(json!({"rounds": 20}));
    let folder = tempdir().unwrap();
    let mut bot = bot(&[&server.url, &league.code, "민아", "--league"]);
    let output = bot.current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let attempts = |line: &str| line.split(' ').nth(3).unwrap().parse::<u8>().unwrap();
    let printed: Vec<_> = String::from_utf8(output.stdout).unwrap().lines().map(attempts).collect();
    assert_eq!(league.column("results"), json!([printed]));
}

#[test]
#[ignore = "needs python3"]
fn the_bot_goes_on_in_its_own_row_after_it_is_killed_in_a_round() {
    let (server, folder) = (TestServer::start(), tempdir().unwrap());
    let league = server.create_series(json!({"rounds": 5, "length": 4}));
    let (api, (reached_round_3, in_round_3)) = (Api::new(&server.url), mpsc::channel());
    let mut round = 0;
    // This proxy lets round 3's first guess count, and then keeps the bot waiting for its reply.
    let stalling = proxy(move |mut client| {
        let Some((request, reply)) = relay(&mut client, &api) else { return };
        round += usize::from(request.starts_with("POST /leagues") && request.contains("/games "));
        if round == 3 && request.contains("/guesses ") {
            return reached_round_3.send(client).unwrap();
        }
        client.write_all(reply.as_bytes()).unwrap();
    });
    let run = |url: &str| {
        let mut bot = bot(&[url, &league.code, "민아/1", "--league"]);
        Process::spawn(bot.current_dir(&folder).stdout(Stdio::null()))
    };
    let mut first = run(&format!("http://{stalling}"));
    let _connection = in_round_3.recv_timeout(Duration::from_secs(60)).unwrap();
    first.kill();

    for _ in 0..2 {
        assert!(run(&server.url).wait().success());
        assert_eq!(league.rows("", &["name", "played", "solved"]), json!([["민아/1", 5, 5]]));
    }
}

#[test]
#[ignore = "needs python3"]
fn the_bot_waits_out_a_429_a_503_and_a_lost_reply() {
    let (server, folder) = (TestServer::start(), tempdir().unwrap());
    let league = server.create_series(json!({"rounds": 2}));
    let (api, mut faults) =
        (Api::new(&server.url), vec![("/games ", 429), ("/guesses ", 503), ("/guesses ", 0)]);
    // Each request reaches the server, as a write that gets a 503 may have.
    let failing = proxy(move |mut client| {
        let Some((request, reply)) = relay(&mut client, &api) else { return };
        let fault = faults.iter().position(|(path, _)| request.contains(path));
        let reply = match fault.map(|index| faults.remove(index).1) {
            None => reply,
            Some(0) => return,
            Some(status) => {
                format!("HTTP/1.1 {status} \r\nretry-after: 1\r\ncontent-length: 0\r\n\r\n")
            }
        };
        client.write_all(reply.as_bytes()).unwrap();
    });
    let mut bot = bot(&[&format!("http://{failing}"), &league.code, "Jun", "--league"]);
    let output = bot.current_dir(&folder).output().unwrap();
    let waits = String::from_utf8_lossy(&output.stderr).matches("trying again in 1 s").count();
    assert_eq!((output.status.code(), waits), (Some(0), 3), "{output:?}");
    assert_eq!(league.rows("", &["played", "solved"]), json!([[2, 2]]));
}

#[test]
#[ignore = "needs python3"]
fn the_bot_waits_for_a_series_to_open() {
    let (server, folder) = (TestServer::start(), tempdir().unwrap());
    let league = server.create_series(json!({"rounds": 1, "opens_at": "2100-01-01T00:00:00Z"}));
    let (api, host) = (Api::new(&server.url), league.clone());
    let opening = proxy(move |mut client| {
        let Some((_, reply)) = relay(&mut client, &api) else { return };
        if reply.contains("not_started") {
            host.change(json!({"opens_at": null})).expect(200);
        }
        client.write_all(reply.as_bytes()).unwrap();
    });
    let mut bot = bot(&[&format!("http://{opening}"), &league.code, "Jun", "--league"]);
    assert!(bot.current_dir(&folder).output().unwrap().status.success());
    assert_eq!(league.column("solved"), json!([1]));
}
