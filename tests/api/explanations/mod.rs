//! What the scores prove and why: in `/solver/explain`, in hints and reviews, and in riddles.

mod checker;
mod games;
#[cfg(unix)]
mod manual;
mod riddles;

use serde_json::Value;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn largest_step(steps: &Value) -> usize {
    list(steps).iter().map(|step| list(&step["turns"]).len()).max().unwrap_or(0)
}
