//! The terminal client's messages, and the `Words` trait that each language implements.

mod english;
mod figures;
mod game;
mod korean;
mod league;
mod profile;
mod reasoning;
mod room;

pub use english::English;
pub use figures::{one_decimal, percent};
pub use game::GameLine;
pub use korean::Korean;
pub use league::LeagueLine;
pub use profile::AccountLine;
pub use reasoning::{Reasoning, RiddleLine, TurnName};
pub use room::RoomLine;

use reasoning::Sentence;

use super::client::Failure;
use crate::api::ErrorCode;
use crate::rules::Rules;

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
    NotRecorded,
    ChosenSecretIsNotRecorded,
    OfflineWorks,
    AskJoinLeague,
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
    NothingProven,
    RiddleCommands,
    RiddleHelp,
    AnswerPrompt,
    RightAnswer,
    AnotherRiddle,
    RiddleTakesOnlyCodeRules,
}

/// Every message of the game, in one language.
pub trait Words {
    fn phrase(&self, phrase: Phrase) -> &'static str;
    fn line(&self, line: GameLine) -> String;
    fn room_line(&self, line: RoomLine) -> String;
    fn account_line(&self, line: AccountLine) -> String;
    fn league_line(&self, line: LeagueLine) -> String;
    fn sentence(&self, sentence: Sentence, name: TurnName) -> String;
    fn riddle_line(&self, line: RiddleLine) -> String;
    fn league_headings(&self) -> [&'static str; 7];
    fn review_headings(&self) -> [&'static str; 6];
    fn refusal(&self, code: ErrorCode, rules: Rules) -> String;
}

/// The message for a failed request, in the user's language.
pub fn explain_failure(words: &dyn Words, failure: &Failure, rules: Rules, url: &str) -> String {
    let strange_reply = |status| words.line(GameLine::StrangeReply { url, status });
    match failure {
        // A bad guess is handled at the prompt, so a bad code here must come from `--secret`.
        Failure::Refused(code) if code.is_bad_code() => {
            format!("--secret: {} (--length, --zero, --repeats)", words.refusal(*code, rules))
        }
        Failure::Refused(ErrorCode::NotFound) => strange_reply(404),
        Failure::Refused(code) => words.refusal(*code, rules),
        Failure::Contradiction(index) => words.riddle_line(RiddleLine::NoAnswer(index + 1)),
        Failure::RuledOut(ruling) => words.line(GameLine::RuledOut(ruling)),
        Failure::UnknownCode { detail, .. } => detail.clone(),
        Failure::Unreachable(cause) => {
            format!("{} ({cause})", words.line(GameLine::Unreachable { url }))
        }
        Failure::UnreadableReply(status) => strange_reply(*status),
    }
}
