//! Environment variables, as containers and orchestrators really set them.

use std::ffi::OsStr;

use clap::{Arg, Command};

/// Makes `command` and its subcommands skip each variable that is set but means nothing.
pub fn without_the_blank(command: Command) -> Command {
    command
        .mut_args(|arg| if arg.get_env().is_some_and(is_blank) { arg.env(None) } else { arg })
        .mut_subcommands(without_the_blank)
}

/// `${VAR:-}` gives an empty value. Kubernetes sets `NAME_PORT` to `tcp://…` for each Service,
/// so one called `baseball-metrics` sets `BASEBALL_METRICS_PORT` unasked.
fn is_blank(variable: &OsStr) -> bool {
    let Ok(value) = std::env::var(variable) else { return false };
    let is_port = variable.to_string_lossy().ends_with("PORT");
    value.trim().is_empty() || is_port && value.starts_with("tcp://")
}

/// For each flag that `message` names and a variable has set, a sentence that says so.
pub fn behind(message: &str, command: &Command) -> Vec<String> {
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
