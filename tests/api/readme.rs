use std::process::Command;

use crate::harness::TestServer;

/// Runs the `$` lines of the README's console block in one shell, and expects the other lines back.
#[test]
fn the_readmes_curl_game_plays_as_printed() {
    let server = TestServer::start();
    let block = include_str!("../../README.md")
        .split("```console\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let (commands, printed): (Vec<_>, Vec<_>) =
        block.lines().partition(|line| line.starts_with("$ "));
    let script: String = commands.iter().map(|line| format!("{}\n", &line[2..])).collect();
    let script = script.replace("localhost:8080", server.address());
    let output = Command::new("sh").args(["-ec", &script]).env("no_proxy", "*").output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).lines().collect::<Vec<_>>(),
        printed,
        "{output:?}"
    );
    assert!(printed.last().unwrap().contains(r#""solved":true"#));
}
