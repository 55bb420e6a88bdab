//! Number formatting that both languages share.

/// Formats a chance. Only an exact 0 or 1 is shown as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        0.0 => "0%".into(),
        100.0 => "100%".into(),
        ..0.1 => "<0.1%".into(),
        99.9.. => ">99.9%".into(),
        percent => format!("{}%", one_decimal(percent)),
    }
}

/// The absolute number of guesses to one decimal, or `None` if that rounds to 0.0.
pub fn tenths(guesses: f64) -> Option<String> {
    (guesses.abs() >= 0.05).then(|| one_decimal(guesses.abs()))
}

/// The absolute change in a chance, in whole percentage points, or `None` if that rounds to 0.
pub fn points(change: Option<f64>) -> Option<usize> {
    Some((100.0 * change?.abs()).round() as usize).filter(|&points| points > 0)
}

pub fn average(attempts: u64, wins: u64) -> Option<String> {
    (wins > 0).then(|| one_decimal(attempts as f64 / wins as f64))
}

/// Rounds a half up, as the page does. Formatting alone would round 1.25 down to the even 1.2.
pub fn one_decimal(number: f64) -> String {
    format!("{:.1}", (number * 10.0).round() / 10.0)
}
