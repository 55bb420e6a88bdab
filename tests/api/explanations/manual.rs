use crate::harness::TestServer;
use crate::harness::manual::{code_blocks, expect_as_printed};

#[test]
fn the_manuals_explanation_is_as_printed() {
    let block = code_blocks(include_str!("../../../docs/riddles.md"), "console")[0];
    expect_as_printed(block, &TestServer::start());
}
