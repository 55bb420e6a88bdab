//! The terminal client's messages, and the `Words` trait that each language implements.

mod english;
mod figures;
mod korean;
mod league;
mod profile;
mod room;

use std::num::NonZeroU16;

pub use english::English;
pub use figures::{one_decimal, percent};
pub use korean::Korean;
pub use league::LeagueLine;
pub use profile::AccountLine;
pub use room::RoomLine;

use super::client::Failure;
use crate::api::{ErrorCode, HintView, Ruling, SummaryView};
use crate::rules::{Grade, Rules};

/// The sentences that take no values.
#[derive(Clone, Copy)]
pub enum Phrase {
    Welcome,
    HardMode,
    Commands,
    TypeHelp,
    Goodbye,
    OutOfAttempts,
    PlayAgain,
    PlayNextRound,
    Estimated,
    NotGraded,
    CoachPrefers,
    ReviewLegend,
    CommandsWithoutHint,
    AlreadyOver,
    WayBack,
    AddLogin,
    ByAttempts,
    YouMark,
    NotALink,
    BrokenLink,
    LinkNamesNoGame,
    LinkIsForLogin,
    LinkNamesAnotherGame,
    NeedsServer,
    RulesAreSet,
    MatchHasDefaultRules,
    DuelNeedsTimeLimit,
    TimeLimitNeedsNewRoom,
}

/// Every message of the game, in one language.
pub trait Words {
    fn phrase(&self, phrase: Phrase) -> &'static str;
    fn prompt(&self, attempt: u16) -> String;
    fn won(&self, attempts: u16) -> String;
    fn attempts_left(&self, left: u16) -> String;
    fn secret_was(&self, secret: &str) -> String;
    fn goal(&self, rules: Rules, max_attempts: Option<NonZeroU16>) -> String;
    fn daily_title(&self, date: &str) -> String;
    fn daily_results(&self, finished: u64, solved: u64) -> String;
    fn how_to_play(&self, rules: Rules) -> String;
    fn hint(&self, hint: &HintView) -> String;
    fn room_line(&self, line: RoomLine) -> String;
    fn account_line(&self, line: AccountLine) -> String;
    fn league_line(&self, line: LeagueLine) -> String;
    fn league_headings(&self) -> [&'static str; 6];
    fn review_headings(&self) -> [&'static str; 6];
    fn grade(&self, grade: Grade) -> &'static str;
    fn chance_to_win(&self, chance: &str) -> String;
    fn skill_and_luck(&self, summary: &SummaryView) -> String;
    fn refusal(&self, code: ErrorCode, rules: Rules) -> String;
    fn ruled_out(&self, ruling: &Ruling) -> String;
    fn unreachable(&self, url: &str) -> String;
    fn strange_reply(&self, url: &str, status: u16) -> String;
}

/// The message for a failed request, in the user's language.
pub fn explain_failure(words: &dyn Words, failure: &Failure, rules: Rules, url: &str) -> String {
    match failure {
        // A bad guess is handled at the prompt, so a bad code here must come from `--secret`.
        Failure::Refused(code) if code.is_bad_code() => {
            format!("--secret: {} (--length, --zero, --repeats)", words.refusal(*code, rules))
        }
        Failure::Refused(ErrorCode::NotFound) => words.strange_reply(url, 404),
        Failure::Refused(code) => words.refusal(*code, rules),
        Failure::RuledOut(ruling) => words.ruled_out(ruling),
        Failure::UnknownCode { detail, .. } => detail.clone(),
        Failure::Unreachable(cause) => format!("{} ({cause})", words.unreachable(url)),
        Failure::UnreadableReply(status) => words.strange_reply(url, *status),
    }
}
