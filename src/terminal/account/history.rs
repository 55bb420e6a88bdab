//! `me --history`: every result that the server keeps, as lines or as CSV.

use serde::Serialize;

use super::Account;
use crate::api::{ResultView, RulesView};
use crate::rules::{KindName, Length, Outcome, Status, Zero};
use crate::spreadsheet;
use crate::terminal::words::AccountLine;

const COLUMNS: [&str; 19] = [
    "finished_at",
    "kind",
    "length",
    "zero",
    "repeats",
    "hard",
    "max_attempts",
    "status",
    "attempts",
    "hints_used",
    "secret",
    "guesses",
    "outcome",
    "rank",
    "players",
    "room",
    "daily",
    "league",
    "round",
];

/// The [`COLUMNS`], which the page's CSV has too.
#[derive(Serialize)]
struct Row {
    finished_at: String,
    kind: KindName,
    rules: (Length, Zero, bool, bool),
    max_attempts: Option<u16>,
    status: Status,
    attempts: u16,
    hints_used: u16,
    secret: Option<String>,
    guesses: Option<String>,
    outcome: Option<Outcome>,
    rank: Option<u16>,
    players: Option<u16>,
    room: Option<String>,
    daily: Option<String>,
    league: Option<String>,
    round: Option<u16>,
}

impl Account {
    /// Nothing is written until all has been read, so a failure leaves no file that looks whole.
    pub(super) fn show_history(&self, as_csv: bool) -> Result<(), String> {
        let results = self.client.history().map_err(|failure| self.explain(&failure))?;
        if as_csv {
            return self.write_whole(&spreadsheet::csv(&COLUMNS[..], results.iter().map(row_of)));
        }
        if results.is_empty() {
            self.tell(AccountLine::NoResults);
        }
        let line = |result: &ResultView| {
            let rules = self.words.account_line(AccountLine::Rules(result.rules));
            format!("{}; {rules}\n", self.describe(result))
        };
        self.write_whole(results.iter().map(line).collect::<String>().as_bytes())
    }
}

fn row_of(result: &ResultView) -> Row {
    let (label, RulesView { length, zero, repeats, hard }) = (&result.label, result.rules);
    Row {
        finished_at: result.finished_at.clone(),
        kind: label.kind,
        rules: (length, zero, repeats, hard),
        max_attempts: result.max_attempts.map(u16::from),
        status: result.status,
        attempts: result.attempts,
        hints_used: result.hints_used,
        secret: result.secret.as_deref().map(as_text),
        guesses: (!result.guesses.is_empty()).then(|| as_text(&result.guesses.join(" "))),
        outcome: result.outcome,
        rank: result.rank.flatten(),
        players: result.players,
        room: label.room.as_deref().map(as_text),
        daily: label.daily.clone(),
        league: label.league.as_deref().map(as_text),
        round: label.round,
    }
}

/// The apostrophe keeps a spreadsheet from reading a code such as `012` as a number.
fn as_text(code: &str) -> String {
    format!("'{code}")
}
