//! The example of `docs/leagues.md`, and the bot that it points to.

use serde_json::json;

use crate::harness::TestServer;
use crate::harness::manual::{bot, code_blocks, expect_as_printed};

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
    let output = bot(&[&server.url, &league.code, "민아", "--league"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let attempts = |line: &str| line.split(' ').nth(3).unwrap().parse::<u8>().unwrap();
    let printed: Vec<_> = String::from_utf8(output.stdout).unwrap().lines().map(attempts).collect();
    assert_eq!(league.column("results"), json!([printed]));
}
