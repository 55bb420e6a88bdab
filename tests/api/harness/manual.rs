//! Runs the examples in the README and the docs.

use std::process::Command;

use super::Api;

/// The text of each fenced block in this language.
pub fn code_blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fence = format!("```{language}\n");
    page.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

/// The command that runs the Python bot with these arguments.
pub fn bot(arguments: &[&str]) -> Command {
    let blocks = code_blocks(include_str!("../../../docs/clients.md"), "python");
    let source = blocks.into_iter().find(|block| block.starts_with("# python3 bot.py")).unwrap();
    let mut python = Command::new("python3");
    python.args(["-c", source]).args(arguments).env("no_proxy", "*");
    python
}

/// Runs the `$` lines of a console block in one shell, and expects the other lines back.
pub fn expect_as_printed(block: &str, server: &Api) {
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
}
