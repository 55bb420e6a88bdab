//! Ignores blank environment variables, and names the variable behind a flag in error messages.

use std::ffi::OsStr;

use clap::{Arg, Command};

/// Makes `command` and its subcommands ignore each variable for which `is_blank` is true.
pub fn ignore_blank(command: Command) -> Command {
    command
        .mut_args(|arg| if arg.get_env().is_some_and(is_blank) { arg.env(None) } else { arg })
        .mut_subcommands(ignore_blank)
}

/// Whether the value is empty, as `${VAR:-}` makes it, or is a Kubernetes service link. Kubernetes
/// sets `NAME_PORT=tcp://…` for each Service, so `baseball-metrics` sets `BASEBALL_METRICS_PORT`.
fn is_blank(variable: &OsStr) -> bool {
    let Ok(value) = std::env::var(variable) else { return false };
    let is_port = variable.to_string_lossy().ends_with("PORT");
    value.trim().is_empty() || is_port && value.starts_with("tcp://")
}

/// Returns a sentence naming the variable behind each flag in `message` that a variable has set.
pub fn sources_of_flags(message: &str, command: &Command) -> Vec<String> {
    let source_of = |arg: &Arg| {
        let (flag, variable) = (format!("--{}", arg.get_long()?), arg.get_env()?);
        let is_used = std::env::var_os(variable).is_some() && !was_typed(&flag);
        (is_used && message.contains(&flag))
            .then(|| format!("{flag} comes from the variable {}", variable.display()))
    };
    command.get_arguments().filter_map(source_of).collect()
}

pub fn was_typed(flag: &str) -> bool {
    std::env::args_os().any(|word| word.to_string_lossy().split('=').next() == Some(flag))
}
