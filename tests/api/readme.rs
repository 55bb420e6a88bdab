use crate::harness::TestServer;
use crate::harness::manual::{code_blocks, expect_as_printed};

#[test]
fn the_readmes_curl_game_plays_as_printed() {
    let block = code_blocks(include_str!("../../README.md"), "console")[0];
    expect_as_printed(block, &TestServer::start());
    assert!(block.lines().last().unwrap().contains(r#""solved":true"#));
}
